"""Invent a rule: build it by tapping, see it happen, and find out what it does."""

from toolkit.app.kit.navigation import Page
from toolkit.core.messages import _

PAGE = Page(
    _("Invent a rule"),
    "extension",
    _("Tap tiles to build a rule, then see what it does to the game."),
    recipe_in="game",
)
