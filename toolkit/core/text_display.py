"""Showing a user's text inside ours: isolating right-to-left scripts, and shortening long titles."""

from __future__ import annotations

import re
import unicodedata

LONGEST_SHOWN_TITLE = 120

_START, _END = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"
_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")
_ISOLATE = re.compile(f"{_START}[^\u202a-\u202e\u2066-\u2069]*{_END}")
_LEFTWARD = {"R", "AL", "AN"}


def isolated(text: str) -> str:
    """Right-to-left words are marked off, so that they do not reorder the numbers and names beside them."""
    if text.isascii():
        return text
    return "\n".join(map(_isolated_line, text.split("\n")))


def shortened(text: str, most: int = LONGEST_SHOWN_TITLE) -> str:
    """Cut after a whole word, if one ends near the limit."""
    if len(text) <= most:
        return text
    space = text.rfind(" ", most * 3 // 4, most)
    return text[: space if space > 0 else most - 1].rstrip() + "…"


def _isolated_line(line: str) -> str:
    loose = _ISOLATE.sub("", line)
    if not (_CONTROLS.search(loose) or _runs_leftward(loose)):
        return line
    plain = _CONTROLS.sub("", line)
    return f"{_START}{plain}{_END}" if _runs_leftward(plain) else plain


def _runs_leftward(text: str) -> bool:
    return any(unicodedata.bidirectional(character) in _LEFTWARD for character in text)
