"""A number written in words."""

from __future__ import annotations

import re

from toolkit.core.messages import Translatable, _
from toolkit.render.cards.face import Subject
from toolkit.render.cards.faces import numeral
from toolkit.render.cards.lettering import stacked, write
from toolkit.render.cards.number_words import SOFT_HYPHEN, in_words
from toolkit.render.cards.svg import ROOM

_SIZES = range(52, 11, -2)
_SMALLEST_UNBROKEN = 24  # a word that would be smaller is broken
_LEADING = 22
_WIDTH = ROOM[0] - 10


def draw(subject: Subject) -> str:
    words = in_words(subject.label, subject.lang)
    if words is None:
        return numeral.draw(subject)
    for size in _SIZES:
        scale = size / 32
        lines = _lines(words if size < _SMALLEST_UNBROKEN else words.replace(SOFT_HYPHEN, ""), _WIDTH / scale)
        writing = stacked([write(line) for line in lines], _LEADING)
        if writing.width * scale <= _WIDTH and writing.height * scale <= ROOM[1] - 60:
            break
    return writing.at(0, -4, writing.scale_for(size, _WIDTH, ROOM[1]), subject.paint.dark, 4.2)


def describe(subject: Subject) -> Translatable | None:
    words = in_words(subject.label, subject.lang)
    return _("written “{words}”", words=words.replace(SOFT_HYPHEN, "")) if words else None


def _lines(words: str, width: float) -> list[str]:
    def shown(line: str) -> str:
        return re.sub(f"{SOFT_HYPHEN}$", "-", line).replace(SOFT_HYPHEN, "").strip()

    lines: list[str] = []
    # Italian elides a vowel in "cent-otto", which is no place to break.
    for piece in re.split(f"(?<=[ -])|(?<=[^t]{SOFT_HYPHEN})|(?<=t{SOFT_HYPHEN})(?![aeiou])", words):
        if lines and write(shown(lines[-1] + piece)).width <= width:
            lines[-1] += piece
        else:
            lines.append(piece)
    return [shown(line) for line in lines]
