"""Streamlit's server, kept off the internet and tied to the process that started it.

`toolkit.server` runs this file with the arguments of `streamlit run`. It reads one line from our standard
output when we are ready, and holds our standard input open for as long as it wants us: the system closes that pipe
however it ends, so no server is ever left behind.
"""

from __future__ import annotations

import json
import os
import signal
import sys
import threading
import time

from streamlit import net_util, runtime
from streamlit.web import cli

from toolkit.server.streamlit_process import downloads, timers

_SECONDS_TO_STOP = 2


def _stop_with_parent(parent_pipe: int) -> None:
    os.read(parent_pipe, 1)
    os.kill(os.getpid(), signal.SIGTERM)
    # A page in the middle of a long calculation must not keep the server alive.
    time.sleep(_SECONDS_TO_STOP)
    os._exit(1)


def _report_when_ready(report: int) -> None:
    # The runtime starts only once the port is ours.
    while not runtime.exists() or runtime.get_instance().state is runtime.RuntimeState.INITIAL:
        time.sleep(0.02)
    said: dict[str, str] = {}
    try:
        if os.environ.get("CARDLAB_CLASSROOM") == "1":
            said = _open_class_board()
    finally:
        os.write(report, f"{json.dumps(said)}\n".encode())


def _open_class_board() -> dict[str, str]:
    """Start the pupils' server. This cannot be left to a page, since none runs until a browser connects."""
    from toolkit.classroom import Board
    from toolkit.core.errors import RuleError
    from toolkit.core.languages import DEFAULT_LANGUAGE
    from toolkit.server import pupil_server

    board, lang = Board(), os.environ.get("CARDLAB_TERMINAL_LANG", DEFAULT_LANGUAGE)
    try:
        return {"pupils": pupil_server.join_url(pupil_server.start(board), board.entries().code, lang)}
    except RuleError as error:
        return {"problem": error.render(lang)}


def main() -> None:
    # The pipes leave the standard streams: on Windows, a pending read of standard input blocks the loading of NumPy.
    parent_pipe, report = os.dup(0), os.dup(1)
    nothing = os.open(os.devnull, os.O_RDWR)
    os.dup2(nothing, 0)
    os.dup2(nothing, 1)
    threading.Thread(target=_stop_with_parent, args=(parent_pipe,), daemon=True).start()
    threading.Thread(target=_report_when_ready, args=(report,), daemon=True).start()

    # To judge a handshake from another origin, Streamlit would ask outside hosts for this machine's addresses.
    for lookup in ("get_external_ip", "get_internal_ip"):
        setattr(net_util, lookup, lambda: None)

    downloads.install()
    timers.install()
    cli.main(["run", *sys.argv[1:]], prog_name="streamlit")


if __name__ == "__main__":
    main()
