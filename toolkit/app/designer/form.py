"""Form fields bound to a saved lesson. Each change is saved at once."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import streamlit as st

from toolkit.app.kit import screen
from toolkit.app.kit.language import lang
from toolkit.app.kit.text import md, t
from toolkit.app.kit.widgets import bound, choose
from toolkit.app.lessons.shared import run_action
from toolkit.core.messages import _
from toolkit.lessons.designer import edits, history, keys
from toolkit.lessons.model import Lesson, Step

MAX_MINUTES = 600

_MAX_LINE_LENGTH, _MAX_TEXT_LENGTH = 200, 2000


@dataclass(frozen=True)
class Form:
    """The fields of a lesson, or of one of its steps. Each is named as in `Lesson` or `Step`."""

    lesson: Lesson
    index: int | None = None

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.index or 0]

    def value(self, name: str) -> Any:
        return getattr(self.lesson if self.index is None else self.step, name)

    def key(self, name: str) -> str:
        return f"{name}-{self.lesson.id}-{None if self.index is None else self.step.key}"

    def change(self, edit: Callable[[Lesson], Lesson]) -> None:
        run_action(history.change, self.lesson.ref, edit)

    def change_step(self, edit: Callable[[Step], Step]) -> None:
        """Edit the step as it is on disk: another field may have been saved since the page was drawn."""
        self.change(lambda now: edits.with_step(now, self.index_in(now), edit))

    def index_in(self, now: Lesson) -> int:
        """Steps may have been moved or removed since the page was drawn, here or in another window."""
        return keys.index_of(now.steps, self.step.key)

    def set(self, **values: Any) -> None:
        if self.index is None:
            self.change(lambda now: replace(now, **values))
        else:
            self.change_step(lambda step: replace(step, **values))

    def bound(self, name: str, shown: object, read: Callable[[Any], object] = lambda new: new) -> dict[str, Any]:
        return bound(self.key(name), shown, lambda new: self.set(**{name: read(new)}))

    def title(self) -> None:
        """The title field. Clearing it restores the former title."""
        title = self.value("title")
        text_line(
            _("Title"),
            t(title),
            lambda new: self.set(title=edits.user_text(new, lang()) or title),
            key=self.key("title"),
        )

    def text(self, label: object, name: str) -> None:
        words = t(self.value(name))
        text_box(label, words, lambda new: self.set(**{name: edits.user_text(new, lang())}), key=self.key(name))

    def lines(self, label: object, name: str) -> None:
        """A text area with one item on each line. Unchanged lines keep their translations."""
        known = {" ".join(t(words).split()): words for words in self.value(name)}

        def changed(text: str) -> None:
            lines = filter(None, map(str.strip, text.splitlines()))
            self.set(**{name: tuple(known.get(line) or edits.user_text(line, lang()) for line in lines)})

        text_box(label, "\n".join(known), changed, key=self.key(name))

    def minutes(self) -> None:
        state = self.bound("minutes", self.value("minutes"))
        st.number_input(md(_("Minutes")), 1, MAX_MINUTES, width=round(160 * screen.scale()), **state)

    def choice(self, label: object, name: str, options: Mapping[Any, object]) -> None:
        """The option "" stands for none."""
        choose(label, options, self.value(name) or "", lambda new: self.set(**{name: new or None}), key=self.key(name))


def key_for(name: str, item: object) -> str:
    """A widget key made from an item's value, so that it survives reordering."""
    return f"{name}-{hashlib.sha256(repr(item).encode()).hexdigest()[:12]}"


def _typed_field(key: str, words: str, changed: Callable[[str], object]) -> dict[str, Any]:
    """Like `bound`, but a rerun does not erase what is being typed.

    If the text was changed elsewhere, as by undo, the field gets a new key.
    """
    counter = f"{key}-{lang()}-fields"
    if st.session_state.get(f"{counter}-{st.session_state.setdefault(counter, 0)}", words).split() != words.split():
        st.session_state[counter] += 1
    own = f"{counter}-{st.session_state[counter]}"
    return {"value": words, "key": own, "on_change": lambda: changed(st.session_state[own])}


def text_line(label: object, words: str, changed: Callable[[str], object], *, key: str, **more: Any) -> None:
    st.text_input(md(label), max_chars=max(_MAX_LINE_LENGTH, len(words)), **_typed_field(key, words, changed), **more)


def text_box(label: object, words: str, changed: Callable[[str], object], *, key: str) -> None:
    st.text_area(
        md(label), height="content", max_chars=max(_MAX_TEXT_LENGTH, len(words)), **_typed_field(key, words, changed)
    )


def multiselect(
    label: object,
    options: Mapping[str, object],
    chosen: Sequence[str],
    changed: Callable[[tuple[str, ...]], object],
    *,
    key: str,
    most: int | None = None,
) -> None:
    """Keeps the order of picking. Values that are already chosen are always offered."""
    words = {name: name for name in chosen} | {name: t(said) for name, said in options.items()}
    state = bound(key, list(chosen), lambda new: changed(tuple(new)))
    look: dict[str, Any] = {"placeholder": t(_("Choose from the list")), "select_all": False, "wrap": True}
    st.multiselect(md(label), list(words), format_func=words.__getitem__, max_selections=most, **look, **state)
