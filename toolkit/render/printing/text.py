"""Anyone's words, made safe to set beside other words."""

from __future__ import annotations

import re
import unicodedata
from itertools import islice

_ISOLATE, _END_OF_ISOLATE = "\N{RIGHT-TO-LEFT ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"
_DIRECTION_CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
# Over the classes of `_class_of`: from a right-to-left letter to the last that follows with no break, then any number.
_RUN = re.compile(r"R(?:[R0 .]*R)?(?: ?0+)?")
_SYMBOL = re.compile("[\u2600-\u27bf\u20e3\U0001f000-\U0001faff]")
_EMOJI_MARKS = re.compile("[\ufe0f\u200d]")
_MOST_REPLACED = 200  # of each kind: typst gives up after some 500 replacements in a paragraph
_BREAKS = '“”«»"()·\n'
_SEPARATOR = re.compile(r"(?<= )[+=](?= )")


def printable(text: str) -> str:
    """Without control characters or halves of a character, and with each right-to-left passage kept to itself."""
    text = _DIRECTION_CONTROLS.sub("", text).strip()
    text = "".join(" " if unicodedata.category(c) in ("Cc", "Cs") and c != "\n" else c for c in text)
    if text.isascii():
        return text
    if extra := next(islice(_SYMBOL.finditer(text), _MOST_REPLACED, None), None):
        text = text[: extra.start()] + _SYMBOL.sub("★", _EMOJI_MARKS.sub("", text[extra.start() :]))
    classes = "".join(map(_class_of, _SEPARATOR.sub("·", text)))
    pieces, done = [], 0
    for run in islice(_RUN.finditer(classes), _MOST_REPLACED):
        pieces += [text[done : run.start()], _ISOLATE, text[run.start() : run.end()], _END_OF_ISOLATE]
        done = run.end()
    return "".join(pieces) + text[done:]


def _class_of(character: str) -> str:
    """R for right to left, 0 for a digit, L for what ends a passage, a space or a dot for what may be inside one."""
    direction = unicodedata.bidirectional(character)
    if direction == "L" or character in _BREAKS:
        return "L"
    # The vowel marks of Hebrew and Arabic stay with their letter.
    if direction in ("R", "AL") or (direction == "NSM" and "\u0590" <= character <= "\u08ff"):
        return "R"
    return {"EN": "0", "AN": "0", "WS": " "}.get(direction, ".")
