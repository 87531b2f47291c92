"""Controlled widgets: each shows a value stored elsewhere, and reports changes to a callback.

Streamlit's own widgets lose their value when hidden, and keep their labels after a change of language.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any, Literal, TypeVar

import streamlit as st

from toolkit.app.kit import url
from toolkit.app.kit.language import lang
from toolkit.app.kit.text import md, plain

Option = TypeVar("Option")

_VERSIONS = "kit-typed"
_MAX_WITHOUT_SEARCH = 30  # a longer list can be searched; in a shorter one, a tablet's keyboard would be in the way


def bound(key: str, value: object, changed: Callable[[Any], object]) -> dict[str, Any]:
    """Arguments that tie any widget to a value: `st.toggle(label, **bound("key", value, changed))`."""
    key = f"{key}-{lang()}"
    # On every run: a slow browser may draw the widget only after the run that first gave its value.
    st.session_state[key] = value
    return {"key": key, "on_change": lambda: changed(st.session_state[key])}


def typed(key: str, value: str, changed: Callable[[str], object]) -> dict[str, Any]:
    """As `bound`, for a text that is sent while it is typed. Sending it back would wipe the latest letters.

    So the widget is left alone, and replaced by a new one only when its value has changed elsewhere.
    """
    versions: dict[str, int] = st.session_state.setdefault(_VERSIONS, {})
    if st.session_state.get(f"{key}-{lang()}-{versions.setdefault(key, 0)}", value) != value:
        versions[key] += 1
    key = f"{key}-{lang()}-{versions[key]}"
    return {"key": key, "value": value, "on_change": lambda: changed(st.session_state[key])}


def choose(
    label: object,
    options: Mapping[Option, object],
    value: Option | None,
    changed: Callable[[Option], object],
    *,
    key: str,
    look: Literal["list", "buttons", "pills"] = "list",
    **more: Any,
) -> None:
    """A single choice. `options` maps each value to its label."""
    words = _distinct({option: plain(said) for option, said in options.items()})
    more |= bound(key, value if value in options else None, lambda option: option in options and changed(option))
    if look == "list":
        more["filter_mode"] = "fuzzy" if len(words) > _MAX_WITHOUT_SEARCH else None
        st.selectbox(md(label), list(words), format_func=words.__getitem__, placeholder="", **more)
    else:
        widget = st.pills if look == "pills" else st.segmented_control
        labels = {option: md(said) for option, said in words.items()}
        widget(md(label), list(words), format_func=labels.__getitem__, required=True, **more)


def choose_in_url(
    label: object,
    options: Mapping[str, object],
    name: str,
    *,
    default: str | None = None,
    look: Literal["list", "buttons", "pills"] = "list",
    **more: Any,
) -> str:
    """As `choose`, stored in the query parameter `name`. The default is the first option."""
    value = url.get(name) if url.get(name) in options else default or next(iter(options))
    choose(label, options, value, lambda option: url.update(**{name: option}), key=name, look=look, **more)
    return value


def tabs_in_url(label: object, options: Mapping[str, object], name: str, *, default: str | None = None) -> str:
    """A row of buttons with a hidden label. Unlike `st.tabs`, it lets the page draw only the chosen view."""
    return choose_in_url(label, options, name, default=default, look="buttons", label_visibility="collapsed", wrap=True)


def _distinct(words: Mapping[Option, str]) -> dict[Option, str]:
    """Number repeated labels: the browser identifies an option by its label, and two rules may share a title."""
    labels: dict[Option, str] = {}
    taken: set[str] = set()
    copies: Counter[str] = Counter()
    for option, said in words.items():
        label = said
        while label in taken:
            copies[said] += 1
            label = f"{said} ({copies[said] + 1})"
        taken.add(label)
        labels[option] = label
    return labels
