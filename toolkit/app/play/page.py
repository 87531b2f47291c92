"""The page has two faces: setting the table, and, once the address has a seed, the table itself."""

from __future__ import annotations

from pathlib import Path

import streamlit as st

from toolkit.app.kit import address, loading
from toolkit.app.kit.engine import wait_for_engine
from toolkit.app.kit.errors import errors_shown
from toolkit.app.kit.picker import chosen_recipes
from toolkit.app.play import place
from toolkit.app.play.lobby import show_lobby
from toolkit.app.play.table import show_table
from toolkit.core import limits


def show() -> None:
    st.html(Path(__file__).with_name("style.css"))
    if place.seed() is not None and address.value("recipe"):
        choice = chosen_recipes()[0]
        with errors_shown(choice.titles):
            rules = loading.load(choice.recipe, address.number("players", 1, limits.PLAYERS))
            wait_for_engine()
            show_table(rules)
            return
        place.leave()
    show_lobby()
