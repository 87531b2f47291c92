"""Building a rule and handing it in."""

from __future__ import annotations

import streamlit as st

from toolkit.app.invent.builder import class_rule_builder, start_again
from toolkit.app.kit import address
from toolkit.app.kit.text import md
from toolkit.app.play import place
from toolkit.app.pupils.live import attempt
from toolkit.rules.i18n import _
from toolkit.teaching.board import Desk, Entries


def show(desk: Desk, entries: Entries) -> None:
    text = class_rule_builder(entries.activity.rules())
    if text is not None:
        st.button(
            md(_("Hand in our rule")),
            type="primary",
            icon=":material/send:",
            key="hand-in",
            on_click=attempt,
            args=(_hand_in, desk, text),
        )


def _hand_in(desk: Desk, text: str) -> None:
    desk.hand_in(text)
    start_again()
    address.keep(view="rules", playing=None)
    place.leave()
