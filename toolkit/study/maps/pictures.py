"""What a map is drawn from. Every `rate` is for each child in ten minutes."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from toolkit.core.messages import Translatable, _
from toolkit.core.numbers import Number
from toolkit.rules.cards.labels import Label


@dataclass(frozen=True)
class Mark:
    """A fact, or several that share a place."""

    name: Translatable
    rate: float
    text: Label | None = None  # what a table has written in its place
    is_wanted: bool = False


@dataclass(frozen=True)
class Grid:
    corner: object
    rows: Sequence[Translatable]
    columns: Sequence[Translatable]
    cells: Sequence[Sequence[Mark | None]]  # None where no fact belongs
    note: Translatable | None = None  # where the corner does not tell how to read it

    @property
    def marks(self) -> list[Mark]:
        return [cell for row in self.cells for cell in row if cell]


@dataclass(frozen=True)
class Stem:
    place: float  # from 0 to 1 along the line
    mark: Mark
    labels: Sequence[Label] = ()  # each way in which its number is written, the simplest first


@dataclass(frozen=True)
class Line:
    stems: Sequence[Stem]
    ticks: Sequence[tuple[float, Label]]  # none where the stems have labels
    gap: float  # between the closest stems

    @property
    def marks(self) -> list[Mark]:
        return [stem.mark for stem in self.stems]


@dataclass(frozen=True)
class Unmet:
    """What a picture has a place for, and no game met."""

    items: Sequence[object] = ()
    more: int = 0  # left out of `items`
    rarest: int = 0  # the fewest times that any of the others was met


@dataclass(frozen=True)
class Panel:
    """A picture for each recipe, with the same axes."""

    caption: Translatable
    pictures: Sequence[Grid] | Sequence[Line]
    unmet: Sequence[Unmet] = field(default=())

    @property
    def top(self) -> float:
        return max((mark.rate for picture in self.pictures for mark in picture.marks), default=0.0)


@dataclass(frozen=True)
class Bands:
    """Ranges of one round width, where the numbers are too many for a place each."""

    first: int  # in widths from 0
    count: int
    width: Fraction
    is_whole: bool

    @classmethod
    def covering(cls, low: float, high: float, most: int, is_whole: bool) -> Bands:
        rough = max((high - low) / most, 1 if is_whole else 1e-6)
        power = Fraction(10) ** math.floor(math.log10(rough))
        for width in (power * step for step in (1, 2, 5, 10, 20)):
            first, last = (math.floor(end / width + SLACK) for end in (low, high))
            if last - first < most:
                break
        return cls(first, last - first + 1, width, is_whole)

    def start(self, index: int) -> Number:
        return (self.first + index) * self.width

    def label(self, index: int) -> Label:
        return Label.of(self.start(index), decimal=True)

    def name(self, index: int) -> Translatable:
        if not self.is_whole:
            return _("{low} to under {high}", low=self.label(index), high=self.label(index + 1))
        if self.width == 1:
            return self.label(index)
        return _("{low} to {high}", low=self.label(index), high=Label.of(self.start(index + 1) - 1))


SLACK = 1e-9  # 0.3 / 0.1 falls just short of 3


def runs(numbers: Sequence[int], step: int = 1) -> list[object]:
    """Rising numbers, with three or more in a row written as a range."""
    groups: list[list[int]] = []
    for number in numbers:
        if groups and step == 1 and number == groups[-1][-1] + 1:
            groups[-1].append(number)
        else:
            groups.append([number])
    written: list[object] = []
    for group in groups:
        # Translators: a run of numbers in a list, as in "those with 0 to 5 or 10".
        ends = _("{first} to {last}", first=Label.of(group[0]), last=Label.of(group[-1]))
        written += [ends] if len(group) > 2 else map(Label.of, group)
    return written
