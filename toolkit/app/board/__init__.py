"""The teacher's side of the class board."""

from toolkit.app.kit.page import Page
from toolkit.rules.i18n import _

PAGE = Page(_("Class"), "groups", job=_("Gather the tables’ rules and results, vote, and print the class’s own game."))
