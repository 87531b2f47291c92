"""What a table sees: on its tablet, or when it takes its turn on the teacher's computer."""

from toolkit.app.kit.navigation import Page
from toolkit.core.messages import _

PAGE = Page(_("Our table"), "groups", in_menu=False)
