"""Everything that a lesson has to print."""

from __future__ import annotations

import functools
from collections.abc import Callable
from dataclasses import replace

import streamlit as st

from toolkit.app.kit.text import md, t
from toolkit.app.kit.widgets import choose_in_address
from toolkit.app.lessons import cached, needs
from toolkit.app.printing.buttons import look_picker, pdf_button
from toolkit.render import printing
from toolkit.rules.i18n import _
from toolkit.rules.ruleset import RuleSet
from toolkit.teaching.lessons.model import Lesson
from toolkit.teaching.lessons.recipes import title_of


def show(lesson: Lesson) -> None:
    st.markdown(f"#### {md(_('To print'))}")
    recipes = {rules.recipe: rules for step in lesson.steps for rules in cached.rules_of(lesson, step)}
    look_picker(next(iter(recipes.values()), None))
    sheets = {
        "lesson": (_("The whole lesson"), printing.lesson_pdf),
        "plan": (_("Plan with answers"), printing.plan_pdf),
        "worksheet": (_("Pupils’ worksheet"), printing.worksheet_pdf),
    }
    with st.container(horizontal=True, gap="xsmall"):
        for name, (label, make) in sheets.items():
            for_the_class = functools.partial(_for_a_class, make, lesson, needs.class_size())
            pdf_button(label, for_the_class, name=f"{t(lesson.title)} {t(label)}", key=f"pdf-{name}")
    if recipes:
        titles = {recipe: title_of(rules) for recipe, rules in recipes.items()}
        _of_a_recipe(recipes[choose_in_address(_("For these rules"), titles, "printed")])


def _for_a_class(
    make: Callable[[Lesson, printing.Look], bytes], lesson: Lesson, pupils: int, look: printing.Look
) -> bytes:
    return make(lesson, replace(look, pupils=pupils))


def _of_a_recipe(rules: RuleSet) -> None:
    sheets: dict[str, tuple[object, Callable[[printing.Look], bytes]]] = {
        "cards": (_("Cards"), functools.partial(printing.cards_pdf, rules)),
        "rules": (_("Rules"), functools.partial(printing.rules_pdf, rules)),
        "tally": (_("Tally sheet"), functools.partial(printing.tally_pdf, [rules])),
        "scores": (_("Score sheet"), functools.partial(printing.scores_pdf, rules)),
    }
    if printing.has_notebook(rules):
        sheets["notebook"] = _("Memo and notebook"), functools.partial(printing.notebook_pdf, rules)
    with st.container(horizontal=True, gap="xsmall"):
        for name, (label, make) in sheets.items():
            pdf_button(label, make, name=f"{t(title_of(rules))} {t(label)}", key=f"pdf-{name}")
