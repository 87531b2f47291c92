"""Showing what is wrong with a recipe or a file."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import streamlit as st

from toolkit.app.kit import navigation
from toolkit.app.kit.text import md, plain
from toolkit.core.errors import RuleError
from toolkit.core.messages import _
from toolkit.rules.library import BRING_IT_BACK

_NAME = re.compile(r"`([^`\n]+)`")


def error_text(error: RuleError, titles: Mapping[str, object] | None = None) -> str:
    """The error as text. `titles` replace the ids that it names, which someone who ticked a box never saw."""
    said = " ".join(plain(part) for part in (error.problem, error.remedy) if part is not None)
    return _NAME.sub(lambda name: plain(_("“{name}”", name=(titles or {}).get(name[1], name[1]))), said)


def show_error(error: RuleError, titles: Mapping[str, object] | None = None) -> None:
    place = error.place
    st.error(md(error_text(error, titles)), title=md(place) if place else None)
    if place and place.source_line:
        st.code(place.excerpt(), language=None)
    if error.remedy == BRING_IT_BACK:
        navigation.link("mine", _("Open the bin"), bin=1)


@contextmanager
def catch_errors(titles: Mapping[str, object] | None = None) -> Iterator[None]:
    """A `RuleError` ends the block and is shown; the page goes on."""
    try:
        yield
    except RuleError as error:
        show_error(error, titles)
