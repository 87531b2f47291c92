"""A person's pending decision, as a question with options."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from toolkit.compiler.machine import layout
from toolkit.compiler.metadata import Decision
from toolkit.compiler.types import Type
from toolkit.core.messages import Translatable, _, ngettext
from toolkit.engine import moves
from toolkit.engine.position import Position
from toolkit.engine.stepping import Instant

_QUESTIONS = {
    Type.CARD: _("Choose a card."),
    Type.NUMBER: _("Choose a number."),
    Type.PLAYER: _("Choose a player."),
}


class Spot(NamedTuple):
    zone: int
    place: int


@dataclass(frozen=True)
class Option:
    move: str
    kind: Type  # a card, cards, a number, a player or a word
    index: int  # the engine's own
    cards: tuple[str | None, ...] = ()  # None for one that the chooser cannot see
    spots: tuple[Spot | None, ...] = ()  # where to tap: for each card that is on top at a place, or for a place itself


@dataclass(frozen=True)
class Question:
    seat: int  # from 0
    words: Translatable
    item: Type | None
    options: Sequence[Option]
    barred_numbers: Sequence[int] = ()


def question_at(instant: Instant) -> Question:
    assert instant.chooser is not None
    position, seat = instant.position, instant.chooser
    decision, rules = moves.decision_at(position), position.rules
    options: dict[str, Option] = {}
    for index, move in enumerate(moves.options_at(position)):
        address = position.state.item(layout.OPTIONS_AT) + layout.OPTION_WORDS * index
        kind = Type.WORD if position.state[address] or decision.item is None else decision.item
        cards: tuple[int, ...] = ()
        if kind in (Type.CARD, Type.CARDS):
            cards = position.value(kind, address + 1) if kind is Type.CARDS else (position.value(kind, address + 1),)
        seen = tuple(rules.deck.cards[card].id if _is_shown(position, seat, card) else None for card in cards)
        spots = tuple(_spot_of(position, card) for card in cards)
        if kind is Type.NUMBER and decision.places_of:
            spots = (Spot(position.value(Type.ZONE, position.program.address(decision.places_of.at)), int(move)),)
        options.setdefault(move, Option(move, kind, index, seen, spots))
    listed = list(options.values())
    words = rules.filled(decision.question, decision.layer) if decision.question else _plain(decision, listed)
    return Question(seat, words, decision.item, listed, () if decision.places_of else _barred_numbers(instant, listed))


def _is_shown(position: Position, seat: int, card: int) -> bool:
    """Remembering a card that lies face down at a place is left to the person."""
    is_covered = position.place_of(card) and not position.is_face_up(card) and moves.is_pointed_at(position, card)
    zone = position.rules.zones[position.zone_of(card)]
    return position.knows(seat, card) and not (is_covered and (zone.is_open or seat not in zone.viewers))


def _spot_of(position: Position, card: int) -> Spot | None:
    zone, place = position.zone_of(card), position.place_of(card)
    if not (place and moves.is_pointed_at(position, card)):
        return None
    pile = [other for other in position.cards_in(zone) if position.place_of(other) == place]
    return Spot(zone, place) if card == pile[-1] else None


def _plain(decision: Decision, options: Sequence[Option]) -> Translatable:
    item = decision.item
    if decision.places_of:
        return _("Choose a place.")
    if item is not Type.CARDS:
        return _QUESTIONS.get(item or Type.WORD, _("What do you choose?"))
    sizes = {len(option.cards) for option in options if option.kind is Type.CARDS}
    if len(sizes) != 1:
        return _("Choose some cards.")
    return ngettext("Choose {count} card.", "Choose {count} cards.", sizes.pop())


def _barred_numbers(instant: Instant, options: Sequence[Option]) -> list[int]:
    """The numbers next to those on offer that a rule forbids."""
    offered = {int(option.move) for option in options if option.kind is Type.NUMBER and option.move.isdecimal()}
    beside = {number + step for number in offered for step in (-1, 1)} - offered
    return sorted(number for number in beside if instant.objection(str(number)))
