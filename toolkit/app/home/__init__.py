"""The first page: the jobs that cardlab does, in a teacher's words."""

from toolkit.app.kit.page import Page
from toolkit.rules.i18n import _

PAGE = Page(_("Home"), "home")
