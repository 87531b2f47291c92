"""Choosing a table by its animal."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable

import streamlit as st

from toolkit.app.kit.text import md
from toolkit.app.pupils.live import run_action
from toolkit.classroom import Animal


def animal_buttons(
    animals: Iterable[Animal], chosen: Callable[[Animal], None], *, key: str, taken: Collection[str] = ()
) -> None:
    with st.container(horizontal=True, key=f"animals-{key}"):
        for animal in animals:
            st.button(
                md(animal.name),
                icon=animal.symbol,
                key=f"animal-{animal.id}",
                disabled=animal.id in taken,
                on_click=run_action,
                args=(chosen, animal),
            )
