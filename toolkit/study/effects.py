"""How a measure differs between two recipes, game by game, and whether that matters."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from toolkit.core.languages import DEFAULT_LANGUAGE
from toolkit.core.messages import Message, _, render
from toolkit.study.figures import in_a_hundred, told_apart
from toolkit.study.intervals import critical_value, mean_of, spread_of
from toolkit.study.measures import Floats, Measure

Verdict = Literal["higher", "lower", "same", "unclear"]

VERDICTS: dict[Verdict, Message] = {
    "higher": _("higher"),
    "lower": _("lower"),
    "same": _("about the same"),
    "unclear": _("cannot tell"),
}

FEWEST_GAMES = 30  # for any verdict but `unclear`

# docs/programmers/statistics.md explains these margins.
_OF_SPREAD = 0.1
_MOST_OF_LENGTH, _LEAST_OF_MINUTES = 0.05, 0.03
_LEAST_SHARE, _MOST_SHARE = 0.005, 0.03
_ROUNDING = 1e-12  # of floats, when a grid adds fractions


@dataclass(frozen=True)
class Effect:
    """`after` less `before`, both means. A difference within `margin` is too small to matter."""

    measure: Measure
    before: float
    after: float
    difference: float
    low: float | None
    high: float | None
    verdict: Verdict
    margin: float
    spread: float  # how much the measure varies from game to game

    @property
    def changed(self) -> bool:
        return self.verdict in ("higher", "lower")

    def kept_apart(self, before: object, after: object) -> tuple[object, object]:
        """The two means as a table rounds them, or with more decimals where that would hide a change."""
        if not self.changed or render(before, DEFAULT_LANGUAGE) != render(after, DEFAULT_LANGUAGE):
            return before, after
        if not self.measure.is_share:
            return told_apart(self.before, self.after)
        old, new = in_a_hundred(self.before, self.after)
        return _("{number}%", number=old), _("{number}%", number=new)

    def to_dict(self) -> dict[str, Any]:
        return {"difference": self.difference, "low": self.low, "high": self.high, "verdict": self.verdict}


def effect_of(
    measure: Measure, before: Floats, after: Floats, risk: float, scale: tuple[float, float] | None = None
) -> Effect:
    """The two arrays hold the same games. `risk` is the chance that this one interval may miss.

    `scale` is the measure's spread and size, where the arrays do not show them.
    """
    spread, size = scale or (pooled_spread(before, after), abs(mean_of(before)))
    margin = max(_margin(measure, spread, size), _ROUNDING * size)
    changes = after - before
    low, high = paired_interval(changes, 1.0 if measure.is_share else spread, risk)
    verdict = _verdict(low, high, margin) if len(changes) >= FEWEST_GAMES else "unclear"
    return Effect(measure, mean_of(before), mean_of(after), mean_of(changes), low, high, verdict, margin, spread)


def pooled_spread(*sides: Floats) -> float:
    return math.sqrt(sum(spread_of(side) ** 2 for side in sides) / len(sides))


def _margin(measure: Measure, spread: float, mean: float) -> float:
    if measure.is_share:
        return float(np.clip(_OF_SPREAD * spread, _LEAST_SHARE, _MOST_SHARE))
    if measure.id == "minutes":  # an estimate, however little it varies
        return float(np.clip(_OF_SPREAD * spread, _LEAST_OF_MINUTES * mean, _MOST_OF_LENGTH * mean))
    if measure.kind in ("length", "time"):
        return min(_OF_SPREAD * spread, _MOST_OF_LENGTH * mean)
    return _OF_SPREAD * spread


def paired_interval(changes: Floats, step: float, risk: float) -> tuple[float, float] | tuple[None, None]:
    """Widened as if one more game had changed by `step` each way: a change not yet seen may only be rare."""
    count = len(changes)
    if count < 2:
        return None, None
    variance = spread_of(changes) ** 2 + 2 * step**2 / count
    mean, reach = mean_of(changes), critical_value(risk, count - 1) * math.sqrt(variance / count)
    return mean - reach, mean + reach


def _verdict(low: float | None, high: float | None, margin: float) -> Verdict:
    if low is None or high is None:
        return "unclear"
    if -margin <= low and high <= margin:
        return "same"
    return "higher" if low > 0 else "lower" if high < 0 else "unclear"
