"""The language to speak."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator

from toolkit.core.languages import DEFAULT_LANGUAGE, language_of

_VARIABLES = ("CARDLAB_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def usual_language() -> str:
    return language_of(next(filter(None, _wishes()), "")) or DEFAULT_LANGUAGE


def _wishes() -> Iterator[str | None]:
    yield from map(os.environ.get, _VARIABLES)
    if sys.platform == "win32":
        import ctypes
        import locale

        yield locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage())
    elif sys.platform == "darwin":
        import subprocess
        from contextlib import suppress

        with suppress(OSError, subprocess.SubprocessError):
            yield subprocess.check_output(["defaults", "read", "-g", "AppleLocale"], text=True, timeout=2)
