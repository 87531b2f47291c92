"""What only the browser knows or can do: the size of its screen, and the language that its page declares."""

from __future__ import annotations

import streamlit as st
from streamlit.components import v2

from toolkit.app.kit.language import lang

_KEY = "kit-screen"
# As in style.css, which makes the text larger by the same factor.
_LARGE = "(min-width: 1800px)"
_FACTOR = 1.3
_SCRIPT = """
export default function ({data, setStateValue}) {
  document.documentElement.lang = data.lang;
  const query = matchMedia(data.query);
  const report = () => query.matches !== data.large && setStateValue("large", query.matches);
  query.onchange = report;
  report();
  return () => { query.onchange = null; };
}
"""


def watch() -> None:
    with st.container(key="unseen"):
        data = {"lang": lang(), "query": _LARGE, "large": _is_large()}
        v2.component("screen", js=_SCRIPT)(key=_KEY, data=data, on_large_change=lambda: None)


def scale() -> float:
    """By how much to enlarge what is measured in pixels."""
    return _FACTOR if _is_large() else 1.0


def _is_large() -> bool:
    return bool(st.session_state.get(_KEY, {}).get("large"))
