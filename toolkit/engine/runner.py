"""A program with its arrays, ready for the machine."""

from __future__ import annotations

import operator
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from toolkit.engine.bots import bot_codes, need_knowledge
from toolkit.engine.outcomes import Games
from toolkit.engine.vm import games, jit
from toolkit.rules.machine import layout
from toolkit.rules.machine.assembler import Purpose
from toolkit.rules.ruleset import RuleSet

State = NDArray[np.int64]


class Runner:
    """Plays games of one recipe with one bot a seat. Threads may share it."""

    def __init__(self, rules: RuleSet, bots: Sequence[str | None], seed: int, purposes: Purpose = Purpose.PLAY) -> None:
        self.rules = rules
        self.program = rules.program(purposes | Purpose.KNOWLEDGE if need_knowledge(rules, bots) else purposes)
        self._seed = (operator.index(seed) + 2**63) % 2**64 - 2**63
        self._code = np.array(self.program.code, np.int32)
        self._image = np.zeros(self.program.size, np.int64)
        self._image[: len(self.program.image)] = self.program.image
        for seat, name in enumerate(bots):
            self._image[layout.BOTS + seat] = layout.PERSON if name is None else bot_codes(rules)[name]
        self._width = games.FIRST_SCORE + rules.players + len(rules.blueprint.tallies)

    def play(self, first_game: int, count: int) -> Games:
        """Games `first_game`, `first_game + 1` and so on, counted from 1. Every seat must have a bot."""
        return self.run(self.new_state(), first_game, count)

    def new_state(self, stacked: Sequence[int] = ()) -> State:
        """`stacked` are the cards on top of the first deal, from the top down."""
        state = self._image.copy()
        state[layout.STACKED_COUNT] = len(stacked)
        state[layout.STACKED : layout.STACKED + len(stacked)] = stacked
        return state

    def run(self, state: State, first_game: int = 0, count: int = 1) -> Games:
        """Start a game in the state, or with game 0 go on with it, until it pauses or ends."""
        rows = np.empty(count * self._width, np.int64)
        games.play(self._code, self._image, state, self._seed, first_game, rows, self._width)
        return Games(self.rules, self.program, first_game, rows.reshape(count, self._width))


def is_compiled() -> bool:
    """Whether the first game will start at once. If not, the machine takes some seconds to compile."""
    return bool(games.play.signatures) or any(jit.cache_folder().rglob("*.nbc"))  # type: ignore[attr-defined]


def warm_up() -> None:
    """Compile the machine, or load it from the cache."""
    nothing = np.zeros(0, np.int64)
    games.play(np.zeros(0, np.int32), nothing, nothing, 0, 0, nothing, 1)
