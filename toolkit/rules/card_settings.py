"""Settings marked `follows:`, whose number is a card's or a pair's. With other cards, they take other numbers."""

from __future__ import annotations

import itertools
import math
import re
from collections.abc import Sequence
from fractions import Fraction

from toolkit.core.located import Text
from toolkit.core.numbers import Number, exact
from toolkit.rules.model import Setting

_BY_PLACE = re.compile(r"(?:([1-9]\d{0,2})(?:st|nd|rd|th) +)?(lowest|highest)")


def follow(setting: Setting, values: Sequence[Number]) -> None:
    """`values` are in order. A default that they lack keeps its place, counted from the nearer end."""
    default, low, high = setting.default, setting.low, setting.high
    if not values or low is None or high is None or not isinstance(default, int | Fraction):
        return
    if setting.data["follows"] == "pairs":
        _follow_pairs(setting, default, values)
        return
    if default not in values:
        above, below = int((high - default) / setting.step), int((default - low) / setting.step)
        default = _at(values[::-1], above) if above <= below else _at(values, below)
    setting.default = setting.value = default
    setting.low, setting.high, setting.choices = values[0], values[-1], tuple(values)
    gaps = [Fraction(after - before) for before, after in itertools.pairwise(values)] or [Fraction(1)]
    setting.step = exact(Fraction(math.gcd(*(g.numerator for g in gaps)), math.lcm(*(g.denominator for g in gaps))))


def _follow_pairs(setting: Setting, default: Number, values: Sequence[Number]) -> None:
    """A total of two cards. A default that most cards cannot make becomes the lowest card plus the highest."""
    if 2 * sum(default - value in values for value in values) < len(values):
        default = exact(values[0] + values[-1])
    setting.default = setting.value = default
    setting.low, setting.high = exact(min(default, 2 * values[0])), exact(max(default, 2 * values[-1]))
    setting.step = exact(Fraction(1, math.lcm(*(value.denominator for value in values))))


def by_place(written: Text, values: Sequence[Number]) -> Text:
    """`highest` or `5th lowest` as the number of that card. Anything else stays as it is."""
    found = _BY_PLACE.fullmatch(written.lower()) if isinstance(written, str) else None
    if not found or not values:
        return written
    return Text(str(_at(values if found[2] == "lowest" else values[::-1], int(found[1] or 1) - 1)), written.place)


def _at(values: Sequence[Number], index: int) -> Number:
    return values[min(index, len(values) - 1)]
