"""A lesson's steps, as its teacher reads them."""

from __future__ import annotations

from collections.abc import Sequence

import streamlit as st

from toolkit.app.kit import shell
from toolkit.app.kit.text import markup, md
from toolkit.app.lessons import cached
from toolkit.app.lessons.words import class_choices, minutes, plain_errors
from toolkit.rules.i18n import _
from toolkit.teaching.lessons.model import ACTIVITIES, PATTERN_MEANINGS, PATTERNS, SHOWS, Lesson, Step
from toolkit.teaching.lessons.recipes import title_of


def show(lesson: Lesson) -> None:
    for number, step in enumerate(lesson.steps, 1):
        with st.container(border=True, gap="xsmall", key=f"plan-{number}"):
            with st.container(horizontal=True, vertical_alignment="center", wrap=False):
                st.markdown(f"#### {number}\\. {md(step.title)}")
                st.markdown(f"**{md(minutes(step.minutes))}**", width="content")
            with plain_errors():
                _step(lesson, step)
            label = SHOWS[step.show.kind] if step.show else _("Project")
            shell.link("projector", label, lesson=lesson.ref, step=number, **class_choices())


def _step(lesson: Lesson, step: Step) -> None:
    kind = md(ACTIVITIES[step.activity])
    if step.pattern:
        kind += " · " + md(_("{name}: {value}", name=PATTERNS[step.pattern], value=PATTERN_MEANINGS[step.pattern]))
    st.caption(kind)
    rows: list[tuple[object, Sequence[object]]] = [
        (_("Rules"), [title_of(rules) for rules in cached.rules_of(lesson, step)]),
        (_("What changes"), [step.varies]),
        (_("What stays the same"), [step.stays]),
        (_("What to do"), [step.do]),
        (_("Question for the class"), [step.ask]),
        (_("Likely answers"), step.expect),
        (_("What to conclude"), [step.conclude]),
    ]
    body = "".join(
        f"<dt>{markup(name)}</dt><dd>{''.join(f'<p>{markup(line)}</p>' for line in lines)}</dd>"
        for name, lines in rows
        if any(lines)
    )
    st.html(f'<dl class="plan">{body}</dl>')
