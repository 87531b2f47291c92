"""Starts and stops the pupils' server, a child process of the teacher's server."""

from __future__ import annotations

import os
import threading
from pathlib import Path
from urllib.parse import urlencode

from toolkit.classroom.board import Board
from toolkit.classroom.database import Database
from toolkit.core.errors import RuleError
from toolkit.core.messages import _
from toolkit.server import APP_FOLDER, Server, network, ports, serve

SCRIPT = APP_FOLDER / "tablets.py"
NO_NETWORK = _("This computer is not on a network, so tablets cannot reach it.")

_DATABASE = "CARDLAB_CLASS_FILE"
_lock = threading.Lock()
_servers: list[Server] = []


def server() -> Server | None:
    return next((each for each in _servers if each.running), None)


def start(board: Board, address: str | None = None) -> Server:
    """Serve the pupils' pages on one of this machine's addresses, by default the likeliest."""
    addresses = network.local_addresses()
    address = address or next(iter(addresses), None)
    if address is None or address not in addresses or not ports.is_free(address, 0):
        raise RuleError(
            "no-network", NO_NETWORK, _("Connect it to the tablets’ Wi-Fi, or let the tables take turns on it.")
        )
    board.open()
    with _lock:
        running = server()
        if running is None or running.host != address:
            _stop()
            running = serve(SCRIPT, address=address, hosts=[address], environment=_environment(board.database))
            _servers.append(running)
        return running


def stop() -> None:
    with _lock:
        _stop()


def join_url(running: Server, code: str, lang: str) -> str:
    """The URL that the QR code carries."""
    return f"{running.url}/?{urlencode({'code': code, 'lang': lang})}"


def served_database() -> Database:
    """In the pupils' server, the class that it was started for."""
    return Database(Path(os.environ[_DATABASE]))


def _stop() -> None:
    while _servers:
        _servers.pop().stop()


def _environment(database: Database) -> dict[str, str]:
    # CARDLAB_HOME points below a file, so it cannot exist: the pupils' pages can neither read nor write saved rules.
    path = database.path.absolute()
    return {_DATABASE: str(path), "CARDLAB_HOME": str(path / "no-home"), "CARDLAB_CLASSROOM": ""}
