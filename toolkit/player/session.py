"""One game at one screen. Seats count from 0."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from toolkit.compiler.types import Type
from toolkit.core.messages import Translatable
from toolkit.engine.position import StoryEvent
from toolkit.engine.stepping import Instant, first_instant
from toolkit.engine.table import Table
from toolkit.engine.views import shared_view
from toolkit.player.choices import Question, question_at
from toolkit.player.pacing import Seating, Stop, advance, fast_forward

# An action is one of these, or from _FIRST_ANSWER on, an option or the seat that won a race.
_STEP, _HURRY, _FIRST_ANSWER = range(3)
_SETS_TRIED = 10
_STOPS_KEPT = 20  # beyond them, undoing plays the game again from its start


class TableSession:
    """A game that can be replayed from its seating and its list of actions. Invalid actions are ignored."""

    def __init__(self, seating: Seating, actions: Iterable[int] = ()) -> None:
        self.seating = seating
        self.rules = seating.rules
        self._replay(actions)

    def _replay(self, actions: Iterable[int]) -> None:
        self.actions: list[int] = []
        self.told: list[StoryEvent] = []
        self._waited: list[str] = []  # for each action
        self._earlier: deque[tuple[Stop, int]] = deque(maxlen=_STOPS_KEPT)
        self.holder: int | None = None  # who has shown their cards, where people share the screen
        self.last_audience: Sequence[int] = self.seating.people  # the audience of the last beats
        start = first_instant(self.rules, self.seating.seed, self.seating.bots)
        self.stop = advance(self.seating, None, start, self.told)
        all(map(self._act, actions))
        if self.actions:
            self._show_no_beats()

    @property
    def question(self) -> Question | None:
        """None unless a person must choose, and has the screen."""
        return question_at(self.stop.instant) if self.stop.waits_for == "choice" and not self.needs_handover else None

    @property
    def needs_handover(self) -> bool:
        """Whether the screen must change hands before the next choice."""
        secrets = any(zone.definition.seen_by in ("owner", "others") for zone in self.rules.zones)
        return secrets and len(self.seating.people) > 1 and self.stop.instant.chooser not in (None, self.holder)

    @property
    def audience(self) -> Sequence[int]:
        """The seats whose view is on the screen. Empty if only robots play: their cards are then shown."""
        return self.seating.people if self.holder is None else (self.holder,)

    def confirm_handover(self) -> None:
        if self.needs_handover:
            self.holder = self.stop.instant.chooser
            self._show_no_beats()

    def choose(self, place: int) -> bool:
        """Play the option with this index. Returns whether it was accepted."""
        question = self.question
        if question is None or place not in range(len(question.options)):
            return False
        return self._act(_FIRST_ANSWER + place)

    def step(self) -> bool:
        return self._act(_STEP)

    def hurry(self) -> bool:
        return self._act(_HURRY)

    def finish_race(self, winner: int | None) -> bool:
        """`winner` is None if no person was quick enough: a robot then wins, at random."""
        robots = (seat for seat in self.stop.racers if seat not in self.seating.people)
        winner = next(robots, None) if winner is None else winner
        return winner in self.stop.racers and winner is not None and self._act(_FIRST_ANSWER + winner)

    @property
    def can_undo(self) -> bool:
        return "choice" in self._waited or "step" in self._waited

    def undo(self) -> None:
        """Back to before the last choice, or in a game with none so far, the last step."""
        if not self.can_undo:
            return
        wanted, holder = "choice" if "choice" in self._waited else "step", self.holder
        kept = max(place for place, waited in enumerate(self._waited) if waited == wanted)
        if len(self.actions) - kept > len(self._earlier):
            self._replay(self.actions[:kept])
        while len(self.actions) > kept:
            self.stop, told = self._earlier.pop()
            del self.told[told:], self.actions[-1], self._waited[-1]
        self.holder = holder if holder == self.stop.instant.chooser else None
        self._show_no_beats()

    def hint(self) -> int | None:
        """The index of the option that the thinking robot would take."""
        if (question := self.question) is None:
            return None
        return [option.move for option in question.options].index(self.stop.instant.table().suggest("thinker"))

    def objection(self, items: Sequence[str]) -> Translatable | None:
        """The sentence of the rule that bars these cards, or this number. None if they are not being asked for."""
        question = self.question
        if question is None:
            return None
        # Only cards that the seat sees are judged, since the answer tells whether a card is in a zone.
        seen = {card for zone in self.view()["zones"] for card in zone["cards"]}
        if question.item is not Type.NUMBER and not set(items) <= seen:
            return None
        moves = [list(items)]
        if question.item is Type.CARDS and not any(set(items) <= set(option.cards) for option in question.options):
            # A card that is in no legal set is judged in the company of cards that are.
            company = (option.cards[len(items) :] for option in question.options[:_SETS_TRIED])
            moves += [[*items, *filter(None, cards)] for cards in company]
        return next(filter(None, (self.stop.instant.objection(" ".join(move)) for move in moves)), None)

    def view(self, instant: Instant | None = None, audience: Sequence[int] | None = None) -> dict[str, Any]:
        return shared_view((instant or self.stop.instant).position, self.audience if audience is None else audience)

    def story_table(self, told: Sequence[StoryEvent], audience: Sequence[int] | None = None) -> Table:
        """A `Table` whose story for seat 1 is these events, as that audience knew them."""
        seats = set(self.audience if audience is None else audience)

        def shared(knowers: frozenset[int]) -> frozenset[int]:
            return frozenset({0} if knowers and knowers >= seats else ())

        return self.stop.instant.table(
            [replace(each, knowers={card: shared(who) for card, who in each.knowers.items()}) for each in told]
        )

    def _show_no_beats(self) -> None:
        self.stop = replace(self.stop, beats=())

    def _act(self, action: int) -> bool:
        stop, told, answer = self.stop, len(self.told), action - _FIRST_ANSWER
        if stop.waits_for == "choice" and answer in range(len(options := question_at(stop.instant).options)):
            self.stop = advance(self.seating, stop, stop.instant.next(options[answer].index), self.told)
        elif stop.waits_for == "race" and answer in stop.racers:
            self.stop = advance(self.seating, stop, stop.racers[answer], self.told)
        elif stop.waits_for == "step" and action == _STEP:
            self.stop = advance(self.seating, stop, stop.instant.next(), self.told)
        elif stop.waits_for in ("step", "race") and action == _HURRY:
            self.stop = fast_forward(stop.instant, self.told)
        else:
            return False
        self._earlier.append((replace(stop, beats=()), told))
        self._waited.append(stop.waits_for)
        self.actions.append(action)
        self.last_audience = self.audience
        if self.holder != self.stop.instant.chooser:
            self.holder = None
        return True
