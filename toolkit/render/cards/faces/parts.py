"""How a label cuts a whole into equal parts, for the bars, the discs and the number line."""

from __future__ import annotations

import math
from typing import NamedTuple

from toolkit.core.messages import Listed, Translatable, _, ngettext
from toolkit.render.cards.face import Subject
from toolkit.rules.cards.labels import Label


class Whole(NamedTuple):
    parts: int
    shaded: int


def denominator_of(label: Label) -> int:
    """As typed: 2/4 is in quarters, 0.7 in tenths, and 0.70 and 70% are in hundredths."""
    if label.kind in ("fraction", "mixed"):
        return abs(int(label.numbers[-1]))
    if label.kind == "whole":
        return 1
    typed = 100 if label.kind == "percent" or label.places > 1 else 10
    return typed if typed % label.value.denominator == 0 else 1000


def wholes_of(label: Label) -> list[Whole]:
    """A mixed number's wholes are uncut; an improper fraction's are cut like the rest."""
    parts = denominator_of(label)
    uncut = int(label.value) if label.kind == "mixed" else 0
    full, rest = divmod(int((label.value - uncut) * parts), parts)
    wholes = [Whole(1, 1)] * uncut + [Whole(parts, parts)] * full
    return [*wholes, Whole(parts, rest)] if rest or not wholes else wholes


def most_wholes(subject: Subject) -> int:
    """A whole must be the same size on every card, or their parts could not be compared."""
    return max(1, *(math.ceil(peer.value) for peer in subject.peers))


def describe_shading(label: Label) -> Translatable:
    *full, last = wholes_of(label)
    if last.shaded == last.parts == 1:
        return ngettext("{count} whole shaded", "{count} wholes shaded", len(full) + 1)
    if last.parts == 1:
        return _("nothing shaded")
    parts = ngettext(
        "{count} part shaded out of {parts}", "{count} parts shaded out of {parts}", last.shaded, parts=last.parts
    )
    return Listed([ngettext("{count} whole shaded", "{count} wholes shaded", len(full)), parts]) if full else parts
