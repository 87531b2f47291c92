"""How hard a fact is, and what makes one worth asking: the cases in which a usual mistake gives another answer."""

from __future__ import annotations

import functools
import math
from fractions import Fraction

from toolkit.core.numbers import Number
from toolkit.rules.cards.labels import Label
from toolkit.study.facts import Fact

TIE = "tie"
_NEAR = Fraction(7, 8)  # the ratio of two numbers that an estimate does not tell apart
_EASY_FACTORS = (2, 5, 10)


@functools.lru_cache(maxsize=20_000)
def hardness(fact: Fact) -> float:
    """Only its order among the facts of one game matters."""
    numbers, labels = fact.numbers, fact.labels
    if fact.kind == "count":
        return float(fact.answer) / 3
    if fact.kind == "place-value":
        return _size(fact.answer) / 2
    if fact.kind == "fraction":
        return _size(numbers[1]) / 2
    odd = sum(label.kind != "whole" or label.value < 0 for label in labels)
    if fact.kind == "compare" and labels[0] == labels[1]:
        return 1.5
    if fact.kind == "compare":
        forms = {(label.kind, label.places, _denominator(label)) for label in labels}
        return 3 * _closeness(*numbers) ** 2 + _size(numbers[1]) / 4 + odd / 2 + len(forms) - 1
    if fact.is_trivial and len(numbers) == 2:
        return 0.5
    if fact.kind in ("multiply", "divide"):
        return 2 * max(_size(fact.answer), _size(numbers[0])) + odd - 2.5 * any(n in _EASY_FACTORS for n in numbers)
    units = [number % 10 for number in numbers]
    regroups = sum(units) > 10 if fact.kind == "add" else units[0] < sum(units[1:])
    return sum(map(_size, numbers)) / 2 + odd + regroups


@functools.lru_cache(maxsize=20_000)
def traits_of(fact: Fact) -> frozenset[str]:
    if fact.kind != "compare":
        return frozenset()
    low, high = fact.labels
    if low.value == high.value:
        return frozenset({TIE, "equivalent"} if low != high else {TIE})
    is_near, kinds = _closeness(low.value, high.value) >= _NEAR, {low.kind, high.kind}
    unlike = kinds == {"fraction"} and all(one != other for one, other in zip(low.numbers, high.numbers, strict=True))
    found = {
        "near": is_near,  # 56 against 54
        "same digits": kinds == {"whole"} and sorted(low.text) == sorted(high.text),  # 37 against 73
        "larger units": kinds == {"whole"} and low.value > 0 and low.value % 10 > high.value % 10 + 4,  # 29 against 31
        "more decimals": low.places > high.places
        and _digits(low) > _digits(high)
        and low.value // 1 == high.value // 1,
        "larger terms": kinds == {"fraction"} and low.numbers[0] >= high.numbers[0],  # 1/4 against 1/3
        "unlike fractions": unlike and is_near,  # 2/3 against 3/4
        "two notations": len(kinds - {"whole"}) > 1 and is_near,  # 0,7 against 3/4
        "below zero": low.value + high.value < 0,
    }
    return frozenset(name for name, holds in found.items() if holds)


def _size(number: Number) -> float:
    return math.log2(2 + math.fabs(number))


def _closeness(one: Number, other: Number) -> Number:
    """From 0 to 1."""
    largest = max(abs(Fraction(one)), abs(Fraction(other))) or Fraction(1)
    return max(Fraction(0), 1 - abs(Fraction(one - other)) / largest)


def _denominator(label: Label) -> Number:
    return label.numbers[-1] if label.kind in ("fraction", "mixed") else 1


def _digits(label: Label) -> Number:
    """A decimal, as read by a child who passes over its comma."""
    return label.numbers[0] * int(10**label.places)
