"""Everything that a lesson has to print."""

from __future__ import annotations

import functools
from collections.abc import Callable
from dataclasses import replace

import streamlit as st

from toolkit.app.kit.pdf_buttons import pdf_button, print_options_picker
from toolkit.app.kit.text import md, t
from toolkit.app.kit.widgets import choose_in_url
from toolkit.app.lessons import cached, requirements
from toolkit.compiler.ruleset import RuleSet
from toolkit.core.messages import _
from toolkit.lessons.in_class.tally import tallies_of
from toolkit.lessons.model import Lesson
from toolkit.render import printing
from toolkit.render.printing.lesson import LESSON_PARTS, LessonSheets
from toolkit.render.printing.printout import Printout
from toolkit.words.titles import title_of


def show(lesson: Lesson) -> None:
    st.markdown(f"#### {md(_('To print'))}")
    recipes = {rules.recipe: rules for step in lesson.steps for rules in cached.rules_of(lesson, step)}
    print_options_picker(next(iter(recipes.values()), None))
    parts = {"all": _("The whole lesson"), "plan": _("Plan with answers"), "worksheet": _("Pupils’ worksheet")}
    if any(tallies_of(lesson, index, cached.rules_of(lesson, step)) for index, step in enumerate(lesson.steps)):
        parts["tally"] = _("Tally sheet")
    if recipes:
        parts["cards"] = _("Cards")
    with st.container(horizontal=True, gap="xsmall"):
        for part, label in parts.items():
            for_the_class = functools.partial(_for_a_class, lesson, part, requirements.class_size())
            pdf_button(label, for_the_class, name=f"{t(label)} {t(lesson.title)}", key=f"pdf-{part}")
    if recipes:
        titles = {recipe: title_of(rules) for recipe, rules in recipes.items()}
        _of_a_recipe(recipes[choose_in_url(_("For these rules"), titles, "printed")])


def printout_of(lesson: Lesson, part: str, options: printing.PrintOptions) -> Printout:
    sheets = LessonSheets(lesson, options, verdict_on=functools.partial(cached.verdict_on, lesson))
    return Printout(options, LESSON_PARTS[part](sheets))


def _for_a_class(lesson: Lesson, part: str, pupils: int, options: printing.PrintOptions) -> bytes:
    return printout_of(lesson, part, replace(options, pupils=pupils)).pdf()


def _of_a_recipe(rules: RuleSet) -> None:
    sheets: dict[str, tuple[object, Callable[[printing.PrintOptions], bytes]]] = {
        "rules": (_("Rules"), functools.partial(printing.rules_pdf, rules)),
        "scores": (_("Score sheet"), functools.partial(printing.scores_pdf, rules)),
    }
    if printing.has_notebook(rules):
        sheets["notebook"] = _("Memo and notebook"), functools.partial(printing.notebook_pdf, rules)
    with st.container(horizontal=True, gap="xsmall"):
        for name, (label, make) in sheets.items():
            pdf_button(label, make, name=f"{t(title_of(rules))} {t(label)}", key=f"pdf-{name}")
