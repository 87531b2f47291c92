"""The rules in words."""

from __future__ import annotations

import streamlit as st

from toolkit.app.compare.setup import Setup, lettered
from toolkit.app.kit.sheet import show_sheet
from toolkit.app.kit.text import md


def show(setup: Setup) -> None:
    st.markdown(f"#### {md(lettered(setup.side, setup.choices[setup.side].name(with_game=True)))}")
    show_sheet(setup.rules[setup.side])
