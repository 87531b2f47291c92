"""Compiles the engine on first use, with a progress bar."""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor, wait

from toolkit.cli.terminal import Terminal
from toolkit.core.messages import _


def prepare_engine(terminal: Terminal) -> None:
    from toolkit.engine import runner

    if runner.is_compiled():
        return
    terminal.note(_("Compiling the game engine. This happens only once, and can take a minute."), "")
    # In a thread of its own, because the compiler does not hear Ctrl-C.
    pool = ThreadPoolExecutor(1)
    compiling = pool.submit(runner.warm_up)
    pool.shutdown(wait=False)
    with terminal.progress(_("Compiling")):
        while not compiling.done():
            wait([compiling], timeout=0.1)
    compiling.result()
