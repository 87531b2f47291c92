"""How much of an objective a game reaches."""

from __future__ import annotations

import bisect
import math
from collections import Counter

from toolkit.study.facts import Fact
from toolkit.study.objectives import FactPattern
from toolkit.study.objectives.pattern import is_telling, terms_of

_VARIED = 120  # different facts: of a wide objective, no game need meet more
_BANDS = 5
_UNEVEN = 3  # a band of sizes may come up this many times too seldom


class Breadth:
    def __init__(self, pattern: FactPattern) -> None:
        facts = pattern.facts
        self.trivial_share = sum(fact.is_trivial for fact in facts) / len(facts)
        self._skips_trivial = 2 * sum(map(is_telling, facts)) > len(facts)
        self._has_several_kinds = len(pattern.kinds) > 1
        listed = {self._case(fact) for fact in facts} - {None}
        self._cases = min(_VARIED, len(listed)) if pattern.is_listed_whole else _VARIED
        sizes = sorted(map(_size, facts))
        self._edges = [sizes[band * len(sizes) // _BANDS] for band in range(1, _BANDS)] if len(sizes) > _VARIED else []
        self._bands = Counter(bisect.bisect_left(self._edges, size) for size in sizes)

    def coverage(self, met: Counter[Fact]) -> float:
        """From 0 to 1. It allows for a short sample, which cannot meet every fact."""
        cases, bands = Counter[object](), Counter[int]()
        for fact, times in met.items():
            if (case := self._case(fact)) is not None:
                cases[case] += times
            bands[bisect.bisect_left(self._edges, _size(fact))] += times
        if not cases:
            return 0.0
        expected = self._cases * -math.expm1(-cases.total() / self._cases)
        # Cards up to 10 give many different comparisons, and yet are no practice for numbers up to 100.
        all_wanted, all_met = self._bands.total(), bands.total()
        reach = sum(min(count / all_wanted, _UNEVEN * bands[band] / all_met) for band, count in self._bands.items())
        return math.pow(min(1.0, len(cases) / expected), 0.8) * reach

    def _case(self, fact: Fact) -> object:
        """`3 + 7` and `10 − 3` are two ways to one end, so a game need not have both."""
        if self._has_several_kinds and fact.kind != "compare":
            family = sorted((*fact.numbers, fact.answer))
            return None if self._skips_trivial and 0 in family else (fact.kind in ("add", "subtract"), *family)
        return None if self._skips_trivial and not is_telling(fact) else fact.numbers


def _size(fact: Fact) -> float:
    return float(max(label.value for label in terms_of(fact)))
