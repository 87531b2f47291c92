"""Advances a game to its next pause, and splits what happened into animation frames. Seats count from 0."""

from __future__ import annotations

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from toolkit.compiler.machine import layout
from toolkit.compiler.ruleset import RuleSet
from toolkit.compiler.types import Type
from toolkit.engine.position import StoryEvent
from toolkit.engine.stepping import Instant

_LINES_A_BEAT = 4
# However the rules go on, the table comes to rest: between two units if it can, and otherwise anywhere.
_TARGET_BEATS, _MAX_BEATS, _MAX_PAUSES = 25, 60, 2000


@dataclass(frozen=True)
class Seating:
    """Everything that determines a game, except the people's moves."""

    rules: RuleSet
    seed: int
    bots: tuple[str | None, ...]  # None is a person
    races_by_hand: bool = False

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, bot in enumerate(self.bots) if bot is None)

    @property
    def has_choices(self) -> bool:
        return bool(self.people and self.rules.metadata.decisions)


@dataclass(frozen=True)
class Beat:
    """One animation frame: a position of the cards, and the events narrated with it."""

    instant: Instant
    told: tuple[StoryEvent, ...] = ()


@dataclass(frozen=True)
class Stop:
    """A pause, where the game waits for a choice, a race or a tap."""

    instant: Instant
    beats: Sequence[Beat]  # since the stop before
    racers: Mapping[int, Instant] = field(default_factory=dict)  # how it goes on for each; the draw's winner first
    before_clearing: bool = False

    @property
    def waits_for(self) -> Literal["nothing", "choice", "race", "step"]:
        if self.instant.result:
            return "nothing"
        return "choice" if self.instant.chooser is not None else "race" if self.racers else "step"


def advance(seating: Seating, start: Stop | None, upcoming: Instant, told: list[StoryEvent]) -> Stop:
    """Play from `upcoming`, the instant after `start`, to the next pause. New events are appended to `told`."""
    beats: list[Beat] = []
    current = start.instant if start else upcoming
    # Clearing the table leads straight into the next unit, so that one tap plays one round.
    carry_on = start is not None and start.before_clearing
    for pauses in itertools.count():
        race_settled = not pauses and (start is None or bool(start.racers))
        if not race_settled and (racers := _racers(seating, current, upcoming)):
            return Stop(current, beats, racers)
        if beats and _clears_table(current, upcoming):
            return Stop(current, beats, before_clearing=True)
        if upcoming.length > current.length and upcoming.chooser is None:
            if beats and not carry_on and _pauses_between_units(seating, current, upcoming, len(beats)):
                return Stop(current, beats)
            carry_on = False
        if len(beats) >= _MAX_BEATS or pauses >= _MAX_PAUSES:
            break
        _add_beat(beats, upcoming, start is None or upcoming.arrangement != current.arrangement)
        told += filter(None, [upcoming.told])
        current = upcoming
        if current.result or current.chooser is not None:
            break
        upcoming = current.next()
    return Stop(current, beats)


def fast_forward(instant: Instant, told: list[StoryEvent]) -> Stop:
    """Play to the end or to a person's next choice, with no frames. Races are decided at random."""
    while not instant.result and instant.chooser is None:
        instant = instant.next()
        told += filter(None, [instant.told])
    return Stop(instant, ())


def _add_beat(beats: list[Beat], instant: Instant, cards_moved: bool) -> None:
    said = (instant.told,) if instant.told and instant.told.moment.words else ()
    same_cards = bool(beats) and beats[-1].instant.arrangement == instant.arrangement
    if same_cards and len(beats[-1].told + said) <= _LINES_A_BEAT:
        beats[-1] = Beat(instant, beats[-1].told + said)
    elif said or cards_moved:
        beats.append(Beat(instant, said))


def _racers(seating: Seating, current: Instant, upcoming: Instant) -> dict[int, Instant]:
    if not (seating.races_by_hand and upcoming.told and upcoming.told.moment.kind == "raced"):
        return {}
    racers = current.race_outcomes(upcoming)
    return racers if len(racers) > 1 and racers.keys() & set(seating.people) else {}


def _clears_table(current: Instant, upcoming: Instant) -> bool:
    """Whether several face-up cards are about to go out of sight."""
    return (
        current.arrangement != upcoming.arrangement
        and len(_visible_cards(current) - _visible_cards(upcoming, piles=True)) > 1
    )


def _visible_cards(instant: Instant, *, piles: bool = False) -> set[int]:
    """The cards that lie side by side for all to see. `piles` adds those of the face-up piles in the middle."""
    position = instant.position
    return {
        card
        for number, zone in enumerate(position.rules.zones)
        if (zone.is_open or position.rules.arrangement)
        and (zone.definition.data.get("shown_as") not in ("pile", "away") or (piles and not zone.owners))
        for card in position.cards_in(number)
        if position.is_face_up(card)
    }


def _pauses_between_units(seating: Seating, current: Instant, upcoming: Instant, beats: int) -> bool:
    people = set(seating.people) & set(upcoming.position.value(Type.PLAYERS, layout.IN_PLAY))
    if not people or beats >= _TARGET_BEATS:
        return True
    if seating.has_choices:
        return False
    # With nothing to choose, a person still sets off their own turn, and a robot needs no asking.
    actor = upcoming.told.values["player"] if upcoming.told else None
    takes_turns = upcoming.state[layout.TURN] != current.state[layout.TURN]
    return actor in people or not takes_turns
