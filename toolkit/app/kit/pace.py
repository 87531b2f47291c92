"""How fast the pupils handle cards."""

from __future__ import annotations

from collections.abc import Callable

import streamlit as st

from toolkit.app.kit import url
from toolkit.app.kit.text import md
from toolkit.app.kit.widgets import bound
from toolkit.core.messages import _
from toolkit.study.figures import Figure

_PACES = (0.5, 1, 1.5, 2, 3, 4, 5, 6, 8, 10, 15, 20)


def chosen_pace(usual: float) -> float:
    """The pace in the URL, or else `usual`."""
    return next((pace for pace in _PACES if str(pace) == url.get("pace")), usual)


def pace_slider(pace: float, changed: Callable[[float], object] | None = None) -> None:
    """Without `changed`, the pace is stored in the URL."""
    paces = {each: md(Figure(each, None if each == int(each) else 1)) for each in sorted({*_PACES, pace})}
    st.select_slider(
        md(_("Seconds for each card handled")),
        list(paces),
        format_func=paces.__getitem__,
        help=md(_("To find your pupils’ pace, time a few rounds and divide by the number of cards that they laid.")),
        **bound("pace", pace, changed or (lambda new: url.update(pace=str(new)))),
    )
