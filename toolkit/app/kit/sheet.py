"""The rules in words, with what the variants changed marked."""

from __future__ import annotations

from collections.abc import Iterable

import streamlit as st

from toolkit.app.kit.text import markup, md
from toolkit.compiler.ruleset import RuleSet
from toolkit.core.messages import _
from toolkit.words.sheet import Sentence, rule_sheet


def show_sheet(rules: RuleSet) -> None:
    sheet = rule_sheet(rules)
    notes = "".join(f"<p>{markup(variant.note)}</p>" for variant in sheet.variants if variant.note)
    sections = "".join(f"<h4>{markup(section.title)}</h4>{_list(section.sentences)}" for section in sheet.sections)
    st.html(f'<div class="sheet">{notes}{sections}</div>')
    if small_print := [*sheet.rulings, *sheet.departures]:
        with st.expander(md(_("Special cases"))):
            st.html(f'<div class="sheet">{_list(small_print)}</div>')


def _list(sentences: Iterable[Sentence]) -> str:
    return f"<ul>{''.join(map(_item, sentences))}</ul>"


def _item(sentence: Sentence) -> str:
    classes = ("marked " if sentence.mark else "") + ("exception" if sentence.exception else "")
    mark = f" <mark>{markup(sentence.mark)}</mark>" if sentence.mark else ""
    return f'<li class="{classes}">{markup(sentence.text)}{mark}</li>'
