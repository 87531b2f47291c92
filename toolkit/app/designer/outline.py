"""The steps in order: open one, move it, remove it, add another."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from toolkit.app.designer.review import Review
from toolkit.app.kit import navigation, url
from toolkit.app.kit.text import md
from toolkit.app.lessons.shared import minutes, run_action
from toolkit.core.messages import _
from toolkit.lessons.designer import edits, history, keys
from toolkit.lessons.model import Lesson, Step

_WARNING = ":material/warning:"
_REMOVAL = "designer-removal"


@dataclass(frozen=True)
class _Removal:
    step: Step
    index: int
    after: Lesson


def show(lesson: Lesson, opened: int | None, review: Review) -> None:
    _step_button(md(_("About the lesson")), None, opened, bool(review.warnings(None)))
    for index, step in enumerate(lesson.steps):
        _undo_row(lesson, index)
        with _row(step.key):
            length = md(minutes(step.minutes)).replace(" ", "\N{NO-BREAK SPACE}")
            label = f"{index + 1}\\. {md(step.title)} · {length}"
            _step_button(label, index + 1, opened, review.has_problems(index))
            _step_tools(lesson, index)
    _undo_row(lesson, len(lesson.steps))
    total = sum(step.minutes for step in lesson.steps)
    st.caption(md(_("The steps take {total} min, out of {minutes} min.", total=total, minutes=lesson.minutes)))
    if len(lesson.steps) < edits.MAX_STEPS:
        after = opened or len(lesson.steps)
        former = lesson.steps[after - 1]
        step = replace(edits.new_step(former.recipes[-1:], former.players), key=keys.new_key())
        adding = (_insert, lesson.ref, step, after)
        st.button(md(_("Add a step")), icon=":material/add:", key="add-step", on_click=run_action, args=adding)
        navigation.link(
            "compare", _("Add a step from a comparison"), recipe=former.recipes[-1:], players=former.players
        )


def _step_button(label: str, number: int | None, opened: int | None, has_problems: bool) -> None:
    st.button(
        label,
        icon=_WARNING if has_problems else None,
        key=f"open-{number}",
        type="primary" if number == opened else "secondary",
        width="stretch",
        wrap=True,
        on_click=_open,
        args=(number,),
    )


def _row(key: str) -> DeltaGenerator:
    return st.container(horizontal=True, wrap=False, gap="xxsmall", vertical_alignment="center", key=f"row-{key}")


def _undo_row(lesson: Lesson, index: int) -> None:
    """An undo button in a removed step's row, so that a double tap does not delete the next step."""
    removal: _Removal | None = st.session_state.get(_REMOVAL)
    if removal and (removal.index, removal.after) == (index, lesson):
        with _row("removed"):
            label = md(_("Bring back “{title}”", title=removal.step.title))
            back = (_insert, lesson.ref, removal.step, index)
            st.button(label, icon=":material/undo:", key="bring-back", wrap=True, on_click=run_action, args=back)


def _step_tools(lesson: Lesson, index: int) -> None:
    count, number, step = len(lesson.steps), index + 1, lesson.steps[index]

    def tool(name: str, label: object, possible: bool, action: Callable[..., None], *more: object) -> None:
        look: dict[str, Any] = {"icon": f":material/{name}:", "key": f"tool-{name}-{step.key}", "type": "tertiary"}
        st.button(md(label), disabled=not possible, on_click=run_action, args=(action, lesson.ref, step, *more), **look)

    tool("arrow_upward", _("Move step {number} up", number=number), number > 1, _move, index - 1)
    tool("arrow_downward", _("Move step {number} down", number=number), number < count, _move, index + 1)
    tool("delete", _("Remove step {number}", number=number), count > 1, _remove)


def _open(number: int | None) -> None:
    url.update(step=number, editing=None, recipe=None, players=None)


# These callbacks are idempotent, so a double tap is harmless.
def _insert(ref: str, step: Step, index: int) -> None:
    def edit(now: Lesson) -> Lesson:
        return now if any(each.key == step.key for each in now.steps) else edits.insert_step(now, index, step)

    _open(keys.index_of(history.change(ref, edit).steps, step.key) + 1)


def _move(ref: str, step: Step, to: int) -> None:
    after = history.change(ref, lambda now: edits.move_step(now, keys.index_of(now.steps, step.key), to))
    _open(keys.index_of(after.steps, step.key) + 1)


def _remove(ref: str, step: Step) -> None:
    before = history.load(ref)
    if any(each.key == step.key for each in before.steps):
        index = keys.index_of(before.steps, step.key)
        after = history.change(ref, lambda now: edits.remove_step(now, keys.index_of(now.steps, step.key)))
        if after != before:
            st.session_state[_REMOVAL] = _Removal(before.steps[index], index, after)
        _open(min(index + 1, len(after.steps)))
