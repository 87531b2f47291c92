"""Measures listen to events, outside the rules: no rule can read one."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from toolkit.compiler.codegen.resolver import Resolver
from toolkit.compiler.codegen.scope import Scope
from toolkit.compiler.machine import layout
from toolkit.compiler.machine import opcodes as op
from toolkit.compiler.machine.assembler import Area, Register, fixed
from toolkit.compiler.metadata import Metadata, Tally
from toolkit.compiler.nodes.aggregates import Count
from toolkit.compiler.nodes.base import Node
from toolkit.compiler.types import ITEM_OF, SETS, Type
from toolkit.core.errors import RuleError
from toolkit.core.located import Text
from toolkit.core.messages import _
from toolkit.core.numbers import pack
from toolkit.rules.model import Event, Layer, Measure
from toolkit.rules.reading.scalars import as_id

# The measures that study/ computes for every game.
RESERVED = (
    "game",
    "outcome",
    "winners",
    "length",
    "total-score",
    "margin",
    "cards-handled",
    "minutes",
    "choices",
    "ties",
)


class Measures:
    def __init__(self, resolver: Resolver, metadata: Metadata) -> None:
        self._resolver = resolver
        self._composition = resolver.composition
        self._out = resolver.out
        self._tallies = metadata.tallies
        self._declared: dict[Measure, tuple[Event | None, Register]] = {}
        self._firings: dict[Layer, Register] = {}
        for measure in self._composition.measures:
            self._declare(measure)

    def _declare(self, measure: Measure) -> None:
        if "add" in measure.data and "highest" in measure.data:
            problem = _("`{name}` has both `{first}` and `{second}`.", name=measure.name, first="add", second="highest")
            raise RuleError("two-bodies", problem, _("Keep one of them."), measure.place)
        name = as_id(measure.name)
        if (
            name in RESERVED
            or name.startswith(("fired-", "wins-", "score-"))
            or any(t.id == name for t in self._tallies)
        ):
            name = f"{measure.layer.id}/{name}"
        event = self._composition.need(Event, measure.data["when"], measure.layer) if "when" in measure.data else None
        register = self._out.allocate(Area.MEASURE)
        if written := measure.data.get("start"):
            start = self._resolver.read(written, Scope(measure.layer, measure.name), Type.NUMBER)
            self._out.starts[register] = pack(self._resolver.fixed_value(start, written))
        self._declared[measure] = event, register
        self._tallies.append(Tally(name, measure.title, register))

    def emit_updates(self, event: Event | None, values: Mapping[str, Node], caller: Scope) -> None:
        """Update the measures of an event, or with None those of the end of the game."""
        for measure, (wanted, register) in self._declared.items():
            if wanted is not event:
                continue
            scope, data = Scope(measure.layer, measure.name, caller.player).bindings(values), measure.data
            with self._resolver.outside_play(), self._out.skippable() as skipped:
                if "if" in data:
                    self._resolver.read(data["if"], scope, Type.YES_NO).emit_jump(self._out, skipped, False)
                amount = self._out.constant(1)
                if written := data.get("highest", data.get("add")):
                    amount = self._resolver.read(written, scope, Type.NUMBER).emit(self._out)
                self._out.emit(op.LARGER if "highest" in data else op.ADD, register, register, amount)

    def watch(self, read: Callable[[], Node]) -> Node:
        """Read a value, and count a firing for each variant whose exceptions change it."""
        resolver, out = self._resolver, self._out
        resolver.rules.consulted = {}
        value = read()
        if out.purpose or value.type in (Type.ZONE, Type.NONE):
            return value
        for layer in [layer for layer in resolver.rules.consulted if self._is_counted(layer)]:
            resolver.rules.ignoring = layer
            build = resolver.builder(Text(layer.ref, layer.data.place), Scope(layer, layer.ref))
            try:
                sides = [value, read()]
                if value.type in ITEM_OF and value.type not in SETS:
                    sides = [build.make(Count(side)) for side in sides]
                unchanged = build.equal(*sides)
            except RuleError:  # the rules make no sense without it
                continue
            finally:
                resolver.rules.ignoring = None
            with out.within_step(), out.skippable() as done:
                out.emit(op.GUARD, done)
                unchanged.emit_jump(out, done, True)
                self.emit_firing(layer)
            out.emit(op.COPY, fixed(layout.ON_FAULT), out.constant(0))
        return value

    def _is_counted(self, layer: Layer) -> bool:
        return self._composition.is_variant(layer) and not layer.hidden

    def emit_firing(self, layer: Layer) -> None:
        """Count one firing: one of a variant's rules is about to act."""
        if not self._is_counted(layer):
            return
        if layer not in self._firings:
            self._firings[layer] = self._out.allocate(Area.MEASURE)
            title = _("Times “{rule}” applied", rule=layer.title)
            self._tallies.append(Tally(f"fired-{layer.id}", title, self._firings[layer], layer))
        self._out.emit(op.ADD, self._firings[layer], self._firings[layer], self._out.constant(1))
