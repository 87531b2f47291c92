"""Steps through a game one pause at a time, for pages that animate it or set up a position. Not public API."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from toolkit.compiler.machine import layout
from toolkit.compiler.machine.assembler import Purpose, set_words
from toolkit.compiler.ruleset import RuleSet
from toolkit.core import limits
from toolkit.core.messages import Message, Translatable
from toolkit.engine import moves
from toolkit.engine.bots import Bots, seat_bots
from toolkit.engine.outcomes import Result
from toolkit.engine.position import Position, StoryEvent
from toolkit.engine.runner import Runner, State
from toolkit.engine.table import Table, table_at
from toolkit.engine.vm.games import STATUS
from toolkit.rules.model import Variable

_PURPOSES = Purpose.STORY | Purpose.KNOWLEDGE
# Enough draws that a possible winner is missed less than once in ten million races.
_DRAWS_A_SEAT = 16


@dataclass(frozen=True, eq=False)
class Instant:
    """Where the machine paused: at a moment of the story, at a choice, or at the end. Seats count from 0."""

    runner: Runner
    state: State
    told: StoryEvent | None = None
    chooser: int | None = None  # the person who must decide
    result: Result | None = None

    @property
    def position(self) -> Position:
        return Position(self.runner.rules, self.runner.program, self.state)

    @property
    def length(self) -> int:
        return self.state.item(layout.LENGTH)

    @property
    def arrangement(self) -> bytes:
        """The same for as long as no card moves or is turned over."""
        start = self.state.item(layout.ARRANGEMENT_AT)
        end = start and start + layout.PLACE_OF + self.state.item(layout.CARD_COUNT)
        return self.state[layout.ABOVE : layout.BELOW].tobytes() + self.state[start:end].tobytes()

    def next(self, option: int | None = None) -> Instant:
        """`option` is the person's answer, as its place in `moves.options_at`."""
        state = self.state.copy()
        if option is not None:
            state[layout.ANSWER] = option + 1
        return _run(self.runner, state)

    def race_outcomes(self, drawn: Instant) -> dict[int, Instant]:
        """The next instant, `drawn`, is a race. Returns that instant for each seat that could have won it."""
        assert drawn.told is not None
        outcomes, seats = {drawn.told.values["player"]: drawn}, self.runner.rules.players
        for draw in range(1, _DRAWS_A_SEAT * seats):
            state = self.state.copy()
            state[layout.CHANCE] ^= draw
            other = _run(self.runner, state)
            if other.told and other.told.moment is drawn.told.moment and other.arrangement == drawn.arrangement:
                outcomes.setdefault(other.told.values["player"], other)
            if len(outcomes) == seats:
                break
        return outcomes

    def objection(self, move: str) -> Translatable | None:
        """The sentence of the rule that bars a move. None if the move is not the kind of thing being asked for."""
        refusal = moves.refusal(self.runner, self.position, move)
        quotes_rule = isinstance(refusal.message, Message) and "sentence" in refusal.message.values
        return refusal.sentence if quotes_rule else None

    def table(self, told: Sequence[StoryEvent] = ()) -> Table:
        """A table at this instant, to ask for a hint or to tell the story of these events."""
        return table_at(self.runner, self.state, told, self.result)


def first_instant(rules: RuleSet, seed: int, bots: Bots) -> Instant:
    """The same game as `Table(rules, seed, bots=bots)`."""
    runner = Runner(rules, seat_bots(rules, bots), seed, _PURPOSES)
    state = runner.new_state()
    state[layout.PAUSE_AFTER_CHOICE] = 1
    return _run(runner, state, 1)


def scoring_of(rules: RuleSet, zones: Mapping[int, Sequence[int]], values: Mapping[Variable, int]) -> Iterator[Instant]:
    """The scoring of a game that ends with these zones and table variables. Any other cards are in the stock."""
    runner = Runner(rules, ["random"] * rules.players, 1, _PURPOSES)
    state = runner.new_state()
    placed = {card for cards in zones.values() for card in cards}
    zones = {**zones, layout.STOCK: [card for card in range(len(rules.deck.cards)) if card not in placed]}
    for zone in range(len(rules.zones)):
        fill_zone(state, zone, zones.get(zone, ()))
    for variable, value in values.items():
        state[runner.program.address(rules.variables[variable].at)] = value
    state[layout.PC], state[layout.FUEL] = state[layout.SCORING_PC], limits.STEPS_AT_START
    instant = Instant(runner, state)
    while instant.result is None:
        instant = instant.next()
        yield instant


def fill_zone(state: State, zone: int, cards: Sequence[int]) -> None:
    ring = [layout.ZONE_NODE + zone, *cards]
    for below, above in zip(ring, [*cards, ring[0]], strict=True):
        state[layout.ABOVE + below], state[layout.BELOW + above] = above, below
    for card in cards:
        state[layout.ZONE_OF + card] = zone
    state[layout.ZONE_SIZE + zone] = len(cards)
    state[layout.ZONE_SET + 2 * zone : layout.ZONE_SET + 2 * zone + 2] = set_words(cards)


def _run(runner: Runner, state: State, new_game: int = 0) -> Instant:
    played = runner.run(state, new_game)
    status = played.rows[0, STATUS]
    if status == layout.TELLING:
        return Instant(runner, state, Position(runner.rules, runner.program, state).story_event())
    if status == layout.ASKING:
        return Instant(runner, state, chooser=state.item(layout.CHOOSER))
    return Instant(runner, state, result=None if status == layout.CHOSEN else played.result(0))
