"""The class board with no network: the tables take turns on the teacher's computer."""

from toolkit.app.kit.page import Page
from toolkit.rules.i18n import _

PAGE = Page(_("Take turns on this computer"), "groups", in_menu=False, bare=True)
