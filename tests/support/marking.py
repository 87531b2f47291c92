"""Marks an exercise as a teacher would: from its printed cards, by arithmetic that owes nothing to the engine."""

import itertools
import math
import operator
import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

COLOURS = {"yellow": "Y", "red": "R", "blue": "B", "purple": "P"}
_OPERATIONS = {"+": operator.add, "−": operator.sub, "×": operator.mul, "÷": operator.truediv}
_IN_A_SIGN = {"A": "+", "X": "×", "Q": "÷"}


def value(card):
    """Of a card's sign, such as `7Y`, `3F4R`, `0D65B` or `7X8P`."""
    rank = card[:-1]
    for letter, sign in _IN_A_SIGN.items():
        if letter in rank:
            return _OPERATIONS[sign](*map(Fraction, rank.split(letter)))
    return Fraction(rank.rstrip("C").translate(str.maketrans("MDF", "-./"))) / (100 if rank.endswith("C") else 1)


def values(cards):
    return list(map(value, cards))


def highest(strength=sum):
    """The winner's place, or None for a tie. `strength` is given the values of a player's cards."""

    def winner(laid, givens):
        strengths = [strength(values(cards)) for cards in laid]
        return strengths.index(max(strengths)) if strengths.count(max(strengths)) == 1 else None

    return winner


def nearest_to_target(laid, givens):
    return highest(lambda numbers: -abs(sum(numbers) - Fraction(givens["Target"])))(laid, givens)


def trick(zeros_have_no_colour):
    def winner(laid, givens):
        cards = [card for (card,) in laid if not (zeros_have_no_colour and value(card) == 0)]
        trumps = [card for card in cards if card[-1] == COLOURS.get(givens.get("Trump"))]
        followers = [card for card in cards if card[-1] == cards[0][-1]]
        return laid.index([max(trumps or followers, key=value)]) if cards else 0

    return winner


def following(table, hand):
    led = next((card[-1] for card in table if value(card)), None)
    must_follow = any(card[-1] == led and value(card) for card in hand)
    return [card for card in hand if not must_follow or card[-1] == led or not value(card)]


def colour_or_number(table, hand):
    (top,) = table
    return [card for card in hand if card[-1] == top[-1] or value(card) in (0, value(top)) or not value(top)]


def outside_the_row(row, hand):
    return [card for card in hand if not min(values(row)) <= value(card) <= max(values(row))]


def takes(most):
    def ways(played, table):
        sets = (cards for size in range(1, most + 1) for cards in itertools.combinations(table, size))
        return [cards for cards in sets if sum(values(cards)) == value(played[0])]

    return ways


@dataclass(frozen=True)
class Marker:
    """A game's rules, as far as its exercises need them."""

    winner: Any = None
    may_play: Any = None
    may_take: Any = None
    may_match: Any = None
    earns: Any = None
    score: Any = None  # of the values of some cards, and the points written beside them

    def right_answers(self, exercise):
        """Each as a sorted list of what to ring or tick; for a score, the number."""
        *shown, offered = [group["items"] for group in exercise["groups"]]
        return getattr(self, f"_{exercise['kind']}")(exercise, shown, offered)

    def check(self, exercise):
        expected = self.right_answers(exercise)
        keyed = [sorted(item for choice in solution for item in choice) for solution in exercise["solutions"]]
        if exercise["kind"] == "score":
            assert Fraction(exercise["answer"].split()[0].replace("−", "-")) == expected, exercise
            assert keyed in ([], [[str(expected)]]), exercise
        else:
            assert expected, exercise
            assert sorted(keyed) == sorted(map(sorted, expected)), exercise
            assert exercise["answer"].startswith("Any one") == (len(expected) > 1), exercise
        for fact in exercise["facts"]:
            assert Fraction(fact["answer"]) == _answer(fact["kind"], list(map(Fraction, fact["numbers"]))), exercise

    def _round(self, exercise, shown, offered):
        laid = shown if offered == ["="] else [*shown, offered]
        winner = self.winner(laid, exercise["givens"])
        assert exercise["answer"] == _outcome(winner), exercise
        return [["="] if winner is None else laid[winner]]

    def _missing(self, exercise, shown, offered):
        def filled(card):
            return [[card if item == "?" else item for item in items] for items in shown]

        if len(shown) == 1:
            return [[card] for card in offered if _is_true(filled(card)[0])]
        outcomes = {card: _outcome(self.winner(filled(card), exercise["givens"])) for card in offered}
        return [[card] for card in offered if outcomes[card] in exercise["question"]]

    def _win(self, exercise, shown, offered):
        if self.earns:
            return [[card for card in offered if self.earns(shown[0], card)]]
        size, table = len(shown[0]), [card for cards in shown for card in cards]

        def wins(cards):
            orders = itertools.permutations(cards)
            return any(self.winner([*shown, list(order)], exercise["givens"]) == len(shown) for order in orders)

        legal = self.may_play(table, offered) if self.may_play else offered
        winning = [cards for cards in itertools.combinations(legal, size) if wins(cards)]
        assert len(winning) < math.comb(len(offered), size), exercise
        return winning if size > 1 else [[card for (card,) in winning]]

    def _move(self, exercise, shown, offered):
        (table,) = shown
        return self.may_take(table, offered) if self.may_take else [self.may_play(table, offered)]

    def _pair(self, exercise, shown, offered):
        if shown:
            return [[card] for card in offered if self.may_match(value(shown[0][0]), value(card))]
        return [pair for pair in itertools.combinations(offered, 2) if self.may_match(*values(pair))]

    def _score(self, exercise, shown, offered):
        cards, extra = (shown or [offered])[0], sum(Fraction(said.split()[0]) for said in exercise["givens"].values())
        return self.score([None if card == "back" else value(card) for card in cards], extra)


def _outcome(winner):
    return "It is a tie." if winner is None else f"Player {'ABCDEF'[winner]} wins."


def _is_true(items):
    numbers = [value(item) if re.search("[YRBP]$", item) else Fraction(item.replace("−", "-")) for item in items[::2]]
    if items[1] in "<>":
        return numbers[0] < numbers[1] if items[1] == "<" else numbers[0] > numbers[1]
    total, *others, answer = numbers
    for number in others:
        total = _OPERATIONS[items[1]](total, number) if number or items[1] != "÷" else None
    return total == answer


def _answer(kind, numbers):
    first, *others = numbers
    if kind in ("divide", "fraction"):
        return first / math.prod(others)
    if kind == "place-value":
        return int("".join(map(str, numbers)))
    return {"add": sum(numbers), "multiply": math.prod(numbers), "subtract": first - sum(others)}.get(
        kind, max(numbers)
    )
