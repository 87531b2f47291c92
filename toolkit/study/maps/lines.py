"""Lays out facts on a number line: the numbers compared, counted or read, or the answers of long calculations."""

from __future__ import annotations

import itertools
import math
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from toolkit.core.messages import Listed, Translatable, _
from toolkit.core.numbers import Number
from toolkit.engine.fact_counts import Words
from toolkit.rules.cards.labels import Label
from toolkit.study.facts import Kind
from toolkit.study.maps.ledger import Ledger
from toolkit.study.maps.pictures import SLACK, Bands, Line, Mark, Panel, Stem, Unmet, runs
from toolkit.study.measures import Floats
from toolkit.study.objectives.pattern import terms_of

_MOST_STEMS, _MOST_BANDS, _MOST_TICKS, _MOST_NAMED = 130, 51, 6, 8
_MOST_WHOLE_LABELS = 25
_CAPTIONS = {
    "compare": _("Each bar shows how often a number is compared with another."),
    "count": _("Each bar shows how often there are so many to count."),
    "fraction": _("Each bar shows how often a fraction is made or read."),
    "place-value": _("Each bar shows how often a number is made from its digits."),
}
_ANSWERS = _("Calculations with three numbers or more. Each bar shows how often an answer comes up.")


@dataclass(frozen=True, eq=False)
class _Points:
    """The numbers that go on the line, with the ledger's row of each."""

    values: Floats
    times: Words
    rows: Words
    terms: Words | None  # for numbers that are terms of their facts

    @classmethod
    def of(cls, kind: Kind, ledger: Ledger) -> _Points:
        numbers, rows = ledger.numbers, np.arange(len(ledger))
        if kind != "compare":
            return cls(ledger.answers, ledger.times, rows, None)
        other = numbers[:, 0] != numbers[:, 1]  # a tie is one comparison of its number
        rows = np.concatenate([rows, rows[other]])
        sides = (np.arange(len(rows)) >= len(ledger)).astype(int)
        return cls(numbers[rows, sides], ledger.times[rows], rows, ledger.terms[rows, sides])

    def written(self, ledger: Ledger) -> Counter[Label]:
        met: Counter[Label] = Counter()
        if self.terms is not None:
            totals = np.bincount(self.terms, self.times)
            return Counter({ledger.labels[term]: int(totals[term]) for term in np.flatnonzero(totals).tolist()})
        is_fraction = bool(len(ledger)) and ledger.fact(0).kind == "fraction"
        groups = self.rows if is_fraction else self.values.round(9)
        _distinct, firsts, group = np.unique(groups, return_index=True, return_inverse=True)
        for row, times in zip(firsts.tolist(), np.bincount(group, self.times).tolist(), strict=True):
            fact = ledger.fact(row)
            met[terms_of(fact)[0] if is_fraction else fact.answer_label] += int(times)
        return met


def line_of(kind: Kind, ledgers: Sequence[Ledger], scales: Sequence[float], wanted: Collection[Number]) -> Panel:
    points = [_Points.of(kind, ledger) for ledger in ledgers]
    values = np.unique(np.concatenate([each.values for each in points]).round(9))
    caption = _CAPTIONS.get(kind, _ANSWERS)
    if len(values) > _MOST_STEMS:
        return _banded(caption, points, scales, values)
    written = [each.written(ledger) for each, ledger in zip(points, ledgers, strict=True)]
    is_whole = all(label.kind == "whole" for met in written for label in met)
    numbers = sorted({label.value for met in written for label in met})
    places: Sequence[Number] = numbers
    step = (math.gcd(*map(int, numbers)) or 1) if is_whole and len(numbers) > 2 else 1
    if is_whole and numbers[-1] - numbers[0] < step * _MOST_STEMS:
        places = range(int(numbers[0]), int(numbers[-1]) + 1, step)
    is_labelled = not is_whole or len(numbers) <= _MOST_WHOLE_LABELS
    low, high = (
        (math.floor(numbers[0]), math.ceil(numbers[-1]))
        if numbers[-1] - numbers[0] > 0.2
        else (numbers[0], numbers[-1])
    )
    span = float(high - low)

    def along(number: Number) -> float:
        return float(number - low) / span if span else 0.5

    lines, unmet = [], []
    for met, scale in zip(written, scales, strict=True):
        ways: dict[Number, list[Label]] = {}
        for label in sorted(met, key=lambda label: (len(label.text), label.text)):
            ways.setdefault(label.value, []).append(label)
        stems = []
        for number in places:
            labels = ways.get(number, [])
            rate = sum(met[label] for label in labels) * scale
            if not labels and is_whole and len(places) <= _MOST_WHOLE_LABELS:
                labels = [Label.of(number)]
            if labels:
                mark = Mark(Listed(labels, "or"), rate, is_wanted=number in wanted)
                stems.append(Stem(along(number), mark, labels if is_labelled else ()))
        gap = min((along(b) - along(a) for a, b in itertools.pairwise(places)), default=1.0)
        lines.append(Line(stems, [] if is_labelled else _ticks(float(low), float(high), is_whole), gap))
        missing = runs([int(n) for n in places if n not in ways], step) if met and isinstance(places, range) else []
        unmet.append(Unmet(missing[:_MOST_NAMED], len(missing[_MOST_NAMED:]), min(met.values(), default=0)))
    return Panel(caption, lines, unmet if kind in _CAPTIONS else ())


def _ticks(low: float, high: float, is_whole: bool) -> list[tuple[float, Label]]:
    bands = Bands.covering(low, high, _MOST_TICKS, is_whole)
    ticks = ((float(bands.start(index) - low) / (high - low), bands.label(index)) for index in range(bands.count + 1))
    return [(place, label) for place, label in ticks if -SLACK <= place <= 1 + SLACK]


def _banded(caption: Translatable, points: Sequence[_Points], scales: Sequence[float], values: Floats) -> Panel:
    bands = Bands.covering(values[0], values[-1], _MOST_BANDS, bool((values % 1 == 0).all()))
    ticks = _ticks(float(bands.start(0)), float(bands.start(bands.count)), bands.is_whole)
    lines = []
    for each, scale in zip(points, scales, strict=True):
        at = np.floor(each.values / float(bands.width) + SLACK).astype(int) - bands.first
        totals = np.bincount(at.clip(0, bands.count - 1), each.times, bands.count).tolist()
        stems = [Stem((i + 0.5) / bands.count, Mark(bands.name(i), n * scale)) for i, n in enumerate(totals) if n]
        lines.append(Line(stems, ticks, 1 / bands.count))
    width = Label.of(bands.width, decimal=True)
    return Panel(_("{caption} A bar covers a range of {width}.", caption=caption, width=width), lines)
