"""Print: rule sheets, cards, sheets to fill in and lessons, as PDFs."""

from toolkit.app.kit.navigation import Page
from toolkit.core.messages import _

PAGE = Page(_("Print"), "print", _("Cards, rules on one page, exercises, and sheets to fill in."), recipe_in="recipe")
