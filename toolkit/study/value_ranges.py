"""The values that a sweep gives to its setting."""

from __future__ import annotations

import math
from fractions import Fraction

from toolkit.core import limits
from toolkit.core.errors import RuleError
from toolkit.core.messages import _
from toolkit.core.numbers import Number, exact, fits
from toolkit.rules.reading.scalars import parse_number

MOST_VALUES = 50
_STEPS = 12
_TIMES_THE_USUAL = 3


def spread_over(low: Number, high: Number, step: Number) -> list[Number]:
    steps = (high - low) // step
    return [exact(low + index * step) for index in range(0, steps + 1, max(1, math.ceil(steps / _STEPS)))]


def around(usual: Number, low: Number, high: Number, step: Number) -> list[Number]:
    """The whole range, or of a long one the part near `usual`, which is always among them."""
    top = min(high, max(_TIMES_THE_USUAL * usual, low + _STEPS * step))
    return sorted({usual, *spread_over(low, top, step)})


def read_values(name: str, written: str, step: Number) -> list[Number]:
    written = written.replace("…", "..").replace("...", "..")
    is_range = ".." in written
    read = [parse_number(text.strip()) for text in written[: limits.RECIPE_CHARACTERS].split(".." if is_range else ",")]
    numbers = [exact(number) for number in read if number is not None and fits(number)]
    if len(numbers) < len(read) or (is_range and (len(numbers) > 3 or min(numbers[2:], default=1) <= 0)):
        remedy = _("Write `{name}=0..8`, `{name}=0..8..2` for every second value, or `{name}=1,2,5`.", name=name)
        raise RuleError("bad-range", _("`{text}` is not a range of numbers.", text=written[:40]), remedy)
    if is_range:
        (low, high), step = sorted(numbers[:2]), numbers[2] if numbers[2:] else step
        count = min(math.floor(Fraction(high - low) / step), MOST_VALUES) + 1
        numbers = [exact(low + index * step) for index in range(count)]
    if len(set(numbers)) > MOST_VALUES:
        remedy = _("Keep to {most} values: narrow the range, or give a step as in `0..100..10`.", most=MOST_VALUES)
        raise RuleError("long-range", _("`{text}` has too many values.", text=written[:40]), remedy)
    return sorted(set(numbers))
