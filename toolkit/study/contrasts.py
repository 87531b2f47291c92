"""One recipe set against the baseline."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

import numpy as np

from toolkit.rules.i18n import DEFAULT_LANGUAGE, Translatable, _
from toolkit.rules.model import Layer
from toolkit.study.changes import changes
from toolkit.study.effects import Effect, effect_of
from toolkit.study.figures import Paragraph
from toolkit.study.measures import Measure
from toolkit.study.mirrors import Mirror, same_deck
from toolkit.study.simulation import Simulation

Relation = Literal["identical", "mirror", "distinct"]

_FROM_RESULTS = ("length", "wins", "ties", "score", "points")
_REPRESENTATIVE = 0.8  # when fewer of the games end, that is the biggest change


def shared_measures(baseline: Simulation, other: Simulation) -> list[Measure]:
    return [measure for name, measure in other.measures.items() if name in baseline.measures]


@dataclass(frozen=True, eq=False)
class Contrast:
    baseline: Simulation
    simulation: Simulation
    risk: float  # for each interval
    mirror: Mirror | None = None

    @cached_property
    def paired_games(self) -> int:
        """Those that ended under both recipes."""
        return int(np.count_nonzero(self.baseline.ended & self.simulation.ended))

    @property
    def same_deals(self) -> bool:
        return self.baseline.seed == self.simulation.seed and same_deck(self.baseline.rules, self.simulation.rules)

    @cached_property
    def relation(self) -> Relation:
        if not self.baseline.games or self.baseline.seed != self.simulation.seed:
            return "distinct"
        if self.baseline.record.has_results_of(self.simulation.record):
            return "identical"
        if self.mirror is None:
            return "distinct"
        # The rules are mirror images, but robots that do not mirror one another may still fare differently.
        results = (effect for effect in self._measured.values() if effect.measure.kind in _FROM_RESULTS)
        unlike = self.mirror.original and any(effect.verdict in ("higher", "lower") for effect in results)
        return "distinct" if unlike else "mirror"

    @cached_property
    def effects(self) -> dict[str, Effect]:
        """For each measure that both recipes have. Empty if no game ended under both."""
        if self.relation == "distinct":
            return self._measured
        return {
            name: replace(effect, verdict="same") if self._is_settled(effect) else effect
            for name, effect in self._measured.items()
        }

    def _is_settled(self, effect: Effect) -> bool:
        """Whether replaying showed that a measure is the same, whatever its interval says."""
        if self.mirror and self.relation == "mirror":
            return effect.measure.kind in _FROM_RESULTS or effect.measure.id in self.mirror.alike
        return np.array_equal(self.baseline.values(effect.measure.id), self.simulation.values(effect.measure.id))

    @cached_property
    def _measured(self) -> dict[str, Effect]:
        before, after = self.baseline, self.simulation
        both = before.ended & after.ended
        measures = shared_measures(before, after) if both.any() else []
        return {m.id: effect_of(m, before.values(m.id, both), after.values(m.id, both), self.risk) for m in measures}

    @property
    def needs_more_games(self) -> bool:
        """Whether the verdict on length or on wins is still `unclear`."""
        robots_may_differ = self.relation == "mirror" and self.mirror and self.mirror.original
        effects = self._measured if robots_may_differ else self.effects
        main = (effect for effect in effects.values() if effect.measure.kind in ("length", "wins"))
        return any(effect.verdict == "unclear" for effect in main)

    @property
    def never_fired(self) -> list[Layer]:
        return self.simulation.never_fired

    @cached_property
    def findings(self) -> list[Translatable]:
        """What changed, the biggest change first. There is always a sentence."""
        found = changes(self.effects, self.baseline, self.simulation)
        moved = any(effect.verdict in ("higher", "lower") for effect in self.effects.values())
        if self.relation == "identical":
            said = _("Every game had the same result: the same length, the same winners and the same scores.")
        elif self.relation == "mirror":
            said = _(
                "It is the same game in a mirror: swap the lowest cards for the highest, and every game has the same "
                "result."
            )
        elif self.baseline.seed != self.simulation.seed:
            return [_("The rules are the same and only the deals differ, so any difference is luck."), *found[:moved]]
        else:
            return found
        return [said, *found] if moved else [said]

    @cached_property
    def warnings(self) -> list[Translatable]:
        """Games that never ended on either side, variants that never applied, and decks that differ."""
        before, after = self.baseline, self.simulation
        said = [*before.unended, *after.warnings]
        if 0 < self.paired_games < before.games:
            said.append(_("Only the games that ended under both sets of rules are compared."))
        if self.relation == "identical":
            known = {variant.ref for variant in (*before.rules.composition.variants, *after.never_fired)}
            added = [v for v in after.rules.composition.variants if v.ref not in known and not v.hidden]
            said += [_("“{rule}” changed the result of no game.", rule=variant.title) for variant in added]
        if self.relation == "distinct" and self.mirror and before.games:
            said.append(_("The rules are mirror images, but these robots do not play them alike."))
        if not same_deck(before.rules, after.rules):
            said.append(_("The decks differ, so the deals differ too."))
        return said

    @property
    def summary(self) -> Translatable:
        if self.paired_games < _REPRESENTATIVE * self.baseline.games:
            return Paragraph([*self.warnings, *self.findings])
        return Paragraph([*self.findings, *self.warnings])

    def to_dict(self, lang: str = DEFAULT_LANGUAGE) -> dict[str, Any]:
        return {
            **self.simulation.to_dict(lang),
            "relation": self.relation,
            "effects": {name: effect.to_dict() for name, effect in self.effects.items()},
            "summary": self.summary.render(lang),
            "paired_games": self.paired_games,
            "same_deals": self.same_deals,
        }
