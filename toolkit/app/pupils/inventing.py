"""Building a rule and handing it in."""

from __future__ import annotations

import streamlit as st

from toolkit.app.invent.builder import prediction, rule_builder, start_again
from toolkit.app.kit import address
from toolkit.app.kit.text import md
from toolkit.app.play import place
from toolkit.app.pupils.live import attempt
from toolkit.rules.i18n import _
from toolkit.teaching.board import Desk, Entries

_ANSWERS = {"shorter": "lower", "same": "same", "longer": "higher"}


def show(desk: Desk, entries: Entries) -> None:
    activity = entries.activity
    text = rule_builder(activity.game, activity.players)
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
    known = [idea.number for idea in desk.entries().ideas if idea.answered]
    idea = desk.hand_in(text)
    # The builder answers a guess at once, so no other prediction can follow it.
    if (guess := prediction()) and idea not in known:
        desk.predict(idea, "length", _ANSWERS[guess])
        desk.close_predictions(idea)
    start_again()
    address.keep(view="rules", playing=None)
    place.leave()
