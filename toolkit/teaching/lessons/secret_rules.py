"""Guess the secret rule: cards are tested, and the rules that they refute are crossed out."""

from __future__ import annotations

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from toolkit.engine.moves import read_cards
from toolkit.rules.errors import RuleError, suggest
from toolkit.rules.i18n import Translatable, _
from toolkit.rules.language.nodes.base import Constant, Local
from toolkit.rules.language.resolver import Resolver
from toolkit.rules.language.types import Type
from toolkit.rules.model import Rule
from toolkit.rules.ruleset import RuleSet
from toolkit.rules.words.sentences import sentence_of
from toolkit.teaching.lessons.model import Situation
from toolkit.teaching.lessons.recipes import located

_GIVEN = ["card", "previous"]


@dataclass(frozen=True)
class Candidate:
    name: str
    phrase: Translatable  # what the new card is or has, where the rule has a phrase; otherwise its sentence
    sentence: Translatable
    card: str | None  # the card that stands for it, if its name ends with that card's sign


@dataclass(frozen=True)
class Test:
    card: str
    previous: str
    accepted: bool
    refutes: tuple[str, ...]  # the rules that it was the first to cross out


@dataclass(frozen=True)
class Enquiry:
    """What is known after some tests. An accepted card is the one that the next must go on."""

    candidates: tuple[Candidate, ...]
    secret: tuple[str, ...]
    cards: tuple[str, ...]  # those that may be tested: all but the ones that stand for rules
    last: str
    tests: tuple[Test, ...]
    possible: tuple[tuple[str, ...], ...]  # each rule, or each pair of rules, that fits every test

    @property
    def left(self) -> tuple[str, ...]:
        """The rules that are not crossed out."""
        return tuple(each.name for each in self.candidates if any(each.name in rules for rules in self.possible))

    @property
    def solved(self) -> bool:
        return len(self.possible) == 1


def candidates_in(rules: RuleSet) -> list[Candidate]:
    """The game's rules that are given `card` and `previous`, and nothing else."""
    named = rules.composition.names(rules.composition.game).values()
    found = [r for r in named if isinstance(r, Rule) and r.kind == "value" and [p.name for p in r.given] == _GIVEN]
    return [_candidate(rules, rule) for rule in found]


def _candidate(rules: RuleSet, rule: Rule) -> Candidate:
    sentence, sign = sentence_of(rules, rule), rule.name.rpartition("_")[2].upper()
    phrase = rules.filled(rule.current.phrase, rule.current.layer) if rule.current.phrase else sentence
    return Candidate(str(rule.name), phrase, sentence, sign if rules.deck.numbers_of(sign) else None)


def enquire(rules: RuleSet, situation: Situation, tested: Sequence[str] | None = None) -> Enquiry:
    """From the situation's first card. Without `tested`, its other cards are the tests."""
    every = {each.name: each for each in candidates_in(rules)}
    standing_for_rules = {each.card for each in every.values()}
    cards = tuple(dict.fromkeys(card.id for card in rules.deck.cards if card.id not in standing_for_rules))
    with located(situation.place):
        candidates = _chosen(every, situation.among or tuple(every))
        _chosen(candidates, situation.secret)
        signs = situation.cards if tested is None else (*situation.cards[:1], *tested)
        last, *tries = [_testable(rules, sign, cards) for sign in signs or cards[:1]]
        resolver, tests = Resolver(rules.composition, rules.deck), []
        possible = list(itertools.combinations(candidates, len(situation.secret)))
        for card in tries:
            obeyed = {name for name in candidates if _obeys(resolver, name, card, last)}
            accepted, before = obeyed.issuperset(situation.secret), {name for some in possible for name in some}
            possible = [some for some in possible if obeyed.issuperset(some) == accepted]
            refuted = before.difference(*possible)
            tests.append(Test(card, last, accepted, tuple(name for name in candidates if name in refuted)))
            last = card if accepted else last
    return Enquiry(tuple(candidates.values()), situation.secret, cards, last, tuple(tests), tuple(possible))


def _chosen(known: Mapping[str, Candidate], names: Sequence[str]) -> dict[str, Candidate]:
    for name in names:
        if name not in known:
            problem = _("`{name}` is not one of the rules to guess.", name=name)
            raise RuleError("unknown-secret", problem, suggest(name, known), getattr(name, "place", None))
    return {name: known[name] for name in names}


def _testable(rules: RuleSet, written: str, cards: Sequence[str]) -> str:
    sign = rules.deck.cards[read_cards(rules.deck, [written])[0]].id
    if sign not in cards:
        raise RuleError("rule-card", _("`{card}` stands for a rule.", card=sign), _("Test another card."))
    return sign


def _obeys(resolver: Resolver, name: str, card: str, previous: str) -> bool:
    new, last = Local(Type.CARD), Constant(Type.CARD, resolver.deck.numbers_of(previous)[0])
    answers = resolver.game_value(name, Type.YES_NO, given=[new, last]).table(resolver.out, new)
    if answers is None:
        problem = _("`{name}` depends on more than the two cards.", name=name)
        raise RuleError("not-fixed", problem, _("Leave it out, by listing the other rules under `among:`."))
    return bool(answers[resolver.deck.numbers_of(card)[0]])
