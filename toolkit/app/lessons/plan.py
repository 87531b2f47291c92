"""A lesson's steps, as its teacher reads them."""

from __future__ import annotations

from collections.abc import Sequence

import streamlit as st

from toolkit.app.kit import shell
from toolkit.app.kit.text import markup, md
from toolkit.app.lessons import cached, verdicts
from toolkit.app.lessons.words import class_choices, in_plain_words, minutes, plain_errors
from toolkit.core.messages import _
from toolkit.lessons.cautions import steps_to_reread
from toolkit.lessons.model import ACTIVITIES, PATTERN_MEANINGS, PATTERNS, SHOWS, Lesson
from toolkit.lessons.recipes import title_of
from toolkit.lessons.tallying import tallies_of, titles_of


def show(lesson: Lesson) -> None:
    with st.container(key="checking"):
        known = verdicts.verdicts_on(lesson, lesson.steps)
        cautions = [verdicts.cautions(step, known) for step in lesson.steps]
        for mismatch in verdicts.mismatches_in(lesson):
            cautions[mismatch.step].append(in_plain_words(mismatch.error))
        if any(cautions):
            st.warning(md(steps_to_reread(cautions)), icon=":material/warning:")
    for number, step in enumerate(lesson.steps, 1):
        with st.container(border=True, gap="xsmall", key=f"plan-{number}"):
            with st.container(horizontal=True, vertical_alignment="center", wrap=False):
                st.markdown(f"#### {number}\\. {md(step.title)}")
                st.markdown(f"**{md(minutes(step.minutes))}**", width="content")
            with st.container(gap="xsmall"), plain_errors():
                for caution in cautions[number - 1]:
                    st.warning(md(caution), icon=":material/warning:")
                _step(lesson, number - 1)
            label = SHOWS[step.show.kind] if step.show else _("Project")
            shell.link("projector", label, lesson=lesson.ref, step=number, **class_choices())


def _step(lesson: Lesson, index: int) -> None:
    step = lesson.steps[index]
    recipes = cached.rules_of(lesson, step)
    kind = md(ACTIVITIES[step.activity])
    if step.pattern:
        kind += " · " + md(_("{name}: {value}", name=PATTERNS[step.pattern], value=PATTERN_MEANINGS[step.pattern]))
    st.caption(kind)
    rows: list[tuple[object, Sequence[object]]] = [
        (_("Rules"), [title_of(rules) for rules in recipes]),
        (_("What changes"), [step.varies]),
        (_("What stays the same"), [step.stays]),
        (_("What to do"), [step.do]),
        (_("The tables note"), list(titles_of(tallies_of(lesson, index, recipes)).values())),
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
