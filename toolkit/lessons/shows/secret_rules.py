"""Guess the secret rule: cards are tested, and the rules that they refute are crossed out."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from toolkit.compiler.ruleset import RuleSet
from toolkit.core.errors import RuleError, suggest
from toolkit.core.messages import _
from toolkit.engine.moves import read_cards
from toolkit.lessons.model import Situation
from toolkit.lessons.recipes import errors_located_at
from toolkit.study.deduction import Memo, memo_of
from toolkit.study.deduction.memo import RuleCard


@dataclass(frozen=True)
class Test:
    card: str
    previous: str
    accepted: bool
    refutes: tuple[str, ...]  # the rules that it was the first to cross out


@dataclass(frozen=True)
class Enquiry:
    """What is known after some tests. An accepted card is the one that the next must go on."""

    candidates: tuple[RuleCard, ...]
    secret: tuple[str, ...]
    cards: tuple[str, ...]  # those that may be tested: all but the ones that stand for rules
    last: str
    tests: tuple[Test, ...]
    possible: tuple[tuple[str, ...], ...]  # each rule, or each pair of rules, that fits every test

    @property
    def left(self) -> tuple[str, ...]:
        """The rules that are not crossed out."""
        return tuple(each.card for each in self.candidates if any(each.card in rules for rules in self.possible))

    @property
    def solved(self) -> bool:
        return len(self.possible) == 1


def candidates_in(rules: RuleSet) -> list[RuleCard]:
    """Empty for a game that has no secret rules."""
    memo = memo_of(rules)
    return list(memo.entries if memo else ())


def enquire(rules: RuleSet, situation: Situation, tested: Sequence[str] | None = None) -> Enquiry:
    """Test cards against the secret, starting from the situation's first card. `tested` defaults to its others."""
    with errors_located_at(situation.place):
        memo = memo_of(rules)
        if memo is None:
            problem = _("`{recipe}` has no secret rules.", recipe=rules.recipe)
            raise RuleError("no-secret-rules", problem, _("Show something else with this game."))
        candidates = _chosen(candidates_in(rules), situation.among)
        _chosen(candidates, situation.secret)
        signs = situation.cards if tested is None else (*situation.cards[:1], *tested)
        last, *tries = [_testable(rules, memo, sign) for sign in signs or memo.cards[:1]]
    names = [each.card for each in candidates]
    possible = [some for some in memo.candidates(len(situation.secret), []) if set(some) <= set(names)]
    tests = []
    for card in tries:
        obeyed = {name for name in names if memo.obeys(name, card, last)}
        accepted, before = obeyed.issuperset(situation.secret), {name for some in possible for name in some}
        possible = [some for some in possible if obeyed.issuperset(some) == accepted]
        refuted = before.difference(*possible)
        tests.append(Test(card, last, accepted, tuple(name for name in names if name in refuted)))
        last = card if accepted else last
    return Enquiry(tuple(candidates), situation.secret, tuple(memo.cards), last, tuple(tests), tuple(possible))


def _chosen(candidates: list[RuleCard], cards: Sequence[str]) -> list[RuleCard]:
    known = {each.card: each for each in candidates}
    for card in cards:
        if card not in known:
            problem = _("`{card}` is not one of the rules to guess.", card=card[:20])
            raise RuleError("unknown-secret", problem, suggest("", known))
    return [each for each in candidates if each.card in cards or not cards]


def _testable(rules: RuleSet, memo: Memo, written: str) -> str:
    sign = rules.deck.cards[read_cards(rules.deck, [written])[0]].id
    if sign not in memo.cards:
        raise RuleError("rule-card", _("`{card}` stands for a rule.", card=sign), _("Test another card."))
    return sign
