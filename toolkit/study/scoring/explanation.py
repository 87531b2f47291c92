"""One side's score, and the sums that a class would write for it."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

from toolkit.core.messages import Translatable, _
from toolkit.core.numbers import Number


def written(number: Number, denominator: int = 1) -> str:
    """In parts of that size, unreduced, unless it is 1: 2/4 stays 2/4 in a game of quarters."""
    denominator = math.lcm(denominator, number.denominator)
    return (f"{int(number * denominator)}/{denominator}" if denominator > 1 else str(number)).replace("-", "−")


@dataclass(frozen=True)
class Group:
    """The cards of a pile that are worth the same."""

    worth: Number
    cards: Sequence[str]

    @property
    def points(self) -> Number:
        return self.worth * len(self.cards)

    @property
    def sum(self) -> str:
        return f"{len(self.cards)} × {written(self.worth)} = {written(self.points, self.worth.denominator)}"


@dataclass(frozen=True)
class Part:
    title: Translatable
    points: Number
    groups: Sequence[Group] = ()  # only for the part that counts the pile; the most valuable first


@dataclass(frozen=True)
class Explanation:
    seats: Sequence[int]  # from 1
    parts: Sequence[Part]
    score: Number
    final_rule: Translatable  # what the game does to the total; worth saying only if that differs from the score

    @property
    def total(self) -> Number:
        return sum(part.points for part in self.parts)

    @property
    def terms(self) -> list[tuple[Number, int]]:
        """What is added up, each with the denominator in which it was counted."""
        terms: list[tuple[Number, int]] = []
        for part in self.parts:
            terms += [(group.points, group.worth.denominator) for group in part.groups] or [(part.points, 1)]
        return [(points, math.lcm(parts, points.denominator)) for points, parts in terms if points]

    @property
    def denominator(self) -> int:
        """Into how many pieces a point is cut: 1 if there are no fractions."""
        return math.lcm(*(denominator for _points, denominator in self.terms))

    @property
    def sum(self) -> str:
        """Such as `2 + 8/3 + 1 = 17/3`."""
        total, terms = written(self.total, self.denominator), [written(*term) for term in self.terms]
        return f"{' + '.join(terms).replace('+ −', '− ')} = {total}" if len(terms) > 1 else total

    @property
    def wholes(self) -> str | None:
        """Such as `17/3 = 5 + 2/3`. None if there are no fractions, or less than one whole."""
        whole, rest = divmod(self.total, 1)
        if self.denominator == 1 or whole < 1:
            return None
        return f"{written(self.total, self.denominator)} = {whole}" + (
            f" + {written(rest, self.denominator)}" if rest else ""
        )

    @property
    def rounding(self) -> Translatable | None:
        """None if the score is the total."""
        if self.score == self.total:
            return None
        low, total, score = math.floor(self.total), written(self.total, self.denominator), written(self.score)
        between = {"total": total, "low": written(low), "high": written(low + 1), "score": score}
        if self.total != low and self.score == low:
            return _("{total} is between {low} and {high}. It is rounded down to {score}.", **between)
        if self.total != low and self.score == low + 1:
            return _("{total} is between {low} and {high}. It is rounded up to {score}.", **between)
        return _("{rule} So {total} counts as {score}.", rule=self.final_rule, total=total, score=score)
