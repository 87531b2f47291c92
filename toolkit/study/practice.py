"""What a recipe makes pupils practise: the facts that its games meet, and how often."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Unpack

import numpy as np

from toolkit.compiler.ruleset import RuleSet
from toolkit.core.languages import DEFAULT_LANGUAGE
from toolkit.core.numbers import Number
from toolkit.engine.bots import DEFAULT_BOT
from toolkit.study.facts import KINDS, Fact, facts_in
from toolkit.study.playing import EffortOptions, check_games
from toolkit.study.simulation import DEFAULT_GAMES, Bots, Simulation, empty_simulation

_SESSION_MINUTES = 10


@dataclass(frozen=True, eq=False, repr=False)
class Practice:
    """It counts every game played, whether or not it ended. `to_dict` is public; the rest serves the other packages."""

    simulation: Simulation  # the same games as without facts

    def __repr__(self) -> str:
        return f"Practice({self.rules.recipe!r}, games={self.games}, seed={self.simulation.seed})"

    @property
    def rules(self) -> RuleSet:
        return self.simulation.rules

    @property
    def games(self) -> int:
        return self.simulation.games

    @cached_property
    def met(self) -> Mapping[Fact, int]:
        """How many times each fact was met, by all the players in all the games."""
        counts = self.simulation.record.facts
        return facts_in(counts, self.rules.deck) if counts else {}

    @cached_property
    def minutes(self) -> float:
        """Of a game, on average."""
        return float(self.simulation.values("minutes", np.ones(self.games, bool)).mean()) if self.games else 0.0

    def times(self, wanted: Callable[[Fact], bool]) -> int:
        return sum(times for fact, times in self.met.items() if wanted(fact))

    def per_game(self, times: int) -> float:
        return times / self.games if self.games else 0.0

    def per_child(self, times: int) -> float:
        """In ten minutes of play."""
        return self.per_game(times) / self.rules.players * _SESSION_MINUTES / self.minutes if self.minutes else 0.0

    def at_pace(self, pace: float) -> Practice:
        paced = replace(self, simulation=self.simulation.at_pace(pace))
        if "met" in vars(self):
            vars(paced)["met"] = self.met
        return paced

    def extended(self, games: int | None = None, **effort: Unpack[EffortOptions]) -> Practice:
        return Practice(self.simulation.extended(games, **effort))

    def to_dict(self, lang: str = DEFAULT_LANGUAGE) -> dict[str, Any]:
        """As `cardlab practice --json`. Facts that differ only in how their numbers are written are one here."""
        return {
            "recipe": self.rules.recipe,
            "players": self.rules.players,
            "games": self.games,
            "seed": self.simulation.seed,
            "bots": list(self.simulation.bots),
            "minutes": round(self.minutes, 6),
            "facts": list(self._entries(lang)),
        }

    def _entries(self, lang: str) -> Iterator[dict[str, Any]]:
        alike: dict[tuple[int, tuple[Number, ...]], list[tuple[Fact, int]]] = {}
        for fact, times in self.met.items():
            alike.setdefault((KINDS.index(fact.kind), fact.numbers), []).append((fact, times))
        per_game, per_child = self.per_game(1), self.per_child(1)
        for key in sorted(alike):
            facts, counts = zip(*alike[key], strict=True)
            entry, times = facts[0].to_dict(), sum(counts)
            if any(label.kind != "whole" for label in facts[0].labels):
                entry["written"] = sorted(fact.render(lang) for fact in facts)
            yield entry | {"per_game": times * per_game, "per_child_in_10_minutes": times * per_child}


def measure_practice(
    rules: RuleSet, games: int = DEFAULT_GAMES, seed: int = 1, bots: Bots = DEFAULT_BOT, **effort: Unpack[EffortOptions]
) -> Practice:
    """As `toolkit.practice`, but out of time there may be no game."""
    games = check_games(games)
    return Practice(empty_simulation(rules, seed, bots, counts_facts=True).extended(games, **effort))
