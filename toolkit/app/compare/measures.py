"""Choosing a measure, and handing its values to the charts."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from toolkit.app.kit.widgets import choose_in_address
from toolkit.render.charts import Part, Series
from toolkit.rules.i18n import Translatable, _
from toolkit.study.measures import Measure
from toolkit.study.simulation import Simulation
from toolkit.teaching.preparing.predicting import sides_of

_MOST_TELLING = ("length", "total-score", "margin")


def measure_picker(
    simulations: Sequence[Simulation], *, shares: bool = False, in_all: bool = True, **look: Any
) -> Measure:
    """`shares` adds those that only count games, such as wins. Without `in_all`, one recipe's own are offered too."""
    measures = {
        name: measure
        for simulation in reversed(simulations)
        for name, measure in simulation.measures.items()
        if (shares or not measure.is_share) and not (in_all and any(name not in each.measures for each in simulations))
    }
    titles = {name: measure.title for name, measure in measures.items()}
    default = _first_that_varies(simulations, [name for name in _MOST_TELLING if name in measures])
    return measures[choose_in_address(_("What to measure"), titles, "measure", default=default, **look)]


def _first_that_varies(simulations: Sequence[Simulation], measures: Sequence[str]) -> str | None:
    """Some games always last as long, and a chart of that says nothing."""
    for name in measures:
        values = [simulation.values(name) for simulation in simulations]
        if len({float(extreme) for some in values if len(some) for extreme in (some.min(), some.max())}) > 1:
            return name
    return None


def series_of(
    names: Sequence[object], simulations: Sequence[Simulation], measure: str, most: int | None = None
) -> list[Series]:
    """Each recipe keeps its colour, even where an earlier one lacks the measure."""
    return [
        Series(name, simulation.values(measure)[:most], look=index)
        for index, (name, simulation) in enumerate(zip(names, simulations, strict=True))
        if measure in simulation.measures
    ]


def winners_of(simulations: Sequence[Simulation]) -> tuple[Translatable, list[Part]]:
    """A title, and parts in which every game falls once: partners share theirs."""
    sides = sides_of([each.rules for each in simulations])
    with_losers = [each.has_one_loser for each in simulations]

    def counts(measure: str, side: int) -> list[int]:
        return [int(each.values(f"{measure}-{side}").sum()) if side <= each.rules.teams else 0 for each in simulations]

    wins = [
        Part(_("{side} wins", side=name) if any(with_losers) else name, counts("wins", side))
        for side, name in sides.items()
    ]
    losses = [
        Part(_("{side} loses", side=name), counts("only-loser", n)) for n, name in sides.items() if any(with_losers)
    ]
    ties = [each.outcomes["tied"] - sum(part.counts[at] for part in losses) for at, each in enumerate(simulations)]
    return _("Who loses") if all(with_losers) else _("Who wins"), [
        *wins,
        *losses,
        Part(_("Tie"), ties),
        Part(_("Nobody wins"), [each.outcomes["lost"] for each in simulations]),
        Part(_("Never ended"), [int((~each.ended).sum()) for each in simulations]),
    ]
