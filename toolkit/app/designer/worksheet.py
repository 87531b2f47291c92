"""A step's questions for the pupils' sheet."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import streamlit as st

from toolkit.app.designer.form import Form, several, text_box
from toolkit.app.designer.showing import card_names
from toolkit.app.kit.language import lang
from toolkit.app.kit.text import md, t
from toolkit.app.lessons import cached
from toolkit.rules.i18n import _
from toolkit.teaching.lessons.model import Question, Step
from toolkit.teaching.preparing.editing import MOST_QUESTIONS, in_every_language, typed


def show(form: Form) -> None:
    for place in range(len(form.step.worksheet)):
        with st.container(border=True, gap="xsmall", key=f"question-{place}"):
            _question(form, place)
    if len(form.step.worksheet) < MOST_QUESTIONS:
        new = Question(form.step.ask or in_every_language(_("What do you notice?")))
        adding = (lambda step: replace(step, worksheet=(*step.worksheet, new)),)
        st.button(md(_("Add a question")), icon=":material/add:", on_click=form.change_step, args=adding)


def _question(form: Form, place: int) -> None:
    question = form.step.worksheet[place]

    def change(**values: Any) -> None:
        """With no values, it is removed."""

        def edited(step: Step) -> Step:
            own = [replace(each, **values) for each in step.worksheet[place : place + 1] if values]
            return replace(step, worksheet=(*step.worksheet[:place], *own, *step.worksheet[place + 1 :]))

        form.change_step(edited)

    def reword(new: str) -> None:
        change(ask=typed(new, lang()) or question.ask)

    text_box(_("Question"), t(question.ask), reword, key=form.key(f"ask{place}"))
    if recipes := cached.rules_of(form.lesson, form.step)[:1]:
        label, key = _("Cards to draw beside it"), form.key(f"cards{place}")
        several(label, card_names(recipes), question.cards, lambda cards: change(cards=cards), key=key)
    text_box(
        _("Answer"), t(question.answer), lambda new: change(answer=typed(new, lang())), key=form.key(f"answer{place}")
    )
    st.button(md(_("Remove")), key=f"unask-{place}", type="tertiary", on_click=change)
