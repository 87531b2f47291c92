"""Find a game: from a school year and an objective to games, their cards and their exercises."""

from toolkit.app.kit.navigation import Page
from toolkit.core.messages import _

PAGE = Page(_("Find a game"), "search", _("Say what your pupils should practise, and get games, cards and exercises."))
