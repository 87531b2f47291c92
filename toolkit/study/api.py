"""The studies of the public API. Their signatures are released, and so is their promise of one game."""

from __future__ import annotations

import threading

from toolkit.compiler.ruleset import RuleSet
from toolkit.engine.bots import DEFAULT_BOT
from toolkit.study import comparison, simulation
from toolkit.study.comparison import Comparison
from toolkit.study.playing import EffortOptions, Progress
from toolkit.study.practice import Practice, measure_practice
from toolkit.study.simulation import DEFAULT_GAMES, Bots, Simulation
from toolkit.study.slowness import with_a_game

_FIRST_GAME_SECONDS = 5


def simulate(
    rules: RuleSet,
    games: int = DEFAULT_GAMES,
    seed: int = 1,
    bots: Bots = DEFAULT_BOT,
    workers: int | None = None,
    *,
    seconds: float | None = None,
    progress: Progress | None = None,
    stop: threading.Event | None = None,
) -> Simulation:
    """Have robots play games 1 to `games`. `bots` is one name for all the seats, or a name for each.

    `workers` changes only the speed. After `seconds`, or once `stop` is set, the result holds the first games, as many
    as were played. `progress(done, wanted)` is called in the caller's thread; an exception from it ends the work.
    """
    effort = EffortOptions(workers=workers, seconds=seconds, progress=progress, stop=stop)
    played = simulation.simulate(rules, games, seed, bots, **effort)
    return with_a_game(played, **effort | {"seconds": _FIRST_GAME_SECONDS})


def compare(
    rules: RuleSet,
    *others: RuleSet,
    games: int = DEFAULT_GAMES,
    seed: int = 1,
    bots: Bots = DEFAULT_BOT,
    workers: int | None = None,
    seconds: float | None = None,
    progress: Progress | None = None,
    stop: threading.Event | None = None,
) -> Comparison:
    """Set `rules` against each of up to seven others, on the same deals. The options are those of `simulate`.

    Out of time or stopped, every recipe has the same first games.
    """
    effort = EffortOptions(workers=workers, seconds=seconds, progress=progress, stop=stop)
    played = comparison.compare(rules, *others, games=games, seed=seed, bots=bots, **effort)
    return with_a_game(played, **effort | {"seconds": _FIRST_GAME_SECONDS})


def practice(
    rules: RuleSet,
    games: int = DEFAULT_GAMES,
    seed: int = 1,
    bots: Bots = DEFAULT_BOT,
    workers: int | None = None,
    *,
    seconds: float | None = None,
    progress: Progress | None = None,
    stop: threading.Event | None = None,
) -> Practice:
    """The facts that pupils meet in the games that `simulate` plays with the same options."""
    effort = EffortOptions(workers=workers, seconds=seconds, progress=progress, stop=stop)
    played = measure_practice(rules, games, seed, bots, **effort)
    return with_a_game(played, **effort | {"seconds": _FIRST_GAME_SECONDS})
