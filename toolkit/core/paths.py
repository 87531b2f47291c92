"""Where the shipped files and the user's own files are."""

from __future__ import annotations

import functools
import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parents[1]


@functools.cache
def shipped(folder: str) -> Path:
    """`variants`, `lessons` or `schemas`: inside the package in a wheel, beside it in a checkout."""
    packaged = _PACKAGE / "data" / folder
    return packaged if packaged.is_dir() else _PACKAGE.parent / folder


def home() -> Path:
    """The folder for the user's own files. It may not exist yet."""
    chosen = os.environ.get("CARDLAB_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("cardlab", appauthor=False)


def cache() -> Path:
    """The folder for what can be recomputed. It may not exist yet."""
    chosen = os.environ.get("CARDLAB_CACHE")
    return Path(chosen).expanduser() if chosen else platformdirs.user_cache_path("cardlab", appauthor=False)


def saved_rules() -> Path:
    """The folder where the rule `my:ID` is the file `ID.yaml`."""
    return home() / "rules"
