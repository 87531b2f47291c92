"""Long work in a thread, so that the page stays alive. A visitor has at most one job of each name."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

import streamlit as st

from toolkit.app.kit.text import md
from toolkit.rules.i18n import _

Result = TypeVar("Result")

_KEY = "kit-jobs"
_GLANCE_SECONDS = 0.5
_UNWATCHED_SECONDS = 3


@dataclass
class Job(Generic[Result]):
    key: object
    future: Future[Result] = field(default_factory=Future)
    stop: threading.Event = field(default_factory=threading.Event)
    share_done: float = 0.0
    while_watched: bool = False
    last_seen: float = field(default_factory=time.monotonic)

    def report(self, done: int, wanted: int) -> None:
        self.share_done = min(done / max(wanted, 1), 1.0)
        if self.while_watched and time.monotonic() - self.last_seen > _UNWATCHED_SECONDS:
            self.stop.set()


def job(name: str, key: object, work: Callable[..., Result], *, while_watched: bool = False) -> Job[Result]:
    """The job with this key, started if need be as `work(progress=..., stop=...)`, which must not touch Streamlit.

    Give the work a time limit: it goes on when its visitor leaves, unless it is to run only `while_watched`.
    """
    jobs = _jobs()
    if name not in jobs or jobs[name].key != key:
        cancel(name)
        jobs[name] = Job(key, while_watched=while_watched)
        threading.Thread(target=_run, args=(jobs[name], work), name=f"cardlab-{name}", daemon=True).start()
    return jobs[name]


def cancel(name: str) -> None:
    if former := _jobs().pop(name, None):
        former.stop.set()


def result_of(running: Job[Result], doing: object, patience: float = 0.0) -> Result | None:
    """The result, or else None and a progress bar. The page runs again when the job is done."""
    if wait([running.future], patience).done:
        return running.future.result()
    _watch(running, doing)
    return None


@st.fragment(run_every=_GLANCE_SECONDS)
def _watch(running: Job[Any], doing: object) -> None:
    running.last_seen = time.monotonic()
    if running.future.done():
        st.rerun()
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        st.progress(running.share_done, md(doing))
        st.button(md(_("Stop here")), key=f"stop-{id(running)}", on_click=running.stop.set)


def _jobs() -> dict[str, Job[Any]]:
    jobs: dict[str, Job[Any]] = st.session_state.setdefault(_KEY, {})
    return jobs


def _run(running: Job[Result], work: Callable[..., Result]) -> None:
    try:
        running.future.set_result(work(progress=running.report, stop=running.stop))
    except Exception as error:  # noqa: BLE001 - the page that asks for the result raises it
        running.future.set_exception(error)
