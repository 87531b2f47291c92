"""On a tablet: the class's code, then an animal, then the table's desk."""

from __future__ import annotations

from pathlib import Path

import streamlit as st
from streamlit.components import v2

from toolkit.app.kit import address
from toolkit.app.kit.errors import show_error
from toolkit.app.kit.text import md
from toolkit.app.pupils.animals import animal_buttons
from toolkit.app.pupils.desk import show_desk
from toolkit.app.pupils.live import attempt, follow, show_refusal
from toolkit.rules.errors import RuleError
from toolkit.rules.i18n import _
from toolkit.teaching.board import ANIMALS, Animal, Door, hosting

STYLE = Path(__file__).with_name("style.css")

_COOKIE = "cardlab-table"
_REMEMBER = """
export default function ({data}) {
  document.cookie = `${data.name}=${data.token}; max-age=${30 * 24 * 3600}; path=/; samesite=lax`;
}
"""


def show() -> None:
    st.html(STYLE)
    door = Door(hosting.served_database(), address.value("code"))
    if not door.code:
        _ask_for_code()
        return
    try:
        # The address survives a reload; the cookie, a closed tab and a second scan of the QR code.
        desk = door.desk(address.value("table")) or door.desk(str(st.context.cookies.get(_COOKIE, "")))
    except RuleError as error:
        _ask_for_code()
        show_error(error)
        return
    show_refusal()
    if desk is None:
        _ask_for_animal(door)
        return
    address.keep(table=desk.token)
    with st.container(key="remember"):
        v2.component("remember", js=_REMEMBER)(data={"name": _COOKIE, "token": desk.token})
    show_desk(desk)
    with st.popover(md(_("Not your table?")), type="tertiary"):
        st.button(md(_("Choose another animal")), on_click=attempt, args=(desk.leave,))


def _ask_for_code() -> None:
    st.container(key="welcome").title(md(_("What is the class’s code?")))
    with st.form("code", border=False):
        st.text_input(md(_("The code on the board")), key="typed-code", max_chars=20, autocomplete="off", width=360)
        st.form_submit_button(
            md(_("Come in")), type="primary", on_click=lambda: address.keep(code=st.session_state["typed-code"] or None)
        )


def _ask_for_animal(door: Door) -> None:
    def join(animal: Animal) -> None:
        # A second tap, before the page has changed, must not take a second animal.
        if door.desk(address.value("table")) is None:
            address.keep(table=door.join(animal).token)

    taken = door.entries().taken
    st.container(key="welcome").title(md(_("Choose your table’s animal")))
    animal_buttons(ANIMALS.values(), join, key="all", taken=taken)
    follow(taken, lambda: door.entries().taken)
