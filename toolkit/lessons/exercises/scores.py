"""Count this score: the cards that a player had at some point of a real game, scored as if it stopped there."""

from __future__ import annotations

import functools
import itertools
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from toolkit.compiler.declarations import declared
from toolkit.core.messages import Translatable, Wording, _, ngettext
from toolkit.core.numbers import Number
from toolkit.engine.replay import Pause
from toolkit.lessons.exercises.model import Exercise, Given, Group, Item, Mark
from toolkit.lessons.exercises.source import CALCULATIONS, YOUNGEST_WRITER, Candidate, Source
from toolkit.lessons.exercises.wording import working_of
from toolkit.rules import names
from toolkit.rules.cards.labels import Label
from toolkit.rules.model import Rule
from toolkit.study.facts import Fact
from toolkit.study.scoring import explain_scoring
from toolkit.words.titles import score_title

_PILE_SIZES = {1: range(3, 6), 2: range(6, 9), 3: range(9, 13)}
_HAND_SIZES = {1: range(2, 4), 2: range(3, 5), 3: range(4, 9)}
_MOST_PILES = 60
_PROBES = 10


@dataclass(frozen=True)
class _Count:
    """The first player's."""

    parts: Mapping[Rule, Number]
    score: Number
    pauses: Sequence[Pause]


class Scores:
    def __init__(self, source: Source) -> None:
        self._source, rules = source, source.rules
        counting = declared(rules, "counting")
        seen = [number for number, zone in enumerate(rules.zones) if 0 in zone.owners and 0 in zone.viewers]
        self._zones = counting.zones("pile")[:1] if counting else seen
        self._is_pile = counting is not None
        self._sizes = (_PILE_SIZES if counting else _HAND_SIZES)[source.level]
        self._piles: dict[int, dict[frozenset[int], Pause]] = defaultdict(dict)
        self._hosts: list[Pause] = []

    def watch(self, game: Sequence[Pause]) -> None:
        """Between two turns, where no card is half played."""
        ends = [pause for pause, then in itertools.pairwise(game) if 0 < pause.length < then.length]
        ends += [pause for pause in game if pause.moment and pause.moment.name == names.GAME_ENDED]
        self._hosts += [*ends[:: max(1, len(ends) // 4)], *ends[-1:]]
        for zone in self._zones:
            for pause in ends:
                if len(cards := pause.position.cards_in(zone)) in self._sizes:
                    self._piles[zone][frozenset(cards)] = pause

    def candidates(self) -> Iterator[Candidate]:
        source = self._source
        is_young = source.age <= YOUNGEST_WRITER
        for zone, piles in self._piles.items():
            pauses = source.shuffled(piles.values())[:_MOST_PILES]
            own, is_counting = self._own_parts(zone, pauses[:_PROBES])
            # Counting cards is an exercise only for the youngest.
            if not own or (is_counting and not (self._is_pile and is_young)):
                continue
            for pause in pauses:
                if count := self._count(pause):
                    cards, facts = pause.position.cards_in(zone), self._facts(count, is_counting)
                    extras = sum(bool(points) for rule, points in count.parts.items() if rule not in own)
                    traits = frozenset({"rounded"} if count.score != sum(count.parts.values()) else ())
                    make = functools.partial(self._make, zone, pause, own, is_counting)
                    key = "count" if is_counting else source.ranks(cards)
                    yield Candidate(
                        "score", key, facts, make, 2 * extras, traits, is_dull=not facts or (is_counting and extras > 0)
                    )

    def _own_parts(self, zone: int, pauses: Sequence[Pause]) -> tuple[list[Rule], bool]:
        """The parts of the score that these cards alone decide, and whether only their number does."""
        host, deck = self._hosts[0], range(len(self._source.deck.cards))
        piles = [pause.position.cards_in(zone) for pause in pauses]
        piles += [self._source.shuffled(deck)[: len(pile)] for pile in piles]
        tables = [[self._count(each) for each in self._elsewhere(zone, pile, host)] for pile in ([], *piles)]
        counts = [[count for count in row if count] for row in tables if all(row)]
        if not counts:
            return [], False
        steady = [
            rule for rule in counts[0][0].parts if all(len({each.parts[rule] for each in row}) == 1 for row in counts)
        ]
        own = [rule for rule in steady if len({row[0].parts[rule] for row in counts}) > 1]
        totals = {
            (len(row[0].pauses[0].position.cards_in(zone)), sum(row[0].parts[rule] for rule in own)) for row in counts
        }
        varies = len({total for _size, total in totals}) > 2 or len(totals) == len(dict(totals))
        return own if varies else [], len(totals) == len(dict(totals))

    def _elsewhere(self, zone: int, cards: Sequence[int], host: Pause) -> list[Pause]:
        """The host with these cards in the zone, and the next player with none, or with all the rest."""
        zones = self._source.rules.zones
        rivals = [at for at, other in enumerate(zones) if other.definition is zones[zone].definition and at != zone]
        rest = [card for card in range(len(self._source.deck.cards)) if card not in cards]
        emptied: dict[int, Sequence[int]] = dict.fromkeys(rivals, ())
        return [host.with_zones({zone: cards} | emptied | dict.fromkeys(rivals[:1], theirs)) for theirs in ((), rest)]

    def _count(self, pause: Pause) -> _Count | None:
        parts, pauses = {}, []
        for each in self._source.replayer.scoring(pause):
            pauses.append(each)
            if each.moment and each.moment.kind == "score_part" and each.moment.rule:
                parts[each.moment.rule] = each.told("points")
            elif each.moment and each.moment.kind == "score":
                return _Count(parts, each.told("points"), pauses)
        return None

    def _facts(self, count: _Count, is_counting: bool) -> list[Fact]:
        facts = self._source.facts(count.pauses)
        return (
            [fact for fact in facts if fact.kind == "count"][:1]
            if is_counting
            else [fact for fact in facts if fact.kind in CALCULATIONS]
        )

    def _make(self, zone: int, pause: Pause, own: Sequence[Rule], is_counting: bool) -> Exercise | None:
        source, count, cards = self._source, self._count(pause), pause.position.cards_in(zone)
        assert count is not None
        extras = {rule: points for rule, points in count.parts.items() if points and rule not in own}

        def agrees(host: Pause) -> bool | None:
            host = host.with_values(source.shown_variables, pause)
            found = self._count(source.chance.choice(self._elsewhere(zone, cards, host)))
            if found is None:
                return None
            has_same_parts = all(found.parts[rule] == count.parts[rule] for rule in own)
            return has_same_parts and (found.parts != count.parts or found.score == count.score)

        said = source.reminders([*own, source.rule(names.FINAL_SCORE)], of_play=False)
        if not said or not source.holds(self._hosts, agrees):
            return None
        items: Sequence[Item] = [Mark.BACK] * len(cards) if is_counting else source.cards(cards)
        groups, solutions = [Group(None, items)], list[tuple[int, ...]]()
        instruction = _("Count this score. Write it in the box.")
        if not source.can_write:
            near = [number for step in (-2, -1, 1, 2) if (number := count.score + step) >= 0 or count.score < 0]
            numbers = sorted([count.score, *source.shuffled(near)[:2]])
            groups.append(Group(None, list(map(source.deck.written, numbers)), "ring"))
            instruction, solutions = _("Count this score. Ring the right number."), [(numbers.index(count.score),)]
        givens = [Given(score_title(rule), _points(source, points)) for rule, points in extras.items()]
        if givens:
            said.append(_("Add any points that are written beside the cards."))
        facts, answer = self._facts(count, is_counting), _("{sentence}.", sentence=_points(source, count.score))
        working = [] if is_counting else self._working(count, facts)
        return Exercise("score", instruction, groups, answer, solutions, facts, working, said, givens)

    def _working(self, count: _Count, facts: Sequence[Fact]) -> list[Translatable]:
        """Cards of the same worth are counted together, where the game says what each is worth."""
        moments = [
            pause.position.story_event() for pause in self._source.replayer.scoring(count.pauses[0]) if pause.moment
        ]
        explained = explain_scoring(count.pauses[0].position, moments)[0]
        groups = [group for part in explained.parts for group in part.groups if group.worth]
        if not groups:
            return working_of(facts)
        if any(
            isinstance(worth, Label) and worth.kind == "decimal"
            for worth in (self._source.deck.written(group.worth) for group in groups)
        ):
            return working_of(facts)
        lines = [group.sum for group in groups if len(group.cards) > 1]
        lines += [explained.sum] if len(explained.terms) > 1 else []
        lines += [explained.wholes] if explained.wholes else []
        return [*map(Wording.of, lines), *([explained.rounding] if explained.rounding else [])]


def _points(source: Source, points: Number) -> Translatable:
    return ngettext("{points} point", "{points} points", points, points=source.deck.written(points))
