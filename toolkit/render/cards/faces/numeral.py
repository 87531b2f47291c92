"""A number or a calculation, written large."""

from __future__ import annotations

from toolkit.render.cards.face import Subject
from toolkit.render.cards.lettering import Writing, write_label
from toolkit.render.cards.svg import ROOM

_LARGEST = 116
_SMALLEST_ON_ONE_LINE = 36
_WIDTH, _HEIGHT = ROOM[0] - 16, 180


def draw(subject: Subject) -> str:
    writing = write_label(subject.label, subject.lang)
    if _size(writing) < _SMALLEST_ON_ONE_LINE:
        writing = write_label(subject.label, subject.lang, folded=True)
    return writing.fitted(0, 8, _size(writing), _WIDTH, subject.paint.dark)


def describe(subject: Subject) -> None:
    """The card's name says it all."""


def _size(writing: Writing) -> float:
    return 32 * writing.scale_for(_LARGEST, _WIDTH, _HEIGHT)
