"""A step's questions for the pupils' sheet."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import streamlit as st

from toolkit.app.designer.form import Form, multiselect, text_box
from toolkit.app.designer.projector_fields import card_names
from toolkit.app.kit.language import lang
from toolkit.app.kit.text import md, t
from toolkit.app.lessons import cached
from toolkit.core.messages import _
from toolkit.lessons.designer import keys
from toolkit.lessons.designer.edits import MAX_QUESTIONS, in_every_language, user_text
from toolkit.lessons.model import Question, Step


def show(form: Form) -> None:
    for question in form.step.worksheet:
        with st.container(border=True, gap="xsmall", key=f"question-{question.key}"):
            _question(form, question)
    if len(form.step.worksheet) < MAX_QUESTIONS:
        new = Question(form.step.ask or in_every_language(_("What do you notice?")), key=keys.new_key())
        adding = (lambda step: replace(step, worksheet=(*keys.without(step.worksheet, new.key), new)),)
        st.button(md(_("Add a question")), icon=":material/add:", on_click=form.change_step, args=adding)


def _question(form: Form, question: Question) -> None:
    def change(**values: Any) -> None:
        def edited(step: Step) -> Step:
            sheet, place = list(step.worksheet), keys.index_of(step.worksheet, question.key)
            sheet[place] = replace(sheet[place], **values)
            return replace(step, worksheet=tuple(sheet))

        form.change_step(edited)

    def reword(new: str) -> None:
        change(ask=user_text(new, lang()) or question.ask)

    def key(name: str) -> str:
        return form.key(f"{name}-{question.key}")

    text_box(_("Question"), t(question.ask), reword, key=key("ask"))
    if recipes := cached.rules_of(form.lesson, form.step)[:1]:
        label = _("Cards to draw beside it")
        multiselect(label, card_names(recipes), question.cards, lambda cards: change(cards=cards), key=key("cards"))
    text_box(_("Answer"), t(question.answer), lambda new: change(answer=user_text(new, lang())), key=key("answer"))
    removing = (lambda step: replace(step, worksheet=keys.without(step.worksheet, question.key)),)
    st.button(md(_("Remove")), key=key("unask"), type="tertiary", on_click=form.change_step, args=removing)
