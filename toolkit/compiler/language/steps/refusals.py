"""Emits the code that finds which rule forbids a move. Only the table runs it, on a copy of the state."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from toolkit.compiler.codegen.scope import Scope
from toolkit.compiler.language.expressions import Expression
from toolkit.compiler.language.steps.registry import Step
from toolkit.compiler.machine import layout
from toolkit.compiler.machine import opcodes as op
from toolkit.compiler.machine.assembler import fixed
from toolkit.compiler.metadata import Decision, Reason
from toolkit.compiler.nodes.base import Node
from toolkit.compiler.nodes.collections import Comprehension
from toolkit.compiler.types import Type
from toolkit.rules.model import Rule


def explain(step: Step, decision: Decision, on_offer: Node, scope: Scope) -> None:
    out = step.out

    def blame(reason: int) -> None:
        out.emit(op.COPY, fixed(layout.SUBJECT), out.constant(reason))
        out.emit(op.HALT, layout.CHOSEN, layout.NO_FAULT)

    with out.skippable() as not_on_offer:
        on_offer.emit_jump(out, not_on_offer, False)
        if "where" in step.data:
            where = Expression(step.emitter.resolver, step.data["where"])
            for reason, refuses in _reasons(where, where.tree(scope), scope):
                with out.skippable() as other_reason:
                    refuses.emit_jump(out, other_reason, False)
                    blame(len(decision.reasons))
                decision.reasons.append(reason)
        blame(0)
    blame(layout.NONE)


def _reasons(where: Expression, part: ast.expr, scope: Scope) -> Iterator[tuple[Reason, Node]]:
    """For each rule that must hold: each change to it that can refuse, then the rule itself."""
    resolver, build = where.resolver, where.at(part, scope)
    names = resolver.composition.names(scope.layer)
    match part:
        case ast.BoolOp(op=ast.And(), values=parts):
            for each in parts:
                yield from _reasons(where, each, scope)
        case ast.Call(
            func=ast.Name(id="all"),
            args=[
                ast.GeneratorExp(elt=test, generators=[ast.comprehension(target=ast.Name(id=name), iter=items, ifs=[])])
            ],
        ):
            source = build.collection(where.read(items, scope))
            item = build.local_for(source)
            for reason, refuses in _reasons(where, test, scope.binding(name, item)):
                yield reason, build.truth(build.make(Comprehension(source, item, refuses, item)))
        case ast.Call(func=ast.Name(id=name)) | ast.Name(id=name) if (
            isinstance(rule := names.get(name), Rule) and name not in scope.names
        ):
            refused = build.negate(where.read(part, scope))
            given, named = where.arguments(part, scope) if isinstance(part, ast.Call) else ([], {})
            changes = [index for index, clause in enumerate(rule.clauses) if clause.role in ("forbid", "except")]
            values = resolver.rules.arguments(rule, given, named, scope, build) if changes else {}
            for index in reversed(changes):
                if (condition := rule.clauses[index].condition) is not None:
                    applies = resolver.read(condition, scope.inside(rule, index, values), Type.YES_NO)
                    yield Reason(rule, rule.clauses[index]), build.all_of([applies, refused])
            yield Reason(rule), refused
