"""The story of a game, line by line."""

from __future__ import annotations

import itertools
from collections.abc import Sequence

import streamlit as st

from toolkit.app.kit import screen
from toolkit.app.kit.text import markup, t
from toolkit.core.messages import ngettext
from toolkit.render.story import Line

_LINES_AT_THE_END = 40


def show_story(
    lines: Sequence[Line], *, marked: int | None = None, height: int = 400, from_end: bool = False, most: int = 1000
) -> None:
    """The line with the index `marked` stands out. Of more than `most` lines, the middle is left out."""
    rows = list(enumerate(lines))
    if len(rows) > most:
        tail = min(_LINES_AT_THE_END, most)
        gap = t(ngettext("{count} line is left out here.", "{count} lines are left out here.", len(rows) - most))
        body = f"{_rows(rows[: most - tail], marked)}<p><i>{markup(gap)}</i></p>{_rows(rows[-tail:], marked)}"
    else:
        body = _rows(rows, marked)
    pixels = round(height * screen.scale())
    classes = "story from-end" if from_end else "story"
    st.html(f'<div class="{classes}" style="max-height:{pixels}px" tabindex="0"><div>{body}</div></div>')


def _rows(rows: Sequence[tuple[int, Line]], marked: int | None) -> str:
    def paragraph(index: int, line: Line) -> str:
        return f'<p class="{"marked" if index == marked else ""}">{markup(line.text)}</p>'

    return "".join(
        f"<section><b>{length or ''}</b><div>{''.join(itertools.starmap(paragraph, group))}</div></section>"
        for length, group in itertools.groupby(rows, lambda row: row[1].length)
    )
