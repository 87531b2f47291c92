"""What only the browser knows or can do: the size of its screen, its language, what a screen reader is told."""

from __future__ import annotations

import streamlit as st
from streamlit.components import v2

from toolkit.app.kit import language

_KEY = "kit-screen"
# As in style.css, which makes the text larger by the same factor.
_LARGE = "(min-width: 1800px)"
_FACTOR = 1.3
# Streamlit names a widget, for screen readers, by the Markdown of its label: `spoken` undoes what text.py did.
_SCRIPT = r"""
const MARKDOWN = /\\([!-\/:-@\[-`{-~])|:[a-z]+\[((?:\\.|[^\]\\])*)\]/g;
const spoken = label => label.replace(MARKDOWN, (_all, sign, inside) => sign ?? spoken(inside));

function speakPlainly() {
  const said = window.cardlabSpoken ??= new WeakMap();
  for (const widget of document.querySelectorAll("[aria-label]:not(svg, img, .stHtml *)")) {
    const label = widget.getAttribute("aria-label");
    if (said.get(widget) === label) continue;
    said.set(widget, spoken(label));
    if (said.get(widget) !== label) widget.setAttribute("aria-label", said.get(widget));
  }
}

export default function ({data, setStateValue}) {
  document.documentElement.lang = data.lang;
  if (data.chosen) document.cookie = `${data.cookie}=${data.chosen}; max-age=${365 * 24 * 3600}; path=/; samesite=lax`;
  const query = matchMedia(data.query);
  const report = () => query.matches !== data.large && setStateValue("large", query.matches);
  query.onchange = report;
  report();
  const labels = new MutationObserver(speakPlainly);
  labels.observe(document.body, {subtree: true, childList: true, attributeFilter: ["aria-label"]});
  speakPlainly();
  return () => { query.onchange = null; labels.disconnect(); };
}
"""


def watch() -> None:
    speaking = {"lang": language.lang(), "chosen": language.chosen(), "cookie": language.COOKIE}
    data = {**speaking, "query": _LARGE, "large": _is_large()}
    v2.component("screen", js=_SCRIPT)(key=_KEY, data=data, on_large_change=lambda: None)


def scale() -> float:
    """By how much to enlarge what is measured in pixels."""
    return _FACTOR if _is_large() else 1.0


def _is_large() -> bool:
    return bool(st.session_state.get(_KEY, {}).get("large"))
