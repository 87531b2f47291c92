"""The guard against second taps, for every page. taps.js says which taps it drops."""

from __future__ import annotations

from pathlib import Path

from streamlit.components import v2

_SCRIPT = Path(__file__).with_name("taps.js").read_text(encoding="utf-8")


def guard() -> None:
    v2.component("taps", js=_SCRIPT)(key="kit-taps")
