"""The steps in order: open one, move it, remove it, add another."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import streamlit as st

from toolkit.app.designer.form import Form
from toolkit.app.designer.review import Review
from toolkit.app.kit import address, shell
from toolkit.app.kit.text import md
from toolkit.app.lessons.words import minutes
from toolkit.rules.i18n import _
from toolkit.teaching.lessons.model import Lesson
from toolkit.teaching.preparing import editing

_WARNING = ":material/warning:"


def show(lesson: Lesson, opened: int | None, review: Review) -> None:
    _opener(md(_("About the lesson")), None, opened, bool(review.warnings(None)))
    for index, step in enumerate(lesson.steps):
        with st.container(horizontal=True, wrap=False, gap="xxsmall", vertical_alignment="center", key=f"row-{index}"):
            length = md(minutes(step.minutes)).replace(" ", "\N{NO-BREAK SPACE}")
            label = f"{index + 1}\\. {md(step.title)} · {length}"
            _opener(label, index + 1, opened, review.troubled(index))
            _tools(lesson, index)
    total = sum(step.minutes for step in lesson.steps)
    st.caption(md(_("The steps take {total} min, out of {minutes} min.", total=total, minutes=lesson.minutes)))
    if len(lesson.steps) < editing.MOST_STEPS:
        after = opened or len(lesson.steps)
        former = lesson.steps[after - 1]
        step = editing.new_step(former.recipes[-1:], former.players)
        adding = (lesson, lambda now: editing.inserted(now, after, step), after + 1)
        st.button(md(_("Add a step")), icon=":material/add:", key="add-step", on_click=_edit, args=adding)
        shell.link("compare", _("Add a step from a comparison"), recipe=former.recipes[-1:], players=former.players)


def _opener(label: str, number: int | None, opened: int | None, troubled: bool) -> None:
    st.button(
        label,
        icon=_WARNING if troubled else None,
        key=f"open-{number}",
        type="primary" if number == opened else "secondary",
        width="stretch",
        wrap=True,
        on_click=_open,
        args=(number,),
    )


def _tools(lesson: Lesson, index: int) -> None:
    count, number = len(lesson.steps), index + 1

    def tool(name: str, label: object, edit: Callable[[Lesson], Lesson], then: int, possible: bool) -> None:
        look: dict[str, Any] = {"icon": f":material/{name}:", "key": f"tool-{name}-{number}", "disabled": not possible}
        st.button(md(label), type="tertiary", on_click=_edit, args=(lesson, edit, then), **look)

    up, down = _("Move step {number} up", number=number), _("Move step {number} down", number=number)
    tool("arrow_upward", up, lambda now: editing.moved(now, index, index - 1), number - 1, number > 1)
    tool("arrow_downward", down, lambda now: editing.moved(now, index, index + 1), number + 1, number < count)
    out = _("Remove step {number}", number=number)
    tool("delete", out, lambda now: editing.removed(now, index), min(number, count - 1), count > 1)


def _open(number: int | None) -> None:
    address.keep(step=number, editing=None, recipe=None, players=None)


def _edit(lesson: Lesson, edit: Callable[[Lesson], Lesson], then: int) -> None:
    Form(lesson).change(edit)
    _open(then)
