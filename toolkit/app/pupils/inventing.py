"""Building a rule and handing it in."""

from __future__ import annotations

import streamlit as st

from toolkit.app.invent.builder import class_rule, class_rule_builder, start_again
from toolkit.app.kit import url
from toolkit.app.kit.text import md
from toolkit.app.play import state
from toolkit.app.pupils.live import run_action
from toolkit.classroom import Entries, TableClient
from toolkit.compiler.ruleset import RuleSet
from toolkit.core.messages import _


def show(client: TableClient, entries: Entries) -> None:
    rules = entries.activity.rules()
    if class_rule_builder(rules) is not None:
        st.button(
            md(_("Hand in our rule")),
            type="primary",
            icon=":material/send:",
            key="hand-in",
            on_click=run_action,
            args=(_hand_in, client, rules),
        )


def _hand_in(client: TableClient, rules: RuleSet) -> None:
    if (text := class_rule(rules)) is None:  # the second tap of a double tap
        return
    client.hand_in(text)
    start_again()
    url.update(view="rules", playing=None)
    state.leave()
