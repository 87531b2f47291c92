"""What a class predicts and counts: things that can be seen in a game with real cards."""

from __future__ import annotations

import functools
from collections.abc import Mapping

from toolkit.compiler.ruleset import RuleSet
from toolkit.core.messages import Translatable
from toolkit.lessons.model import AMOUNT_ANSWERS, LENGTH_ANSWERS

MAX_QUESTIONS = 4  # as many columns as a projector can show
_GAMES = 30


@functools.lru_cache(maxsize=16)
def questions(plain: RuleSet) -> Mapping[str, Translatable]:
    """Titles by the id of their measure: the length, the lead if the length is fixed, and what the game counts."""
    from toolkit.study.simulation import simulate
    from toolkit.study.slowness import FIRST_GAME_SECONDS, too_slow_to_try

    games = simulate(plain, _GAMES, seconds=FIRST_GAME_SECONDS)
    if not games.games:
        raise too_slow_to_try(None)
    lead = ["margin"] if "length" in games.invariants else []
    declared = [name for name, measure in games.measures.items() if measure.kind == "declared"]
    return {name: games.measures[name].title for name in ["length", *lead, *declared][:MAX_QUESTIONS]}


def answers_for(measure: str) -> dict[str, Translatable]:
    return dict(LENGTH_ANSWERS if measure == "length" else AMOUNT_ANSWERS)
