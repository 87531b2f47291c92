"""The `cardlab` command."""

from __future__ import annotations

import os
import sys
from contextlib import suppress

INTERRUPTED = 130


def main() -> int:
    try:
        from toolkit.cli.registry import app

        app(prog_name="cardlab")
        status = 0
    except KeyboardInterrupt:
        status = INTERRUPTED
    except SystemExit as stop:
        status = int(stop.code or 0)
    if status == INTERRUPTED:
        with suppress(OSError, AttributeError):
            sys.stdout.flush()
        os._exit(status)  # without waiting for the threads that are compiling or playing
    return status
