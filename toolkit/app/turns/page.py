"""A table taps its animal, uses its desk, and leaves the place to the next."""

from __future__ import annotations

import streamlit as st

from toolkit.app.invent.builder import start_again
from toolkit.app.kit import address, shell
from toolkit.app.kit.text import md
from toolkit.app.play import place
from toolkit.app.pupils.animals import animal_buttons
from toolkit.app.pupils.desk import show_desk
from toolkit.app.pupils.live import show_refusal
from toolkit.app.pupils.page import STYLE
from toolkit.rules.i18n import _
from toolkit.teaching.board import ANIMALS, Animal, Board


def show() -> None:
    st.html(STYLE)
    show_refusal()
    board = Board()
    entries = board.open()
    if (seated := address.value("table")) in entries.taken:
        show_desk(board.desk(ANIMALS[seated]), _leave)
        return

    def sit(animal: Animal) -> None:
        address.keep(table=board.desk(animal).animal.id)

    with st.container(horizontal=True, vertical_alignment="center"):
        st.title(md(_("Whose turn is it?")))
        shell.link("board", _("Back to the teacher’s page"))
    if entries.tables:
        animal_buttons(entries.tables, sit, key="known")
    st.subheader(md(_("A new table? Choose an animal.")))
    animal_buttons([animal for animal in ANIMALS.values() if animal not in entries.tables], sit, key="new")


def _leave() -> None:
    start_again()
    place.leave()
    address.keep(table=None, view=None, idea=None, playing=None)
