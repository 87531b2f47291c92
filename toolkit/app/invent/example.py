"""One deal without the rule and with it, at the moment when the two games part."""

from __future__ import annotations

import itertools
from collections.abc import Sequence

import streamlit as st

from toolkit.app.kit.cards import card_image
from toolkit.app.kit.text import markup, t
from toolkit.core.messages import _
from toolkit.engine.table import Table
from toolkit.render.story import Line, story

_BEFORE, _AFTER = 2, 3  # lines
_CARDS_SHOWN = 3


def show_example(plain: Table, changed: Table) -> None:
    stories = story(plain), story(changed)
    pairs = zip(*stories, strict=False)
    shared = sum(1 for _pair in itertools.takewhile(lambda pair: t(pair[0].text) == t(pair[1].text), pairs))
    sides = [
        f'<div class="{look}"><b>{markup(title)}</b>{_lines(table, _following(lines[shared:]))}</div>'
        for look, title, table, lines in (
            ("with", _("With your rule"), changed, stories[1]),
            ("without", _("Without your rule"), plain, stories[0]),
        )
    ]
    before = _lines(changed, stories[1][max(shared - _BEFORE, 0) : shared])
    st.html(f'<div class="example"><div class="before">{before}</div>{"".join(sides)}</div>')


def _following(lines: Sequence[Line]) -> list[Line]:
    """The next few lines. Only a leading "your rule acts" line is kept."""
    opening = [line for line in lines[:1] if line.kind == "applied"]
    told = [line for line in lines if line.kind != "applied"]
    # Scores say little without the winner that they make.
    is_the_end = bool(told) and told[0].kind in ("score_part", "score")
    return [*opening, *(told if is_the_end else told[:_AFTER])]


def _lines(table: Table, lines: Sequence[Line]) -> str:
    cards = {card.id: card for card in table.rules.deck.cards}

    def paragraph(line: Line) -> str:
        if line.kind == "applied":
            return f"<p><b>★ {markup(_('Your rule acts!'))}</b></p>"
        shown = line.cards if len(line.cards) <= _CARDS_SHOWN else ()
        images = "".join(card_image(table.rules.deck, cards[id]) for id in shown)
        return f"<p><span>{markup(line.text)}</span>{images}</p>"

    return "".join(map(paragraph, lines))
