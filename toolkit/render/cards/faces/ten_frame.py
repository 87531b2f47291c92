"""Counters in frames of two rows of five, filled as one reads."""

from __future__ import annotations

from toolkit.core.messages import Translatable, _, ngettext
from toolkit.render.cards.face import Subject
from toolkit.render.cards.svg import INK, PAPER, counter, painted, rect

_WIDE, _HIGH = 39, 46  # a box
_BETWEEN = 26


def draw(subject: Subject) -> str:
    value, paint = int(subject.label.value), subject.paint
    frames = 2 if value > 10 else 1
    left, drawing = -2.5 * _WIDE, ""
    for frame in range(frames):
        top = (frame - (frames - 1) / 2) * (2 * _HIGH + _BETWEEN) - _HIGH
        walls = "".join(f"M{left + column * _WIDE} {top}v{2 * _HIGH}" for column in range(1, 5))
        drawing += painted(rect(left, top, 5 * _WIDE, 2 * _HIGH), PAPER, INK, 3.5)
        drawing += painted(f'<path d="{walls}M{left} {top + _HIGH}h{5 * _WIDE}"/>', "none", INK, 2)
        places = (divmod(place, 5) for place in range(min(10, value - 10 * frame)))
        counters = (counter(left + (column + 0.5) * _WIDE, top + (row + 0.5) * _HIGH, 14.5) for row, column in places)
        drawing += painted("".join(counters), paint.fill, paint.dark)
    return drawing


def describe(subject: Subject) -> Translatable:
    value = int(subject.label.value)
    if value > 10:
        return ngettext(
            "a full ten-frame, and {count} counter in another",
            "a full ten-frame, and {count} counters in another",
            value - 10,
        )
    if not value:
        return _("an empty ten-frame")
    return ngettext("a ten-frame with {count} counter", "a ten-frame with {count} counters", value)
