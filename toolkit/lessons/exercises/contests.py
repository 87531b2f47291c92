"""Finds the rounds of a game, in which each player lays cards and one wins, and replays them with other cards."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from toolkit.compiler.language.steps.values import GAINED
from toolkit.compiler.types import Type
from toolkit.engine.replay import Option, Pause
from toolkit.lessons.exercises.source import Source
from toolkit.lessons.exercises.telling import TIE, traits_of
from toolkit.rules import names
from toolkit.rules.model import Rule, Zone
from toolkit.study.facts import Fact

_MOST_CARDS_EACH = 4
_LONGEST = 120  # pauses


@dataclass(frozen=True, eq=False)
class Contest:
    """The players are numbered from 0, in the order in which they lay."""

    zone: Zone
    start: Pause  # before any of its cards is chosen
    last: Pause  # with all of them laid
    seats: tuple[int, ...]
    laid: tuple[tuple[int, ...], ...]
    words: tuple[int | None, ...]  # what each chose to do with their cards
    choices: Sequence[Pause]
    winner: int | None  # None for a tie
    facts: Sequence[Fact]
    rule: Rule | None  # that names the winner

    @property
    def cards(self) -> list[int]:
        return [card for cards in self.laid for card in cards]

    @property
    def shape(self) -> tuple[object, ...]:
        return self.zone, len(self.laid[0]), tuple(word is None for word in self.words)

    @property
    def is_in_turn(self) -> bool:
        """Whether the cards go one after another to a common place."""
        return self.zone.per == "table"


@dataclass
class _Laying:
    seats: dict[int, int] = field(default_factory=dict)  # by card
    zones: dict[int, int] = field(default_factory=dict)
    words: dict[int, int] = field(default_factory=dict)  # by seat
    choices: list[Pause] = field(default_factory=list)


class Contests:
    def __init__(self, source: Source) -> None:
        self._source, rules = source, source.rules
        self._zones: dict[Zone, list[int]] = {}
        for number, zone in enumerate(rules.zones):
            if zone.is_open and zone.definition.data.get("shown_as") not in ("pile", "away"):
                self._zones.setdefault(zone.definition, []).append(number)
        self._is_announced = any(moment.name == names.ROUND_WON for moment in rules.metadata.moments)
        if not self._is_announced and not any(moment.words is GAINED for moment in rules.metadata.moments):
            self._zones = {}

    def of_game(self, game: Sequence[Pause]) -> Iterator[Contest]:
        for zone in self._zones:
            lying = [self._lying(pause, zone) for pause in game]
            at = 1
            while at < len(game):
                if lying[at].keys() - lying[at - 1].keys():
                    contest, end = self._follow(zone, game[at - 1], game[at : at + _LONGEST])
                    if contest and (start := _start_of(contest, game, at - 1)) < at - 1:
                        contest, _end = self._follow(zone, game[start], game[start + 1 : at + _LONGEST])
                    yield from [contest] if contest else []
                    at += max(end, 1)
                else:
                    at += 1

    def replay(
        self,
        host: Contest,
        cards: Sequence[int],
        words: Sequence[int | None],
        *,
        like: Contest | None = None,
        legally: bool = False,
    ) -> Contest | None:
        """The host's round, had these cards been laid and these words chosen. None if it then goes another way.

        The table shows what it shows in `like`. Unless `legally`, a card is laid even if the hand has one that must be.
        """
        source, other = self._source, self._source.permutation(host.cards, cards)
        start, script, is_legal = host.start.relabelled(other), iter(host.choices), [True]
        if like:
            start = start.with_values(source.kept_between(like.start, like.last), like.start)

        def steer(pause: Pause) -> Option | None:
            before = next(script, None)
            if before is None or before.decision is not pause.decision or before.seat != pause.seat:
                return None
            option = before.with_cards(before.chosen, other)
            word = words[host.seats.index(pause.seat)] if _is_word(pause) and pause.seat in host.seats else None
            option = option if word is None else Option(0, word, 0)
            is_forced = not legally and bool(pause.cards_of(option))
            is_legal.append(is_forced or option in pause.options)
            return option if is_legal[-1] else None

        pauses = itertools.islice(source.replayer.after(start, steer), _LONGEST)
        found, _end = self._follow(host.zone, start, pauses)
        if not (found and all(is_legal) and found.cards == list(cards) and found.words == tuple(words)):
            return None
        shown = [source.givens(each.start, each.last) for each in (found, like or host)]
        return found if shown[0] == shown[1] else None

    def _lying(self, pause: Pause, zone: Zone) -> dict[int, int]:
        """For each card that lies face up in one of the zone's copies, that copy."""
        position = pause.position
        lying = {card: number for number in self._zones[zone] for card in position.cards_in(number)}
        return (
            {card: at for card, at in lying.items() if position.is_face_up(card)}
            if position.rules.arrangement
            else lying
        )

    def _follow(self, zone: Zone, start: Pause, pauses: Iterable[Pause]) -> tuple[Contest | None, int]:
        """Also returns how many pauses it takes to lay the cards."""
        laying, seen, last, lying = _Laying(), [], start, self._lying(start, zone)
        coming = iter(pauses)
        for pause in coming:
            now = self._lying(pause, zone)
            seen.append(pause)
            if laying.zones and (self._is_win(pause) or not laying.zones.items() <= now.items()):
                break
            self._note(laying, pause, {card: at for card, at in now.items() if card not in lying})
            last, lying = pause, now
        else:
            return None, len(seen)
        seats = tuple(dict.fromkeys(laying.seats.values()))
        laid = tuple(tuple(card for card in lying if laying.seats.get(card) == seat) for seat in seats)
        sizes, count = set(map(len, laid)), len(seen) - 1
        if len(seats) < max(2, self._source.rules.players) or len(sizes) > 1 or max(sizes) > _MOST_CARDS_EACH:
            return None, count
        wins = list(self._wins(zone, last, itertools.chain(seen[-1:], coming)))
        facts = self._source.facts(seen if seen[-1].length == last.length else seen[:-1])
        winners = {pause.seat for pause in wins}
        is_tie = len(winners) != 1 and any(TIE in traits_of(fact) for fact in facts)
        winner = next((place for place, seat in enumerate(seats) if winners == {seat}), None)
        if winner is None and not is_tie:
            return None, count
        words = tuple(map(laying.words.get, seats))
        rule = wins[0].moment.rule if wins and wins[0].moment else None
        return Contest(zone, start, last, seats, laid, words, laying.choices, winner, facts, rule), count

    def _note(self, laying: _Laying, pause: Pause, new: Mapping[int, int]) -> None:
        for card, at in new.items():
            owners = self._source.rules.zones[at].owners
            laying.zones[card], laying.seats[card] = at, owners[0] if owners else pause.seat or 0
        if pause.decision:
            laying.choices.append(pause)
            if _is_word(pause) and pause.seat in laying.seats.values():
                laying.words[pause.seat or 0] = pause.chosen.low

    def _wins(self, zone: Zone, last: Pause, pauses: Iterable[Pause]) -> Iterator[Pause]:
        """Until the turn is over, or more cards are laid to settle it."""
        lying = self._lying(last, zone)
        for pause in pauses:
            has_ended = pause.moment is not None and pause.moment.name == names.GAME_ENDED
            if has_ended or pause.length != last.length or self._lying(pause, zone).keys() - lying.keys():
                return
            if self._is_win(pause):
                yield pause

    def _is_win(self, pause: Pause) -> bool:
        """Where no round is ever announced, a point shows who has won one."""
        if pause.moment is None:
            return False
        return pause.moment.name == names.ROUND_WON if self._is_announced else is_gain(pause)


def is_gain(pause: Pause) -> bool:
    return pause.moment is not None and pause.moment.words is GAINED and (pause.told("points") or 0) > 0


def _is_word(pause: Pause) -> bool:
    return pause.decision is not None and pause.decision.item is Type.WORD and not pause.chosen.branch


def _start_of(contest: Contest, game: Sequence[Pause], at: int) -> int:
    """Cards may be chosen some time before they are shown."""
    cards, start, length = set(contest.cards), at, game[at + 1].length
    while at > 0 and game[at].length == length:
        if (chosen := game[at].cards_of(game[at].chosen) if game[at].decision else ()) and cards >= set(chosen):
            start = at - 1
        at -= 1
    return start
