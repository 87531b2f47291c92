"""A score, part by part."""

from __future__ import annotations

import html
import re
from collections.abc import Collection
from pathlib import Path

import streamlit as st

from toolkit.app.kit.language import lang
from toolkit.app.kit.text import markup
from toolkit.app.play.pictures import card_html
from toolkit.compiler.ruleset import RuleSet
from toolkit.core.grammar import Capitalised
from toolkit.core.messages import _
from toolkit.render.cards import data_uri
from toolkit.render.quantities import fraction_bars_svg, number_line_svg
from toolkit.study.scoring import Explanation, Part
from toolkit.study.scoring.explanation import written

_FRACTION = re.compile(r"(\d+)/(\d+)")
_ALT = re.compile(r"<title>(.*?)</title>")


def show_explanation(rules: RuleSet, explanation: Explanation, may_show: Collection[str] | None = None) -> None:
    """`may_show` limits the cards that are pictured."""
    total, denominator = explanation.total, explanation.denominator
    rows = "".join(_part(rules, part, may_show) for part in explanation.parts)
    if len(explanation.terms) > 1:
        rows += f'<tr class="sum"><th>{markup(_("Total"))}</th><td colspan="2">{_stacked(explanation.sum)}</td></tr>'
    body = f"<table>{rows}</table>"
    if denominator > 1:
        body += f'<p class="big">{_stacked(explanation.wholes or "")}</p>'
        body += _image(fraction_bars_svg(total, denominator, lang()))
        body += _image(number_line_svg(total, denominator, explanation.score, lang()))
    if explanation.rounding:
        body += f"<p>{_stacked(explanation.rounding.render(lang()))}</p>"
    score = _("Score: {score}", score=written(explanation.score))
    st.html(Path(__file__).with_name("views.css"))
    st.html(f'<div class="play-score">{body}<p class="big">{_stacked(score.render(lang()))}</p></div>')


def _part(rules: RuleSet, part: Part, may_show: Collection[str] | None) -> str:
    title = f'<th rowspan="{len(part.groups) or 1}">{markup(Capitalised(part.title))}</th>'
    cells = [
        f"<td>{''.join(card_html(rules, card) for card in group.cards if may_show is None or card in may_show)}</td>"
        f"<td>{_stacked(group.sum)}</td>"
        for group in part.groups
    ] or [f"<td></td><td>{_stacked(written(part.points))}</td>"]
    return f"<tr>{title}{'</tr><tr>'.join(cells)}</tr>"


def _stacked(text: str) -> str:
    """With each fraction written one number over the other."""
    return _FRACTION.sub(r'<span class="over"><span>\1</span><i>/</i><span>\2</span></span>', html.escape(text))


def _image(svg: str | None) -> str:
    alt = _ALT.search(svg or "")
    return f'<img class="wide" src="{data_uri(svg)}" alt="{alt[1]}">' if svg and alt else ""
