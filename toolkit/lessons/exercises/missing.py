"""Which card is missing? A calculation that a game asked for, with one of its cards covered."""

from __future__ import annotations

import functools
import itertools
from collections import Counter
from collections.abc import Iterator, Sequence

from toolkit.compiler.types import Type
from toolkit.core.messages import _
from toolkit.core.numbers import Number
from toolkit.engine.replay import Pause
from toolkit.lessons.exercises.model import Exercise, Group, Item, Mark
from toolkit.lessons.exercises.source import Candidate, Source
from toolkit.lessons.exercises.wording import EQUALS, GREATER, LESS, SIGNS, any_of, working_of
from toolkit.rules import names
from toolkit.rules.cards.labels import Label
from toolkit.study.facts import Fact

WHICH_IS_MISSING = _("Which card is missing? Ring it.")


class Calculations:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._cards: dict[Fact, list[int | None]] = {}  # for each of its numbers, the card that had it

    def watch(self, game: Sequence[Pause]) -> None:
        for before, pause in itertools.pairwise(game):
            if pause.moment and pause.moment.name == names.GAME_ENDED:
                return  # points are not the numbers on the cards
            for fact in self._source.facts([pause]):
                if (fact.kind in SIGNS or fact.kind == "compare") and fact not in self._cards:
                    self._cards[fact] = self._cards_of(fact, [*_in_view(pause), *_in_view(before)])

    def _cards_of(self, fact: Fact, in_view: Sequence[int]) -> list[int | None]:
        found: list[int | None] = []
        for number in fact.numbers:
            labels = ((card, self._source.deck.cards[card].label) for card in in_view if card not in found)
            found.append(next((card for card, label in labels if label and label.value == number), None))
        return found

    def candidates(self) -> Iterator[Candidate]:
        """Comparisons serve only where a game has nothing else, and its players know the signs."""
        source = self._source
        drawn = {fact: self._without_constants(fact, cards) for fact, cards in self._cards.items()}
        usable = {fact: cards for fact, cards in drawn.items() if any(card is not None for card in cards)}
        sums = {fact: cards for fact, cards in usable.items() if fact.kind in SIGNS and not _has_negative(fact)}
        unequal = {
            fact: cards for fact, cards in usable.items() if fact.kind == "compare" and len(set(fact.numbers)) > 1
        }
        usable = sums or (unequal if source.can_write and not source.has_rounds else {})
        most = max(map(source.met.__getitem__, usable), default=1)
        for fact, cards in usable.items():
            facts = source.with_readings((card for card in cards if card is not None), [fact])
            make, merit = functools.partial(self._make, fact, cards), 0.8 + source.met[fact] / most
            yield Candidate("missing", fact, facts, make, form="calculation", merit=merit)

    def _without_constants(self, fact: Fact, cards: Sequence[int | None]) -> list[int | None]:
        """The 10 of `10 − 3` is no card, even if one lies on the table."""
        place = next((at for at, number in enumerate(fact.numbers) if (fact.kind, number) in self._constants), None)
        return [None if at == place else card for at, card in enumerate(cards)]

    @functools.cached_property
    def _constants(self) -> set[tuple[str, Number]]:
        """The numbers that are in every fact of a kind."""
        kinds = Counter(fact.kind for fact in self._cards)
        times = Counter((fact.kind, number) for fact in self._cards for number in set(fact.numbers))
        return {(kind, number) for (kind, number), count in times.items() if count == kinds[kind] > 2}

    def _make(self, fact: Fact, cards: Sequence[int | None]) -> Exercise | None:
        source, places = self._source, list(range(len(cards)))
        if fact.kind in ("add", "multiply", "compare"):
            source.chance.shuffle(places)
        drawn = [(place, card) for place in places if (card := cards[place]) is not None]
        gap, hidden = drawn[-1] if source.level == 1 or not source.can_write else source.chance.choice(drawn)
        others = (card for card in source.rivals_of(hidden) if source.deck.cards[card].label and card not in cards)
        wrong = [card for card in others if not _fits(fact, gap, Label.of(source.value(card)))]
        if len(wrong) < 2 or source.value(hidden) != fact.numbers[gap]:
            return None
        offered = source.shuffled([hidden, *wrong[: source.choice_count - 1]])
        sign = SIGNS.get(fact.kind) or (LESS if places[0] == 0 else GREATER)
        items: list[Item] = []
        for place in places:
            card = cards[place]
            items += [
                sign,
                Mark.MISSING if place == gap else fact.labels[place] if card is None else source.deck.cards[card],
            ]
        if fact.kind in SIGNS:
            items += [EQUALS, fact.answer_label]
        groups = [Group(None, items[1:]), Group(None, source.cards(offered), "ring")]
        facts = source.with_readings((card for _place, card in drawn), [fact])
        answer = any_of(source.cards([hidden]))
        return Exercise(
            "missing", WHICH_IS_MISSING, groups, answer, [(offered.index(hidden),)], facts, working_of(facts)
        )


def _fits(fact: Fact, gap: int, label: Label) -> bool:
    labels = [label if place == gap else each for place, each in enumerate(fact.labels)]
    if fact.kind == "compare":
        return labels[0].value < labels[1].value
    divides_by_zero = fact.kind == "divide" and gap > 0 and label.value == 0
    return not divides_by_zero and Fact.of(fact.kind, labels).answer == fact.answer


def _has_negative(fact: Fact) -> bool:
    """A result below zero from cards that are not, as rules get on the way to a distance."""
    return fact.answer < 0 <= min(fact.numbers)


def _in_view(pause: Pause) -> Iterator[int]:
    """The cards that the pause is about, then those that lie face up or are held by its player."""
    position = pause.position
    if pause.decision:
        yield from pause.cards_of(pause.chosen)
    for name, slot in pause.moment.values.items() if pause.moment else ():
        if slot.type in (Type.CARD, Type.CARDS) and (told := pause.told(name)) is not None:
            yield from told if slot.type is Type.CARDS else [told]
    for number, zone in enumerate(position.rules.zones):
        shown_as = zone.definition.data.get("shown_as")
        if shown_as != "away" and (zone.places or pause.seat in zone.viewers):
            cards = position.cards_in(number)[-2 if shown_as == "pile" else 0 :]
            yield from (card for card in cards if pause.seat in zone.viewers or position.is_face_up(card))
