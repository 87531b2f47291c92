"""The first page: the jobs that cardlab does, in a teacher's words."""

from toolkit.app.kit.navigation import Page
from toolkit.core.messages import _

PAGE = Page(_("Home"), "home")
