"""The teacher's side of the class board."""

from toolkit.app.kit.navigation import Page
from toolkit.core.messages import _

PAGE = Page(_("Class"), "groups", job=_("Gather the tables’ rules and results, vote, and print the class’s own game."))
