"""Pages that follow the board, and change it."""

from __future__ import annotations

import time
from collections.abc import Callable

import streamlit as st

from toolkit.app.kit.errors import show_error
from toolkit.core.errors import RuleError

_ACTION_ERROR = "board-refusal"
_ERROR_SECONDS = 10
_POLL_SECONDS = 2


def run_action(change: Callable[..., object], *arguments: object) -> None:
    """For a callback. `show_refusal` says why, if it fails."""
    try:
        change(*arguments)
    except RuleError as error:
        st.session_state[_ACTION_ERROR] = error, time.monotonic()
    else:
        st.session_state.pop(_ACTION_ERROR, None)


def show_action_error() -> None:
    """It stays a while, because the page may run again by itself."""
    error, when = st.session_state.get(_ACTION_ERROR, (None, 0))
    with st.container(key="refusal"):
        if error and time.monotonic() - when < _ERROR_SECONDS:
            show_error(error)


def rerun_on_change(shown: object, read: Callable[[], object]) -> None:
    """Run the page again as soon as `read()` no longer gives what is shown."""
    drawn = time.monotonic()

    @st.fragment(run_every=_POLL_SECONDS)
    def glance() -> None:
        # It is also called as the page is drawn, and a busy class must not keep the page from ever finishing.
        if time.monotonic() - drawn < _POLL_SECONDS / 2:
            return
        try:
            changed = read() != shown
        except RuleError:
            changed = True
        if changed:
            st.rerun()

    with st.container(key="glance"):
        glance()
