"""The outcome of the last action, shown until the next one."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

import streamlit as st

from toolkit.app.kit.errors import show_error
from toolkit.app.kit.text import md
from toolkit.core.errors import RuleError
from toolkit.core.messages import Translatable, _

_KEY = "mine-notice"
_ACTION_COUNT = "mine-actions"
_MAX_MESSAGES = 10


@dataclass(frozen=True)
class Done:
    words: Translatable
    # A check, and the warning to show if it is true. It runs after all actions: a game may be uploaded before its deck.
    late_warning: tuple[Callable[[], bool], Translatable] | None = None


@dataclass
class _Notice:
    done: list[Translatable] = field(default_factory=list)
    warnings: list[Translatable] = field(default_factory=list)
    errors: list[RuleError] = field(default_factory=list)


def run_actions(*actions: Callable[[], Done | None]) -> None:
    """For a button's callback. One action's failure does not stop the next."""
    notice = st.session_state[_KEY] = _Notice()
    st.session_state[_ACTION_COUNT] = actions_so_far() + 1
    results = []
    for action in actions:
        try:
            results.append(action())
        except RuleError as error:
            notice.errors.append(error)
    for done in filter(None, results):
        if done.late_warning and done.late_warning[0]():
            notice.warnings.append(done.late_warning[1])
        else:
            notice.done.append(done.words)


def actions_so_far() -> int:
    """A counter for widget keys: a new key resets the widget after each action."""
    return int(st.session_state.get(_ACTION_COUNT, 0))


def forget_notice() -> None:
    st.session_state.pop(_KEY, None)


def show_notice() -> None:
    notice: _Notice = st.session_state.get(_KEY, _Notice())
    for error in notice.errors:
        show_error(error)
    for words in notice.warnings:
        st.warning(md(words))
    many = _("These {count} files are now in your rules.", count=len(notice.done))
    for words in notice.done if len(notice.done) <= _MAX_MESSAGES else [many]:
        st.success(md(words))
    if notice.done or notice.warnings or notice.errors:
        st.button(md(_("Close")), icon=":material/close:", type="tertiary", key="close-notice", on_click=forget_notice)
