"""Reads a section of a game file, such as `notebook:`, that names rules, zones and variables for a teaching view."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from toolkit.compiler.evaluation import evaluate
from toolkit.compiler.ruleset import RuleSet
from toolkit.compiler.types import Type
from toolkit.core.errors import RuleError, suggest
from toolkit.core.located import Text
from toolkit.core.messages import _
from toolkit.rules.model import Definition, Layer, Rule, Variable, Zone

Found = TypeVar("Found", bound=Definition)


@dataclass(frozen=True)
class Declaration:
    rules: RuleSet
    layer: Layer
    data: Mapping[str, Any]

    def rule(self, name: Text) -> Rule:
        return self.rules.composition.need(Rule, name, self.layer)

    def zones(self, key: str) -> list[int]:
        """For each seat, the number of its zone. Empty if the key is left out."""
        if key not in self.data:
            return []
        zone = self._one_of(key, [placed.definition for placed in self.rules.zones if placed.owners])
        owned = {s: n for n, placed in enumerate(self.rules.zones) if placed.definition is zone for s in placed.owners}
        return [owned[seat] for seat in range(self.rules.players)]

    def variable(self, key: str, per: str, holds: Type) -> Variable | None:
        if key not in self.data:
            return None
        rows = self.rules.variables.items()
        return self._one_of(key, [variable for variable, row in rows if variable.per == per and row.type is holds])

    def values(self, key: str, wanted: Type, cases: Sequence[Sequence[int]], first: Sequence[int] = ()) -> list[Any]:
        """The value for each case of the rule named under `key`: see `evaluate`."""
        return evaluate(self.rules.composition, self.rules.deck, self.layer, self.data[key], wanted, cases, first)

    def _one_of(self, key: str, fitting: Iterable[Found]) -> Found:
        name, fitting = self.data[key], list(fitting)
        found = self.rules.composition.names(self.layer).get(name)
        for candidate in fitting:
            if candidate is found:
                return candidate
        kind = "wrong-use" if isinstance(found, Zone | Variable) else "unknown-name"
        problem = _("`{name}` cannot be used in this way.", name=name)
        raise RuleError(kind, problem, suggest(name, (candidate.name for candidate in fitting)), name.place)


def declared(rules: RuleSet, key: str) -> Declaration | None:
    """The section from the last file of the recipe that has it."""
    layer = next((layer for layer in reversed(rules.composition.layers) if key in layer.data), None)
    return None if layer is None else Declaration(rules, layer, layer.data[key])
