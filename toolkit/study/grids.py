"""Two changes in a two-by-two grid: do their effects add up?"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Unpack

from toolkit.compiler.ruleset import load_recipe
from toolkit.core.errors import RuleError
from toolkit.core.languages import DEFAULT_LANGUAGE
from toolkit.core.messages import Translatable, _
from toolkit.engine.bots import DEFAULT_BOT
from toolkit.rules.library import Library
from toolkit.study.comparison import Comparison, compare_all
from toolkit.study.effects import Effect, effect_of, pooled_spread
from toolkit.study.figures import Figure, Paragraph, Signed, told_apart
from toolkit.study.intervals import SHARED_RISK, mean_of
from toolkit.study.measures import Floats
from toolkit.study.playing import Effort, EffortOptions
from toolkit.study.remarks import only_words
from toolkit.study.simulation import DEFAULT_GAMES, Bots, counted_by, stands_for_all


@dataclass(frozen=True, eq=False)
class Grid:
    """The comparison's recipes have neither change, the first, the second, and both."""

    comparison: Comparison

    @cached_property
    def interactions(self) -> dict[str, Effect]:
        """From what the two effects would give if they added up, to what they do give. `same` means that they add."""
        neither, *others = self.comparison.simulations
        shared = [m for m in neither.measures.values() if all(m.id in other.measures for other in others)]
        found = {}
        for measure in shared:
            cells = self._cells(measure.id)
            if len(cells[0]):
                added = cells[1] + cells[2] - cells[0]
                scale = pooled_spread(*cells), abs(mean_of(cells[0]))
                found[measure.id] = effect_of(measure, added, cells[3], SHARED_RISK / len(shared), scale)
        return found

    def _cells(self, measure: str) -> list[Floats]:
        simulations = self.comparison.simulations
        counted = counted_by(simulations[0].measures[measure], *simulations)
        return [simulation.values(measure, counted) for simulation in simulations]

    def summary(self, measure: str = "length") -> Translatable:
        if unplayed := [variant for contrast in self.comparison.others for variant in contrast.only_words]:
            return only_words(unplayed[0])
        if measure not in self.interactions:
            return _("No game ended under all four sets of rules, so there is nothing to compare.")
        effect, games = self.interactions[measure], self.comparison.games
        if not stands_for_all(ended := len(self._cells(measure)[0]), games):
            return _(
                "On {some} deals out of {games}, a game does not reach its end. The others cannot tell whether the two "
                "effects add up.",
                some=Figure(games - ended),
                games=Figure(games),
            )
        neither, *others = (mean_of(cell) * (100 if effect.measure.is_share else 1) for cell in self._cells(measure))
        decimals = told_apart(max((other - neither for other in others), key=abs), 0)[0].decimals
        one, other, both = (Figure(mean - neither, decimals) for mean in others)
        values = {"one": Signed(one), "other": Signed(other), "both": Signed(both), "measure": effect.measure.title}
        if effect.measure.is_share:
            said = _(
                "In 100 games, “{measure}” changes by {one} and by {other} apart, and by {both} together.", **values
            )
        else:
            said = _("On average, “{measure}” changes by {one} and by {other} apart, and by {both} together.", **values)
        if effect.verdict == "same":
            return Paragraph([_("The two effects add up."), said])
        if effect.verdict == "unclear":
            return Paragraph([_("More games are needed to tell whether the two effects add up."), said])
        added = _("Adding them would give {total}.", total=Signed(Figure(one.rounded + other.rounded, decimals)))
        return Paragraph([_("The two effects do not add up."), said, added])

    def extended(self, games: int | None = None, **effort: Unpack[EffortOptions]) -> Grid:
        return Grid(self.comparison.extended(games, **effort))

    def to_dict(self, lang: str = DEFAULT_LANGUAGE) -> dict[str, Any]:
        interactions = {name: effect.to_dict() for name, effect in self.interactions.items()}
        return {**self.comparison.to_dict(lang), "interactions": interactions, "summary": self.summary().render(lang)}


def grid(
    recipe: str,
    one: str,
    other: str,
    *,
    players: int | None = None,
    library: Library | None = None,
    games: int = DEFAULT_GAMES,
    seed: int = 1,
    bots: Bots = DEFAULT_BOT,
    **effort: Unpack[EffortOptions],
) -> Grid:
    """`one` and `other` are what each change adds to the recipe, such as `variant` or `setting=2`."""
    both = load_recipe(f"{recipe}+{one}+{other}", players, library)
    cells = [
        *(load_recipe(text, both.players, library) for text in (recipe, f"{recipe}+{one}", f"{recipe}+{other}")),
        both,
    ]
    if len({rules.recipe for rules in cells}) < len(cells):
        problem = _("`{one}` and `{other}` do not make four different recipes.", one=one, other=other)
        remedy = _("Choose two changes that the recipe does not have, and that do not need one another.")
        raise RuleError("not-a-grid", problem, remedy)
    return Grid(compare_all(cells, games, seed, bots, Effort(**effort)))
