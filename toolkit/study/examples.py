"""Picks the games that are worth replaying: the extremes, a typical one, and those that did not end."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from toolkit.core.messages import Translatable, _
from toolkit.study.simulation import Simulation

_OF_LENGTH = _("The shortest game"), _("A typical game"), _("The longest game")
_OF_OTHERS = _("The game with the least"), _("A typical game"), _("The game with the most")
_UNENDED = {
    "endless": _("A game that never ends"),
    "unfinished": _("A game that had to be stopped"),
    "stuck": _("A game that got stuck"),
    "fault": _("A game in which a rule failed"),
}


@dataclass(frozen=True)
class Example:
    """`Simulation.table(game)` plays it again."""

    kind: str  # shortest, typical, longest, or the outcome of a game that did not end
    title: Translatable
    game: int
    value: float | None  # of the measure, if the game ended


def examples(simulation: Simulation, measure: str = "length") -> list[Example]:
    """The first game with the least of a measure, with its median and with the most, then those that did not end."""
    values, numbers = simulation.values(measure), simulation.game_numbers
    found = []
    if len(values):
        places = values.argmin(), np.abs(values - np.median(values)).argmin(), values.argmax()
        titles = _OF_LENGTH if simulation.measures[measure].kind in ("length", "time") else _OF_OTHERS
        for kind, title, place in zip(("shortest", "typical", "longest"), titles, places, strict=True):
            found.append(Example(kind, title, int(numbers[place]), float(values[place])))
    return [*found, *(Example(each.outcome, _UNENDED[each.outcome], each.game, None) for each in simulation.problems)]
