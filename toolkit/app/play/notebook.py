"""The deduction notebook: the memo, with a column of verdicts for each player, and the grid of laid cards."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import streamlit as st

from toolkit.app.kit.text import markup
from toolkit.app.play.pictures import card_html
from toolkit.compiler.placeholders import seat_name
from toolkit.compiler.ruleset import RuleSet
from toolkit.core.messages import _, ngettext
from toolkit.study.deduction import Notebook, Row, Verdict

_SIGNS = {"held": "✓", "possible": "?", "doubtful": "?!", "refuted": "✗", "elsewhere": "–"}
_KEY = {
    "possible": _("still possible"),
    "held": _("seen"),
    "refuted": _("ruled out by these two cards"),
    "elsewhere": _("this rule card is elsewhere"),
    "doubtful": _("ruled out, unless it was a mistake"),
}


def show_notebook(rules: RuleSet, notebook: Notebook, seats: Sequence[int]) -> None:
    """With verdicts on the rules of these seats, from 1."""
    rows = [row for row in notebook.rows if row.seat in seats]
    heads = "".join(
        f"<th>{markup(seat_name(row.seat - 1))}<small>{markup(_left(len(row.possible)))}</small></th>" for row in rows
    )
    body = "".join(
        f"<tr><th><div>{card_html(rules, entry.card)}{markup(entry.phrase)}</div></th>"
        f"{''.join(_verdict(rules, row.verdicts[place]) for row in rows)}</tr>"
        for place, entry in enumerate(notebook.memo.entries)
    )
    used = {verdict.status for row in rows for verdict in row.verdicts}
    key = "".join(f"<span><b>{_SIGNS[name]}</b> {markup(words)}</span>" for name, words in _KEY.items() if name in used)
    st.html(Path(__file__).with_name("views.css"))
    st.html(
        f'<div class="play-notebook"><p>{key}</p><table class="memo"><thead><tr>'
        f"<th>{markup(notebook.memo.heading)}</th>{heads}</tr></thead><tbody>{body}</tbody></table>"
        f"{_grid(rules, notebook.rows)}</div>"
    )


def _left(count: int) -> object:
    return ngettext("{count} rule left", "{count} rules left", count)


def _verdict(rules: RuleSet, verdict: Verdict) -> str:
    by = verdict.by
    cards = f"{card_html(rules, by.previous)}→{card_html(rules, by.card)}" if by else ""
    reason = markup(verdict.reason)
    return (
        f'<td class="{verdict.status}" title="{reason}"><div role="img" aria-label="{reason}">'
        f"<b>{_SIGNS[verdict.status]}</b>{cards}</div></td>"
    )


def _grid(rules: RuleSet, rows: Sequence[Row]) -> str:
    columns = sorted({laid.column for row in rows for laid in row.laid})
    if not columns:
        return ""

    def cell(row: Row, column: int) -> str:
        return f"<td>{''.join(card_html(rules, laid.card) for laid in row.laid if laid.column == column)}</td>"

    head = "".join(f"<th>{column}</th>" for column in columns)
    body = "".join(
        f"<tr><th>{markup(seat_name(row.seat - 1))}</th>{''.join(cell(row, column) for column in columns)}</tr>"
        for row in rows
    )
    return f'<table class="laid"><thead><tr><th>{markup(_("Cards laid"))}</th>{head}</tr></thead>{body}</table>'
