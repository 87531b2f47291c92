"""Tally marks, in bundles of five, ten to a row."""

from __future__ import annotations

import math

from toolkit.core.messages import Translatable, _, ngettext
from toolkit.render.cards.face import Subject
from toolkit.render.cards.svg import ROOM, painted

_PITCH, _BUNDLE = 19, 101


def draw(subject: Subject) -> str:
    value = int(subject.label.value)
    rows = max(1, math.ceil(max(peer.value for peer in subject.peers) / 10))
    step = min(124, (ROOM[1] - 4) / rows)
    height, marks = step * 0.72, ""
    widest = min(value, 10)
    # The upright marks of the longest row are centred.
    left = -(_BUNDLE * (widest > 5) + _PITCH * min(3, (widest - 1) % 5)) / 2
    for mark in range(value):
        row, bundle, place = mark // 10, mark // 5 % 2, mark % 5
        x, top = left + bundle * _BUNDLE, (row - (math.ceil(value / 10) - 1) / 2) * step - height / 2
        if place < 4:
            path = f"M{x + place * _PITCH:.1f} {top:.1f}v{height:.1f}"
        else:
            path = f"M{x - 11:.1f} {top + height * 0.8:.1f}l{3 * _PITCH + 22} {-height * 0.6:.1f}"
        marks += f'<path class="unit" d="{path}"/>'
    return painted(marks, "none", subject.paint.dark, 7 if rows <= 3 else 6)


def describe(subject: Subject) -> Translatable:
    bundles, rest = divmod(int(subject.label.value), 5)
    fives = ngettext("{count} bundle of five tally marks", "{count} bundles of five tally marks", bundles)
    if bundles:
        return _("{bundles}, and {number} more", bundles=fives, number=rest) if rest else fives
    return ngettext("{count} tally mark", "{count} tally marks", rest) if rest else _("no tally marks")
