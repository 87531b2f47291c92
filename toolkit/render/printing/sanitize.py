"""Makes users' text safe to typeset."""

from __future__ import annotations

import re
import unicodedata
from itertools import islice

from toolkit.core.text_display import isolated

_PASSAGE = re.compile("\N{FIRST STRONG ISOLATE}([^\N{POP DIRECTIONAL ISOLATE}]*)\N{POP DIRECTIONAL ISOLATE}")
_SYMBOL = re.compile("[\u2600-\u27bf\u20e3\U0001f000-\U0001faff]")
_EMOJI_MARKS = re.compile("[\ufe0f\u200d]")
_MAX_REPLACED = 200  # typst gives up after some 500 replacements in a paragraph


def printable(text: str) -> str:
    """Remove control characters and surrogates, and give each isolated passage an explicit direction."""
    text = "".join(" " if unicodedata.category(c) in ("Cc", "Cs") and c != "\n" else c for c in text.strip())
    if extra := next(islice(_SYMBOL.finditer(text), _MAX_REPLACED, None), None):
        text = text[: extra.start()] + _SYMBOL.sub("★", _EMOJI_MARKS.sub("", text[extra.start() :]))
    return _PASSAGE.sub(_with_direction, isolated(text), count=_MAX_REPLACED)


def _with_direction(passage: re.Match[str]) -> str:
    """Use the direction of the passage's first letter."""
    first = next((kind for kind in map(unicodedata.bidirectional, passage[1]) if kind in ("L", "R", "AL")), "L")
    start = "\N{LEFT-TO-RIGHT ISOLATE}" if first == "L" else "\N{RIGHT-TO-LEFT ISOLATE}"
    return f"{start}{passage[1]}\N{POP DIRECTIONAL ISOLATE}"
