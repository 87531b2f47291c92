"""The language to speak."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterator

from toolkit.core.messages import DEFAULT_LANGUAGE, LANGUAGES

_VARIABLES = ("CARDLAB_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
_OTHER_NAMES = {"anglais": "en", "inglese": "en", "french": "fr", "francais": "fr", "francese": "fr"}
_OTHER_NAMES |= {"italian": "it", "italien": "it"}


def language_named(written: str) -> str | None:
    """From `fr`, `fr_CA`, `French` or `Français`."""
    names = {name.lower(): code for code, own in LANGUAGES.items() for name in (code, own)} | _OTHER_NAMES
    return names.get(re.split(r"[-_.]", written.strip().lower())[0])


def usual_language() -> str:
    wish = next(filter(None, _wishes()), "")[:2].lower()
    return wish if wish in LANGUAGES else DEFAULT_LANGUAGE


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
