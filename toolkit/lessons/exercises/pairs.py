"""Which cards make a pair? They are taken from among those that a real game puts into play."""

from __future__ import annotations

import functools
import itertools
from collections import defaultdict
from collections.abc import Iterator, Sequence

from toolkit.compiler.evaluation import evaluate
from toolkit.compiler.machine import layout
from toolkit.compiler.placeholders import phrase_of
from toolkit.compiler.types import Type
from toolkit.core.errors import RuleError
from toolkit.core.messages import Listed, Translatable, _
from toolkit.core.numbers import Number
from toolkit.engine.replay import Pause
from toolkit.lessons.exercises.model import Exercise, Group
from toolkit.lessons.exercises.source import Candidate, Source
from toolkit.lessons.exercises.wording import any_of, working_of
from toolkit.rules import names
from toolkit.rules.model import Rule
from toolkit.study.facts import Fact

_MOST_CARDS = 64  # of one game


class Pairs:
    def __init__(self, source: Source) -> None:
        self._source = source
        known = (source.rule(name) for name in (names.MAY_MATCH, names.MATCHES, names.PARTNERS))
        self._rule = next((rule for rule in known if rule and len(rule.given) == 2 and rule in source.rules.used), None)
        self._deals: list[list[int]] = []
        self._matches: dict[tuple[int, int], bool] = {}

    def watch(self, game: Sequence[Pause]) -> None:
        position = next((pause for pause in game if pause.length), game[-1]).position
        away = [
            number for number, zone in enumerate(position.rules.zones) if zone.definition.data.get("shown_as") == "away"
        ]
        cards = self._source.shuffled(range(len(position.rules.deck.cards)))
        self._deals.append(
            [card for card in cards if position.zone_of(card) not in (layout.STOCK, *away)][:_MOST_CARDS]
        )

    def candidates(self) -> Iterator[Candidate]:
        if self._rule is None:
            return
        source, deals = self._source, {}
        for deal in self._deals:
            deals.update(dict.fromkeys(itertools.combinations(sorted(deal), 2), deal))
        try:
            self._evaluate(self._rule, list(deals))
        except RuleError:  # what makes a pair changes during the game
            return
        found = {pair: self._facts_of(pair) for pair in deals if self._matches[pair]}
        is_worked_out = any(found.values())
        for pair, facts in found.items():
            ranks = source.ranks(pair)
            if facts or not is_worked_out or ranks[0] == ranks[1]:
                one, other = source.cards(pair)
                looks_alike = (one.rank, one.face) == (other.rank, other.face)
                traits = frozenset(() if looks_alike else {"unlike twins"})
                make = functools.partial(self._make, self._rule, pair, deals[pair])
                is_copy = looks_alike and self._has_unlike_twins
                yield Candidate("pair", ranks, source.with_readings(pair, facts), make, 0, traits, is_dull=is_copy)

    @functools.cached_property
    def _has_unlike_twins(self) -> bool:
        pairs = (self._source.cards(pair) for pair, matches in self._matches.items() if matches)
        return any(
            (one.rank, one.face) != (other.rank, other.face)
            and one.attributes.get(names.VALUE) == other.attributes.get(names.VALUE)
            for one, other in pairs
        )

    @functools.cached_property
    def _met(self) -> dict[tuple[Number, ...], list[Fact]]:
        by_numbers = defaultdict(list)
        for fact in self._source.met:
            by_numbers[tuple(sorted(fact.numbers))].append(fact)
        return by_numbers

    def _facts_of(self, pair: Sequence[int]) -> list[Fact]:
        """What the games worked out about two such cards."""
        labels = {card.label for card in self._source.cards(pair) if card.label and card.label.kind != "calculation"}
        met = self._met.get(tuple(sorted(map(self._source.value, pair))), [])
        return [fact for fact in met if labels <= set(fact.labels)][:1]

    def _evaluate(self, rule: Rule, cases: Sequence[tuple[int, int]]) -> None:
        composition, cases = self._source.rules.composition, [case for case in cases if case not in self._matches]
        wanted = Type.CARDS if rule.name == names.PARTNERS else Type.YES_NO
        values = evaluate(composition, self._source.deck, composition.game, rule.name, wanted, cases) if cases else []
        self._matches.update(zip(cases, map(bool, values), strict=True))

    def _make(self, rule: Rule, pair: tuple[int, int], deal: Sequence[int]) -> Exercise | None:
        """At the first level one card of the pair is given."""
        source, (given, partner) = self._source, self._source.shuffled(pair)
        cards, count = [given, partner], source.choice_count + 1
        for card in source.rivals_of(partner, set(deal) - set(pair)):
            if len(cards) < count and not any(
                self._matches.get((min(card, other), max(card, other))) for other in cards
            ):
                cards.append(card)
        self._evaluate(rule, cases := [(one, other) for one, other in itertools.permutations(cards, 2)])
        if len(cards) < 4 or {case for case in cases if self._matches[case]} != {pair, pair[::-1]}:
            return None
        right = [partner] if source.level == 1 else [given, partner]
        offered = source.shuffled(cards[2 - len(right) :])
        groups = [Group(None, source.cards(offered), "ring")]
        instruction = _("Ring the two cards that make a pair.")
        if source.level == 1:
            groups.insert(0, Group(_("Your card"), source.cards([given])))
            instruction = _("Ring the card that makes a pair with yours.")
        solution = tuple(sorted(map(offered.index, right)))
        answer, facts = (
            any_of([Listed(source.cards(offered[at] for at in solution))]),
            source.with_readings(pair, self._facts_of(pair)),
        )
        return Exercise(
            "pair", instruction, groups, answer, [solution], facts, working_of(facts), self._reminders(rule)
        )

    def _reminders(self, rule: Rule) -> list[Translatable]:
        source, clause = self._source, phrase_of(rule)
        if not (clause and clause.phrase):
            return source.reminders(source.users_of([rule])[:2])
        phrase = source.rules.filled(clause.phrase, clause.layer)
        said = (
            _("A pair is {cards}.", cards=phrase)
            if rule.name == names.MAY_MATCH
            else _("Two cards make a pair if they show {cards}.", cards=phrase)
        )
        return [said, *source.reminders([rule])]
