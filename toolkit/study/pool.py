"""The thread pool that all callers share. The machine releases the GIL, so they run side by side.

They are daemons, unlike those of ThreadPoolExecutor, so that a slow game never holds up Ctrl-C.
"""

from __future__ import annotations

import functools
import os
import queue
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

Done = TypeVar("Done")
_Jobs = queue.SimpleQueue[tuple[Future[Any], Callable[[], Any]]]


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def size() -> int:
    """More threads than cores, so that one caller's slow games cannot hold them all."""
    return 2 * cores() + 1


def submit(job: Callable[[], Done]) -> Future[Done]:
    """Jobs start in the order in which they came, so callers who keep a few short ones waiting take turns."""
    future: Future[Done] = Future()
    with _starting:
        jobs = _jobs_of(os.getpid())
    jobs.put((future, job))
    return future


_starting = threading.Lock()


@functools.cache
def _jobs_of(_process: int) -> _Jobs:
    """A forked process inherits no threads, and starts its own."""
    jobs: _Jobs = queue.SimpleQueue()
    for number in range(size()):
        threading.Thread(target=_serve, args=(jobs,), name=f"cardlab-games-{number}", daemon=True).start()
    return jobs


def _serve(jobs: _Jobs) -> None:
    while True:
        _run(*jobs.get())


def _run(future: Future[Any], job: Callable[[], Any]) -> None:
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(job())
        except BaseException as error:  # noqa: BLE001 - whoever waits for the result raises it
            future.set_exception(error)
