"""What became of the last action. It stays in sight until the next one."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

import streamlit as st

from toolkit.app.kit.errors import show_error
from toolkit.app.kit.text import md
from toolkit.rules.errors import RuleError
from toolkit.rules.i18n import Translatable, _

_KEY = "mine-notice"
_DIALOGUES = "mine-actions"


@dataclass(frozen=True)
class Done:
    words: Translatable
    undo: Callable[[], Done] | None = None


@dataclass
class _Notice:
    done: list[Done] = field(default_factory=list)
    errors: list[RuleError] = field(default_factory=list)


def attempt(*actions: Callable[[], Done]) -> None:
    """For a button's callback. One action's failure does not stop the next."""
    notice = st.session_state[_KEY] = _Notice()
    st.session_state[_DIALOGUES] = actions_so_far() + 1
    for action in actions:
        try:
            notice.done.append(action())
        except RuleError as error:
            notice.errors.append(error)


def actions_so_far() -> int:
    """In a widget's key, this closes it and empties it after each action."""
    return int(st.session_state.get(_DIALOGUES, 0))


def show_notice() -> None:
    notice: _Notice = st.session_state.get(_KEY, _Notice())
    for error in notice.errors:
        show_error(error)
    for index, done in enumerate(notice.done):
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            st.success(md(done.words))
            if done.undo:
                undo = (done.undo,)
                st.button(md(_("Undo")), icon=":material/undo:", key=f"undo-{index}", on_click=attempt, args=undo)
    if notice.done or notice.errors:
        st.button(md(_("Close")), icon=":material/close:", type="tertiary", key="close-notice", on_click=attempt)
