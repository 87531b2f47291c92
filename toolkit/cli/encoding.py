"""Removes control characters, and replaces characters that the terminal's encoding lacks."""

from __future__ import annotations

import codecs
import io
import re
import unicodedata
from typing import TextIO

# Controls but the line break, halves of characters, and the marks that reorder a line.
_UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\u2028\u2029\u202a-\u202e\u2066\u2067]")
# A closed isolate reorders nothing outside itself, so it stays: `display` puts right-to-left words in one.
_ISOLATES = re.compile("(\u2068[^\u2068\u2069\n]*\u2069)|[\u2068\u2069]")
_LOOKALIKES = str.maketrans(
    "‘’“”«»–—−×÷⁄·•■▓░─━↑↓→✓✗≈♠♥♦♣",
    '\'\'""""---x//--#=.--^v>+x~SHDC',
    "\u2068\u2069",
)
_HANDLER = "cardlab-lookalike"


def strip_controls(text: str) -> str:
    return _ISOLATES.sub(lambda found: found[1] or " ", _UNSAFE.sub(" ", text))


def use_lookalikes(stream: TextIO) -> None:
    """From now on, a character that the stream's encoding lacks is written as the nearest that it has."""
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(errors=_HANDLER)


def _lookalike(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    apart = unicodedata.normalize("NFKD", error.object[error.start : error.end].replace("œ", "oe"))
    bare = "".join(character for character in apart if not unicodedata.combining(character))
    return bare.translate(_LOOKALIKES).encode("ascii", "replace").decode(), error.end


codecs.register_error(_HANDLER, _lookalike)
