"""Counters in equal rows: `7×8` is 7 rows of 8, and a number is as near a square as it can be."""

from __future__ import annotations

import math

from toolkit.core.messages import Translatable, _, ngettext
from toolkit.render.cards.face import Subject
from toolkit.render.cards.svg import ROOM, counter, painted
from toolkit.rules.cards.faces import LONGEST_SIDE
from toolkit.rules.cards.labels import Label

_WIDEST_PITCH = 50
_AFTER_FIVE = 0.35  # a wider space, so that the eye need not count


def draw(subject: Subject) -> str:
    rows, columns, rest = _shape(subject.label)
    # One size for the deck, so that the larger product covers more.
    pitch = min(_pitch(*_shape(peer)) for peer in subject.peers)
    wide, high = _offset(columns - 1), _offset(rows - (not rest))
    places = (divmod(at, columns) for at in range(rows * columns + rest))
    counters = (
        counter((_offset(column) - wide / 2) * pitch, (_offset(row) - high / 2) * pitch, pitch * 0.37)
        for row, column in places
    )
    return painted("".join(counters), subject.paint.fill, subject.paint.dark, min(2.5, pitch / 12))


def describe(subject: Subject) -> Translatable:
    rows, columns, rest = _shape(subject.label)
    if not rows * columns:
        return _("no counters")
    row = ngettext("{count} counter", "{count} counters", columns)
    full = ngettext("{count} row of {counters}", "{count} rows of {counters}", rows, counters=row)
    return _("{bundles}, and {number} more", bundles=full, number=rest) if rest else full


def _shape(label: Label) -> tuple[int, int, int]:
    """Its full rows, their length, and what is left for a last row."""
    if label.kind == "calculation":
        return int(label.numbers[0]), int(label.numbers[1]), 0
    value = int(label.value)
    rows = max((size for size in range(1, math.isqrt(value) + 1) if value % size == 0), default=1)
    if value // rows <= LONGEST_SIDE and not (rows == 1 and value > 10):
        return rows, value // rows, 0
    return value // 10, 10, value % 10


def _offset(place: int) -> float:
    return place + place // 5 * _AFTER_FIVE


def _pitch(rows: int, columns: int, rest: int) -> float:
    wide, high = _offset(max(columns - 1, 0)) + 1, _offset(max(rows - (not rest), 0)) + 1
    return min(_WIDEST_PITCH, (ROOM[0] + 4) / wide, ROOM[1] / high)
