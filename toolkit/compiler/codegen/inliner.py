"""Inlines a value rule where it is used, applying each of its clauses over those before."""

from __future__ import annotations

import functools
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol

from toolkit.compiler.codegen.builder import Builder
from toolkit.compiler.codegen.scope import Scope
from toolkit.compiler.nodes.arithmetic import Lookup, number
from toolkit.compiler.nodes.base import Constant, Local, Node
from toolkit.compiler.nodes.routines import RoutineCall
from toolkit.compiler.nodes.state import TURN
from toolkit.compiler.types import ITEMS, Type
from toolkit.core import limits
from toolkit.core.errors import RuleError
from toolkit.core.located import Text
from toolkit.core.messages import Listed, Message, _
from toolkit.rules.model import Definition, Event, Layer, Parameter, Rule

_SCALARS = (*ITEMS, Type.NUMBER, Type.YES_NO)
_LONG_RULE = 40  # parts of an expression


class _Resolver(Protocol):
    """What the inliner needs to read a rule's clauses."""

    phase: str

    def read(self, text: Text, scope: Scope, wanted: Type | None = None) -> Node: ...
    def builder(self, text: Text, scope: Scope) -> Builder: ...
    def use(self, definition: Definition) -> None: ...


@dataclass(frozen=True)
class _PureRule:
    """A rule that depends only on its arguments, and so is compiled once."""

    body: Node
    parameters: list[Local]
    consulted: dict[Layer, None]
    known: dict[Hashable, object] = field(default_factory=dict)

    def applied_to(self, arguments: Sequence[Node], build: Builder, *, long: bool) -> Node | None:
        """A constant, a table look-up or a routine call. None where inlining is better."""
        if isinstance(self.body, Constant):
            return self.body
        only = self.parameters[0] if len(arguments) == 1 and self.body.size > 2 else None
        if only and (entries := self.body.equivalent_table(build.out, only)):
            return build.make(Lookup(self.body.type, entries, arguments[0]))
        if long and not any(argument.can_fault for argument in arguments):
            return build.make(RoutineCall(self.body, self.parameters, arguments, self.known))
        return None


class Inliner:
    def __init__(self, resolver: _Resolver) -> None:
        self._resolver = resolver
        self.consulted: dict[Layer, None] = {}  # the files whose exceptions, allowing or forbidding were read
        self.ignoring: Layer | None = None  # a file whose exceptions are skipped, to see what they change
        self.last_change: tuple[Rule, Text] | None = None  # the last value that a user's file gave another's rule
        self._long: set[Rule] = set()
        self._pure_rules: dict[Hashable, _PureRule | None] = {}

    def arguments(
        self, callee: Rule | Event, given: Sequence[Node], named: Mapping[str, Node], scope: Scope, build: Builder
    ) -> dict[str, Node]:
        """A value for each of the callee's parameters."""
        names = [parameter.name for parameter in callee.given]
        values = dict(zip(names, given, strict=False))
        missing = [p for p in callee.given if p.name not in values and p.name not in named and p.default is None]
        if len(given) > len(names) or missing or any(name in values or name not in names for name in named):
            problem = _("`{name}` is not given what it needs.", name=callee.name)
            raise build.error("wrong-arguments", problem, _usage(callee.given))
        values.update(named)
        for parameter in callee.given:
            if parameter.default is not None and parameter.name not in values:
                own = Scope(callee.layer, callee.name, scope.player, callers=scope.callers)
                values[parameter.name] = self._resolver.read(parameter.default, own.bindings(values))
        if "player" in values:
            values["player"] = build.expect(values["player"], Type.PLAYER)
        return values

    def value(self, rule: Rule, given: Sequence[Node], named: Mapping[str, Node], scope: Scope, build: Builder) -> Node:
        if rule.kind in ("action", "words"):
            problem = _("`{name}` is made of steps, and has no value.", name=rule.name)
            raise build.error("wrong-use", problem, _("Write it as a step of its own."))
        count = scope.clauses_of(rule)
        if (rule in scope.callers and count == len(rule.clauses)) or len(scope.callers) > limits.CALL_DEPTH:
            problem = _("`{name}` is worked out from itself.", name=rule.name)
            raise build.error("circle", problem, _("Keep its value in a variable, and change that step by step."))
        self._resolver.use(rule)
        scope = Scope(scope.layer, scope.label, scope.player, callers=(*scope.callers, rule))
        values = self.arguments(rule, given, named, scope, build)
        pure = self._pure_rule(rule, count, values, scope) if len(values) <= 1 or rule in self._long else None
        if pure and (short := pure.applied_to(list(values.values()), build, long=rule in self._long)):
            self.consulted.update(pure.consulted)
            if not isinstance(short, Constant):
                short.write_out = functools.cache(lambda: self._inline(rule, count, values, scope).written_out())
            return short
        result = self._inline(rule, count, values, scope)
        if values and (result.size > _LONG_RULE or (result.loops and not result.reads_state)):
            self._long.add(rule)
        return result

    def _pure_rule(self, rule: Rule, count: int, values: Mapping[str, Node], scope: Scope) -> _PureRule | None:
        if any(node.type not in _SCALARS or isinstance(node, Constant) for node in values.values()):
            return None
        shape = tuple((name, node.type, node.may_be_none) for name, node in values.items())
        key = rule, count, shape, self.ignoring, bool(self._resolver.phase)
        if key not in self._pure_rules:
            parameters = {name: Local(kind, may_be_none=may_be_none) for name, kind, may_be_none in shape}
            outer, self.consulted = self.consulted, {}
            body = self._inline(rule, count, parameters, replace(scope, player=TURN))
            usable = body.type in _SCALARS and not body.reads_state
            self._pure_rules[key] = _PureRule(body, list(parameters.values()), self.consulted) if usable else None
            self.consulted = outer
        return self._pure_rules[key]

    def _inline(self, rule: Rule, count: int, values: Mapping[str, Node], scope: Scope) -> Node:
        clauses = rule.clauses
        # A replacement that has only new words keeps the value before it.
        first = next(
            index
            for index in reversed(range(count))
            if not index
            or clauses[index].role == "remove"
            or (clauses[index].role == "replace" and clauses[index].value)
        )
        result: Node = number(0)
        for index in range(first, count):
            result = self._apply(rule, index, result, scope.inside(rule, index, values))
        return result

    def _apply(self, rule: Rule, index: int, before: Node, scope: Scope) -> Node:
        clause, read = rule.clauses[index], self._resolver.read
        if clause.role in ("except", "allow", "forbid"):
            if clause.layer is self.ignoring:
                return before
            self.consulted[clause.layer] = None
        build = self._resolver.builder(clause.value or clause.condition or rule.name, scope)
        if clause.role in ("allow", "forbid") and clause.condition is not None:
            if before.type is not Type.YES_NO:
                problem = _("`{name}` is not a yes-or-no rule.", name=rule.name)
                raise RuleError("wrong-body", problem, _("Make an exception to it with `except:`."), clause.place)
            condition = read(clause.condition, scope, Type.YES_NO)
            allowed = clause.role == "allow"
            return build.any_of([before, condition]) if allowed else build.all_of([before, build.negate(condition)])
        if clause.value is None:
            return before
        value = read(clause.value, scope, Type.NUMBER if rule.kind == "score" else None)
        if clause.layer is not rule.layer and not clause.layer.is_shipped:
            self.last_change = rule, clause.value
        if clause.role != "except" or clause.condition is None:
            return value
        return build.conditional(read(clause.condition, scope, Type.YES_NO), value, before)


def _usage(parameters: Sequence[Parameter]) -> Message:
    if not parameters:
        return _("Give it nothing.")
    return _("Give it {names}.", names=Listed([f"`{parameter.name}`" for parameter in parameters]))
