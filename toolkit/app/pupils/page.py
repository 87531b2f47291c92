"""The tablet's page: it asks for the class code, then for an animal, then shows that table's page."""

from __future__ import annotations

from pathlib import Path

import streamlit as st
from streamlit.components import v2

from toolkit.app.kit import url
from toolkit.app.kit.errors import show_error
from toolkit.app.kit.text import md
from toolkit.app.pupils.animals import animal_buttons
from toolkit.app.pupils.live import rerun_on_change, run_action, show_action_error
from toolkit.app.pupils.table_page import show_table_page
from toolkit.classroom import ANIMALS, Animal, PupilApi
from toolkit.core.errors import RuleError
from toolkit.core.messages import _
from toolkit.server import pupil_server

STYLE = Path(__file__).with_name("style.css")

_COOKIE = "cardlab-table"
_REMEMBER = Path(__file__).with_name("remember.js").read_text("utf-8")


def show() -> None:
    st.html(STYLE)
    api = PupilApi(pupil_server.served_database(), url.get("code"))
    if not api.code:
        _ask_for_code()
        return
    try:
        # The URL survives a reload; the cookie, a closed tab and a second scan of the QR code.
        client = api.client(url.get("table")) or api.client(str(st.context.cookies.get(_COOKIE, "")))
    except RuleError as error:
        _ask_for_code()
        show_error(error)
        return
    show_action_error()
    if client is None:
        _ask_for_animal(api)
        return
    url.update(table=client.token)
    with st.container(key="remember"):
        v2.component("remember", js=_REMEMBER)(data={"name": _COOKIE, "token": client.token})
    show_table_page(client)
    with st.popover(md(_("Not your table?")), type="tertiary"):
        st.button(md(_("Choose another animal")), on_click=run_action, args=(client.leave,))


def _ask_for_code() -> None:
    st.container(key="welcome").title(md(_("What is the class’s code?")))
    with st.form("code", border=False):
        st.text_input(md(_("The code on the board")), key="typed-code", max_chars=20, autocomplete="off", width=360)
        st.form_submit_button(
            md(_("Come in")), type="primary", on_click=lambda: url.update(code=st.session_state["typed-code"] or None)
        )


def _ask_for_animal(api: PupilApi) -> None:
    def join(animal: Animal) -> None:
        # A second tap, before the page has changed, must not take a second animal.
        if api.client(url.get("table")) is None:
            url.update(table=api.join(animal).token)

    taken = api.entries().taken
    st.container(key="welcome").title(md(_("Choose your table’s animal")))
    animal_buttons(ANIMALS.values(), join, key="all", taken=taken)
    rerun_on_change(taken, lambda: api.entries().taken)
