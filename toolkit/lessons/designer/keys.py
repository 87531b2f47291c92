"""Stable keys for steps and questions, so that an action still hits the right one after they are reordered."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from toolkit.core.errors import RuleError
from toolkit.core.messages import _
from toolkit.lessons.model import Lesson, Question, Step

Item = TypeVar("Item", Step, Question)


def with_keys(lesson: Lesson, known: Lesson | None) -> Lesson:
    """Copy the keys from the matching steps and questions of `known`. Without it, number them."""
    steps = _match_keys(lesson.steps, known.steps if known else None, lambda step: step.title)
    sheets = {step.key: step.worksheet for step in known.steps} if known else {}
    questions = (_match_keys(step.worksheet, sheets.get(step.key), lambda question: question.ask) for step in steps)
    return replace(lesson, steps=tuple(replace(s, worksheet=q) for s, q in zip(steps, questions, strict=True)))


def new_key() -> str:
    return secrets.token_hex(4)


def index_of(items: Sequence[Item], key: str) -> int:
    for index, item in enumerate(items):
        if item.key == key:
            return index
    raise RuleError("removed", _("That part of the lesson has been removed, so this change was not made."))


def without(items: Sequence[Item], key: str) -> tuple[Item, ...]:
    return tuple(item for item in items if item.key != key)


def _match_keys(
    items: Sequence[Item], known: Sequence[Item] | None, name: Callable[[Item], object]
) -> tuple[Item, ...]:
    if known is None:
        return tuple(replace(item, key=str(number)) for number, item in enumerate(items, 1))
    free, found = list(known), []
    for item in items:
        alike = [at for at, other in enumerate(free) if name(other) == name(item)]
        at = min(alike, key=lambda at: free[at] != item, default=None)
        found.append(replace(item, key=(at is not None and free.pop(at).key) or new_key()))
    return tuple(found)
