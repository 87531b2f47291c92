"""A table taps its animal, uses its desk, and leaves the place to the next."""

from __future__ import annotations

import streamlit as st

from toolkit.app.kit import address, shell
from toolkit.app.kit.text import md
from toolkit.app.pupils.animals import animal_buttons
from toolkit.app.pupils.desk import show_desk
from toolkit.app.pupils.live import attempt, show_refusal
from toolkit.app.pupils.page import STYLE
from toolkit.rules.i18n import _
from toolkit.teaching.board import ANIMALS, Animal, Board, Desk

# The rest of the address is the seated table's work: the rule that it is building, the game that it is playing.
_OF_THE_PAGE = ("lang", "table", "view")


def show() -> None:
    st.html(STYLE)
    show_refusal()
    board = Board()
    entries = board.open()
    if (seated := address.value("table")) in entries.taken:
        desk, game = board.desk(ANIMALS[seated]), entries.activity.game
        # At each tap too, because a tab may be closed. But going Back to an empty desk must not erase a draft.
        if _work() and _work() != desk.draft():
            attempt(desk.keep_draft, game, _work())
        show_desk(desk, lambda: attempt(_leave, desk, game))
        return

    def sit(animal: Animal) -> None:
        address.keep(**dict.fromkeys(_work()) | board.desk(animal).draft(), table=animal.id, view=None)

    with st.container(horizontal=True, vertical_alignment="center"):
        st.title(md(_("Whose turn is it?")))
        shell.link("board", _("Back to the teacher’s page"))
    if entries.tables:
        animal_buttons(entries.tables, sit, key="known")
    st.subheader(md(_("A new table? Choose an animal.")))
    animal_buttons([animal for animal in ANIMALS.values() if animal not in entries.tables], sit, key="new")


def _work() -> dict[str, list[str]]:
    return {name: given for name, given in address.everything().items() if name not in _OF_THE_PAGE}


def _leave(desk: Desk, game: str) -> None:
    if address.value("table") == desk.animal.id:  # or else it has left already
        desk.keep_draft(game, _work())
        address.keep(**dict.fromkeys(_work()), table=None, view=None)
