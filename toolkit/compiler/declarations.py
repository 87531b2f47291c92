"""Reading what a game's files declare for a teaching view, and working out its rules away from any game."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from toolkit.compiler.codegen.scope import Scope
from toolkit.compiler.language.expressions import new_resolver
from toolkit.compiler.nodes.base import Bindings, Constant, Local, NotComputableError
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
        """For each seat, the number of its zone. None at all if the key is left out."""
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
        """A rule's value for each case: the cards that it is given, after those that come `first` in every case."""
        name, resolver = self.data[key], new_resolver(self.rules.composition, self.rules.deck)
        scope = Scope(self.layer, name)
        build, cards = resolver.builder(name, scope), [Local(Type.CARD) for _card in (cases[0] if cases else ())]
        given = [*(Constant(Type.CARD, card) for card in first), *cards]
        node = build.expect(resolver.rules.value(self.rule(name), given, {}, scope, build), wanted)
        bound, values = Bindings(resolver.out), []
        try:
            for case in cases:
                bound.spend(1)
                bound.update(zip(cards, case, strict=True))
                values.append(node.compute(bound))
        except NotComputableError:
            problem = _("This must be known before the cards are dealt.")
            remedy = _("Use only the card itself, numbers and settings.")
            raise RuleError("not-fixed", problem, remedy, name.place) from None
        return values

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
    """The last file of the recipe to have this key has the say."""
    layer = next((layer for layer in reversed(rules.composition.layers) if key in layer.data), None)
    return None if layer is None else Declaration(rules, layer, layer.data[key])
