"""The numbers that a pattern allows in one place. They are typed like a list of cards, but may be far more."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from toolkit.core.errors import RuleError
from toolkit.core.located import Text
from toolkit.core.messages import _
from toolkit.core.numbers import Number
from toolkit.rules.cards.labels import Label
from toolkit.rules.cards.lists import read_runs
from toolkit.rules.cards.ranges import Range

MOST_NUMBERS = 20_001


@dataclass(frozen=True)
class NumberSet:
    labels: tuple[Label, ...]  # in rising order

    @classmethod
    def of(cls, labels: Iterable[Label]) -> NumberSet:
        return cls(tuple(sorted(dict.fromkeys(labels), key=lambda label: label.value)))

    @classmethod
    def read(cls, text: str) -> NumberSet:
        runs = read_runs(text)
        place = text.place if isinstance(text, Text) else None
        if any(isinstance(run, Label) and run.kind == "calculation" for run in runs):
            remedy = _("Write numbers or ranges, such as `2 5 10`, `6..9` or `0.1..0.9 by 0.1`.")
            raise RuleError("bad-numbers", _("`{text}` is not a list of numbers.", text=text[:40]), remedy, place)
        if sum(run.count if isinstance(run, Range) else 1 for run in runs) > MOST_NUMBERS:
            remedy = _("Take a shorter range, or one with a step, such as `0..100000 by 100`.")
            raise RuleError("bad-numbers", _("`{text}` holds too many numbers.", text=text[:40]), remedy, place)
        return cls.of(label for run in runs for label in (run.labels() if isinstance(run, Range) else [run]))

    def __len__(self) -> int:
        return len(self.labels)

    def holds(self, label: Label) -> bool:
        """By value and by notation: 0,50 stands for 0,5, but 1/2 does not, nor does 2/4 for 1/2."""
        return _identity(label) in self._identities

    @cached_property
    def by_value(self) -> dict[Number, Label]:
        return {label.value: label for label in reversed(self.labels)}

    @cached_property
    def _identities(self) -> frozenset[object]:
        return frozenset(map(_identity, self.labels))


def _identity(label: Label) -> object:
    return label.value if label.kind in ("whole", "decimal", "calculation") else (label.kind, label.numbers)
