"""Robots' games, pause by pause and with their facts. Any pause can be played on from, with other cards in it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from toolkit.compiler.machine import layout
from toolkit.compiler.machine.assembler import Purpose, set_items, set_words
from toolkit.compiler.metadata import Decision, Moment
from toolkit.compiler.ruleset import RuleSet
from toolkit.compiler.types import Type
from toolkit.core import limits
from toolkit.engine import fact_counts
from toolkit.engine.bots import DEFAULT_BOT
from toolkit.engine.fact_counts import FactCounts
from toolkit.engine.position import Position
from toolkit.engine.runner import Runner, State
from toolkit.engine.stepping import fill_zone
from toolkit.engine.vm.games import STATUS
from toolkit.rules.model import Variable


class Option(NamedTuple):
    """A move, as the machine holds it. Branch 0 is an item, and the others are a decision's words."""

    branch: int
    low: int
    high: int


@dataclass(frozen=True, eq=False)
class Pause:
    """A moment of the story, a choice that is made but not yet carried out, or the end. Seats count from 0."""

    position: Position
    status: int
    counts: FactCounts  # since the pause before
    option_count: int = 0

    @property
    def length(self) -> int:
        return self._at(layout.LENGTH)

    @cached_property
    def moment(self) -> Moment | None:
        return self.position.rules.metadata.moments[self._at(layout.SUBJECT)] if self.status == layout.TELLING else None

    @property
    def decision(self) -> Decision | None:
        decisions = self.position.rules.metadata.decisions
        return decisions[self._at(layout.SUBJECT)] if self.status == layout.CHOSEN else None

    @property
    def seat(self) -> int | None:
        """Who chose, or whom the moment is about."""
        return self._at(layout.CHOOSER) if self.decision else self.told("player")

    def told(self, name: str) -> Any:
        """One of the moment's values, or None."""
        slot = self.moment and self.moment.values.get(name)
        return self.position.value(slot.type, self.position.program.address(slot.at)) if slot else None

    @property
    def chosen(self) -> Option:
        return self._option(self._at(layout.OPTIONS_AT) + layout.OPTION_WORDS * self._at(layout.BEST_OPTION))

    @property
    def options(self) -> list[Option]:
        first = self._at(layout.OPTIONS_AT)
        return [self._option(first + layout.OPTION_WORDS * index) for index in range(self.option_count)]

    def cards_of(self, option: Option) -> tuple[int, ...]:
        item = None if option.branch or not self.decision else self.decision.item
        return tuple(set_items(*option[1:])) if item is Type.CARDS else (option.low,) if item is Type.CARD else ()

    def with_cards(self, option: Option, other: Sequence[int]) -> Option:
        """The option, with each card replaced by `other[card]`."""
        if not (cards := [other[card] for card in self.cards_of(option)]):
            return option
        assert self.decision is not None
        return Option(0, *set_words(cards)) if self.decision.item is Type.CARDS else Option(0, cards[0], 0)

    def value_of(self, variable: Variable) -> Any:
        """Of a variable that the table has once."""
        return self.position.value(self.position.rules.variables[variable].type, self._address(variable))

    def relabelled(self, other: Sequence[int]) -> Pause:
        """The same pause, had the deal put `other[card]` in the place of each card."""
        twin, old = self._copy(), self.position.state
        state = twin.position.state
        for zone in {old.item(layout.ZONE_OF + card) for card, new in enumerate(other) if card != new}:
            fill_zone(state, zone, [other[card] for card in self.position.cards_in(zone)])
        entries = old[self._at(layout.RELABEL_FROM) : self._at(layout.RELABEL_TO)].reshape(-1, 2).tolist()
        for kind, address in entries:
            if kind == layout.A_CARD and 0 <= (card := old.item(address)) < len(other):
                state[address] = other[card]
            elif kind == layout.SOME_CARDS:
                cards = set_items(old.item(address), old.item(address + 1))
                state[address : address + 2] = set_words(other[card] for card in cards if card < len(other))
            elif kind > 0:  # a row with that many words for each card
                row = slice(address, address + kind * len(other))
                state[row].reshape(-1, kind)[list(other)] = old[row].reshape(-1, kind)
        if self.decision:
            _choose(state, self.with_cards(self.chosen, other))
        return twin

    def with_values(self, variables: Sequence[Variable], source: Pause) -> Pause:
        """The same pause, but with the numbers or words that these variables hold in another."""
        twin = self._copy()
        for address in map(self._address, variables):
            twin.position.state[address] = source.position.state[address]
        return twin

    def with_zones(self, contents: Mapping[int, Sequence[int]]) -> Pause:
        """The same pause, but these zones hold these cards. Those that they held before go to the stock."""
        twin, placed = self._copy(), {card for cards in contents.values() for card in cards}
        zones = {zone: self.position.cards_in(zone) for zone in range(len(self.position.rules.zones))}
        zones[layout.STOCK] += [card for zone in contents for card in zones[zone]]
        for zone, cards in zones.items():
            fill_zone(twin.position.state, zone, contents.get(zone, [card for card in cards if card not in placed]))
        return twin

    def _copy(self) -> Pause:
        return replace(self, position=replace(self.position, state=self.position.state.copy()))

    def _at(self, address: int) -> int:
        return self.position.state.item(address)

    def _option(self, address: int) -> Option:
        branch, low, high = self.position.state[address : address + layout.OPTION_WORDS].tolist()
        is_set = not branch and self.decision is not None and self.decision.item is Type.CARDS
        return Option(branch, 0 if branch else low, high if is_set else 0)

    def _address(self, variable: Variable) -> int:
        return self.position.program.address(self.position.rules.variables[variable].at)


# Asked at each choice. It may give a move to make in the robot's place, whether or not that is legal.
Steering = Callable[[Pause], Option | None]


class Replayer:
    """It has one state, so starting to play drops whatever it was playing before."""

    def __init__(self, rules: RuleSet, seed: int) -> None:
        self._runner = Runner(rules, [DEFAULT_BOT] * rules.players, seed, Purpose.STORY | Purpose.FACTS)
        self.rules = self._runner.rules
        self._state = self._runner.new_state()
        self._state[layout.PAUSE_AFTER_CHOICE] = 1

    def game(self, number: int) -> Iterator[Pause]:
        return self._play(number, None)

    def after(self, pause: Pause, steering: Steering | None = None, move: Option | None = None) -> Iterator[Pause]:
        """`move` takes the place of the choice at that pause."""
        self._restore(pause)
        if move:
            _choose(self._state, move)
        return self._play(0, steering)

    def scoring(self, pause: Pause) -> Iterator[Pause]:
        """The count of the scores, as if the game stopped here."""
        self._restore(pause)
        self._state[layout.PC], self._state[layout.STACK_TOP] = self._state[layout.SCORING_PC], 0
        self._state[layout.FUEL] = limits.STEPS_AT_START
        return self._play(0, None)

    def _restore(self, pause: Pause) -> None:
        self._state[: len(pause.position.state)] = pause.position.state
        fact_counts.forget(self._state)

    def _play(self, new_game: int, steering: Steering | None) -> Iterator[Pause]:
        state, status = self._state, layout.TELLING
        while status in (layout.TELLING, layout.CHOSEN):
            seen = 0 if new_game else state.item(layout.OPTIONS_SEEN)
            played = self._runner.run(state, new_game)
            assert played.facts is not None
            new_game, status = 0, played.rows.item(0, STATUS)
            count = state.item(layout.OPTIONS_SEEN) - seen if status == layout.CHOSEN else 0
            # The room for options and facts is many times the size of the rest.
            kept = state[: state.item(layout.OPTIONS_AT) + layout.OPTION_WORDS * count].copy()
            pause = Pause(Position(self.rules, self._runner.program, kept), status, played.facts, count)
            if count and steering and (option := steering(pause)):
                for each in (state, kept):
                    _choose(each, option)
            yield pause


def _choose(state: State, option: Option) -> None:
    state[layout.CHOICE_BRANCH], state[layout.CHOICE : layout.CHOICE + 2] = option.branch, option[1:]
    first = state.item(layout.OPTIONS_AT) + layout.OPTION_WORDS * state.item(layout.BEST_OPTION)
    state[first : first + layout.OPTION_WORDS] = option
