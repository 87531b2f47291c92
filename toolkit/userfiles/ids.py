"""Makes ids that are valid file names on every system."""

from __future__ import annotations

import itertools
import re
import unicodedata
from collections.abc import Container

_MAX_LENGTH = 40
_LETTERS = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ı": "i", "ł": "l", "đ": "d"})
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def id_for(title: str, taken: Container[str] = ()) -> str:
    """Small ASCII letters, digits and hyphens, with a number after them if the id is taken."""
    letters = unicodedata.normalize("NFKD", title[: 10 * _MAX_LENGTH]).casefold().translate(_LETTERS)
    words = re.findall(r"[a-z0-9]+", "".join(c for c in letters if not unicodedata.combining(c)))
    stem = "-".join(words)
    if len(stem) > _MAX_LENGTH:
        stem = stem[: _MAX_LENGTH + 1].rpartition("-")[0] or stem[:_MAX_LENGTH]
    if not stem or _WINDOWS_DEVICE.fullmatch(stem):
        stem = f"{stem}-rule".lstrip("-")
    ids = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    return next(id for id in ids if id not in taken)
