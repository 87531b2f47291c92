"""Which port to listen on."""

from __future__ import annotations

import os
import socket

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8501
HIGHEST_PORT = 65535
_PORTS_TRIED = 50


def is_free(address: str, port: int) -> bool:
    try:
        _bind(address, port)
    except OSError:
        return False
    return True


def next_free(address: str) -> int:
    """The usual port if possible, so that bookmarks keep working; at worst, any that the system offers."""
    nearby = range(USUAL_PORT, USUAL_PORT + _PORTS_TRIED)
    return next((port for port in nearby if is_free(address, port)), None) or any_free(address)


def any_free(address: str) -> int:
    return _bind(address, 0)


def _bind(address: str, port: int) -> int:
    with socket.socket() as probe:
        # As the server does, so that a port just given up counts as free. On Windows it would share a busy one.
        if os.name != "nt":
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        probe.bind((address, port))
        return int(probe.getsockname()[1])
