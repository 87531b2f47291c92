"""A small table of words and figures. Streamlit's own would read Markdown in it, and load pandas."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import streamlit as st

from toolkit.app.kit.text import markup


def show_table(headings: Sequence[object], rows: Iterable[Sequence[object]]) -> None:
    """The first cell of each row is its heading."""
    head = "".join(f'<th scope="col">{markup(heading)}</th>' for heading in headings)
    body = "".join(
        f'<tr><th scope="row">{markup(name)}</th>{"".join(f"<td>{markup(cell)}</td>" for cell in cells)}</tr>'
        for name, *cells in rows
    )
    st.html(f'<div class="figures"><table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>')
