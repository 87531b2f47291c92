"""The practice of several recipes on the same deals.

Facts are not kept game by game, and those of one game go together, since its cards come round again. So the games are
played in batches, whose spread tells how much of a difference is luck.
"""

from __future__ import annotations

import math
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Unpack

import numpy as np

from toolkit.compiler.ruleset import RuleSet
from toolkit.engine.bots import DEFAULT_BOT
from toolkit.study.maps.ledger import Ledger
from toolkit.study.playing import Effort, EffortOptions, check_games, play
from toolkit.study.practice import Practice
from toolkit.study.records import Record
from toolkit.study.simulation import DEFAULT_GAMES, Bots, empty_simulation

_BATCHES = 16
_FEWEST_BATCHES, _FEWEST_GAMES = 8, 30
_SMALLER = 8  # a batch so many times smaller than the usual one says little about rare facts


@dataclass(frozen=True, eq=False)
class Survey:
    practices: tuple[Practice, ...]  # with as many games each
    batches: tuple[tuple[Record, ...], ...] = ()  # each has a record for each recipe

    @property
    def games(self) -> int:
        return self.practices[0].games

    def at_pace(self, pace: float) -> Survey:
        return replace(self, practices=tuple(practice.at_pace(pace) for practice in self.practices))

    def extended(self, games: int, **options: Unpack[EffortOptions]) -> Survey:
        """Out of time or stopped, it keeps the batches that every recipe has finished."""
        effort, start = Effort(**options), time.perf_counter()
        wanted = check_games(games, len(self.practices))
        largest = math.ceil((wanted - self.games) / _BATCHES)
        batches: list[tuple[Record, ...]] = []
        done, size = self.games, largest if effort.seconds is None else 1
        while done < wanted and not effort.stopped:
            began = time.perf_counter()
            if batches and effort.less(began - start).seconds == 0:
                break
            if (batch := self._batch(done, min(done + size, wanted), wanted, effort.less(began - start))) is None:
                break
            batches.append(batch)
            done += len(batch[0])
            if effort.seconds is not None:
                size = min(largest, _next_size(size, time.perf_counter() - began, effort.seconds))
        if not batches:
            return self
        seconds = (time.perf_counter() - start) / len(self.practices)
        practices = (
            Practice(practice.simulation.followed_by(Record.joined(records), seconds, wanted))
            for practice, records in zip(self.practices, zip(*batches, strict=True), strict=True)
        )
        # One recipe is set against nothing.
        return Survey(tuple(practices), (*self.batches, *batches) if len(self.practices) > 1 else ())

    def _batch(self, after: int, last: int, wanted: int, effort: Effort) -> tuple[Record, ...] | None:
        progress, start, records = effort.progress, time.perf_counter(), []
        effort = replace(effort, progress=progress and (lambda _done, _all: progress(after, wanted)))
        for practice in self.practices:
            left = effort.less(time.perf_counter() - start)
            ((record, _seconds),) = play([practice.simulation.lineup], last, left, after)
            if len(record) < last - after:
                return None
            records.append(record)
        return tuple(records)

    @property
    def telling_batches(self) -> Sequence[tuple[Record, ...]]:
        """None, if they are too few to tell luck from a difference."""
        usual = np.median([len(batch[0]) for batch in self.batches]) if self.batches else 0
        telling = [batch for batch in self.batches if _SMALLER * len(batch[0]) >= usual]
        return telling if len(telling) >= _FEWEST_BATCHES and self.games >= _FEWEST_GAMES else []

    def error(self, recipe: int, rows: Ledger) -> float:
        """The standard error of the rate of these facts for each child, which is a ratio of two totals."""
        practice, records = self.practices[recipe], [batch[recipe] for batch in self.telling_batches]
        minutes = practice.simulation.values("minutes", np.ones(self.games, bool))
        expected = minutes * rows.total / (minutes.sum() or 1)
        squares = [
            (rows.times_in(record.facts) - expected[record.first_game - 1 :][: len(record)].sum()) ** 2 / len(record)
            for record in records
            if record.facts
        ]
        # Never less than if each meeting were independent, nor nothing for what was not met.
        variance = max(self.games * sum(squares) / (len(records) - 1), rows.total, 1)
        return practice.per_child(1) * math.sqrt(variance)


def _next_size(size: int, took: float, seconds: float) -> int:
    """On a busy machine, starting a batch takes longer than a few games do, so small batches grow regardless."""
    least = min(4 * size, _FEWEST_GAMES) if 4 * took < seconds else 1
    return max(least, int(size * seconds / _BATCHES / took))


def survey(
    *recipes: RuleSet,
    games: int = DEFAULT_GAMES,
    seed: int = 1,
    bots: Bots = DEFAULT_BOT,
    **effort: Unpack[EffortOptions],
) -> Survey:
    """Out of time, there may be no game."""
    empty = (Practice(empty_simulation(rules, seed, bots, counts_facts=True)) for rules in recipes)
    return Survey(tuple(empty)).extended(games, **effort)
