"""The rules in words, and the ways to print or play them."""

from __future__ import annotations

import streamlit as st

from toolkit.app.compare.setup import Setup, with_letter
from toolkit.app.kit import navigation
from toolkit.app.kit.sheet import show_sheet
from toolkit.app.kit.text import md


def show(setup: Setup) -> None:
    rules, name = setup.rules[setup.side], with_letter(setup.side, setup.choices[setup.side].name(with_game=True))
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        st.markdown(f"#### {md(name)}", width="stretch")
        for page in ("printing", "play"):
            navigation.link(page, recipe=rules.recipe, players=rules.players)
    show_sheet(rules)
