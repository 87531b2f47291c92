"""A progress bar and a Stop button for pages whose games turn out to be slow."""

from __future__ import annotations

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from toolkit.app.kit import jobs
from toolkit.app.kit.text import md
from toolkit.core.messages import _
from toolkit.engine.budget import Interrupted, watched

_STOPPED = "kit-stopped"
_POLL_SECONDS = 0.2
_WAIT_SECONDS = 1.5


@contextmanager
def interruptible() -> Iterator[None]:
    """Wrap a page's run, so that slow games show a bar, and stop on a rerun or on request.

    `Interrupted` ends the page silently, so whoever raises it must first show why.
    """
    wait = _ProgressBar()
    with jobs.cancel_unrequested(), suppress(Interrupted), watched(wait.poll):
        yield
    wait.clear()
    st.session_state.pop(_STOPPED, None)


class _ProgressBar:
    def __init__(self) -> None:
        self._since: float | None = None
        self._last_poll = 0.0
        self._said_stopped = False
        self._place: DeltaGenerator | None = None
        self._bar: DeltaGenerator | None = None

    def poll(self, share_done: float | None) -> None:
        now = time.monotonic()
        if self._since is None:
            self._since = self._last_poll = now
        if now - self._last_poll < _POLL_SECONDS:
            return
        self._last_poll = now
        # Streamlit ends a run that a tap or a reload has outdated, but only when the run touches it, as here.
        if st.session_state.get(_STOPPED):
            if not self._said_stopped:  # a page may catch the interruption, and go on to other games
                jobs.show_stopped("again-page")
            self._said_stopped = True
            raise Interrupted
        if now - self._since >= _WAIT_SECONDS:
            self._bar = self._bar or self._show_stop()
            self._bar.progress(share_done or 0.0, jobs.progress_label(_("The robots are playing..."), self._since))

    def clear(self) -> None:
        if self._place:
            self._place.empty()

    def _show_stop(self) -> DeltaGenerator:
        """Show the Stop button, and return the placeholder for the bar."""
        self._place = st.empty()
        row = self._place.container(horizontal=True, vertical_alignment="center", wrap=False)
        bar = row.empty()
        row.button(md(_("Stop here")), key="stop-page", on_click=lambda: st.session_state.update({_STOPPED: True}))
        return bar
