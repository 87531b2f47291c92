"""Compiles one step: a built-in step, a call to an action rule, or either of them under `if`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from toolkit.compiler import hints
from toolkit.compiler.codegen.emitter import Emitter, entries_in
from toolkit.compiler.codegen.scope import Scope
from toolkit.compiler.language.steps.registry import STEPS, Step, built_in
from toolkit.compiler.machine import opcodes as op
from toolkit.compiler.nodes.base import Constant, Node
from toolkit.compiler.types import Type
from toolkit.core.errors import RuleError, suggest
from toolkit.core.located import Map, Text
from toolkit.core.messages import _
from toolkit.rules.model import Event, Rule, Variable
from toolkit.rules.reading.scalars import as_name

_PARTS_IN_A_STEP = 4  # a step takes about as long to compile as that many parts of an expression


def head_of(written: Text | Map) -> Text:
    """The word that says what kind of step it is."""
    if isinstance(written, Text):
        return Text(as_name(written), written.place)
    keys: list[Any] = [key for key in written if key not in ("if", "else")]
    if len(keys) > 1:
        problem = _("`{first}` and `{second}` are in the same step.", first=keys[0], second=keys[1])
        raise RuleError(
            "wrong-step", problem, _("Start each step with a dash, or check the indentation."), keys[1].place
        )
    if not keys or ("if" not in written and ("else" in written or "then" in written)):
        problem = _("`if` and `then` go together.")
        raise RuleError("wrong-step", problem, _("Write `then:` under `if:`, with no dash before it."), written.place)
    return keys[0]  # type: ignore[no-any-return]


def emit_step(emitter: Emitter, written: Text | Map, scope: Scope) -> Scope:
    """Returns the scope of the steps that follow."""
    key = head_of(written)
    emitter.resolver.spend(emitter.resolver.builder(key, scope), _PARTS_IN_A_STEP)
    if isinstance(written, Text):
        return _emit_action(Step(emitter, key, None, scope), written)
    if "if" not in written:
        return _emit_action(Step(emitter, key, written[key], scope))
    out, condition = emitter.out, emitter.read(written["if"], scope, Type.YES_NO)
    settled = condition.value if isinstance(condition, Constant) else None
    with out.skippable() as done:
        with out.skippable() as otherwise, emitter.unreachable_if(settled is False):
            condition.emit_jump(out, otherwise, False)
            if key == "then":
                emitter.emit_steps(written["then"], scope)
            else:
                _emit_action(Step(emitter, key, written[key], scope))
            if "else" in written:
                out.emit(op.JUMP, done)
        with emitter.unreachable_if(settled is True):
            emitter.emit_steps(written.get("else", ()), scope)
    return scope


def _emit_action(step: Step, bare: str = "") -> Scope:
    names = step.emitter.composition.names(step.scope.layer)
    rule, kind = names.get(step.key), built_in(step.key, names.get(step.key))
    if kind is not None and kind.bare == (step.data is None):
        return kind.compile(step) or step.scope
    if isinstance(rule, Rule) and rule.kind == "action":
        _follow(step, rule)
        return step.scope
    if kind is not None:
        raise step.misuse()
    actions = [name for name, found in names.items() if isinstance(found, Rule) and found.kind == "action"]
    usage = hints.as_step(bare, [*STEPS, *actions])
    if isinstance(rule, Event):
        usage = f"announce: {step.key}"
    elif isinstance(rule, Variable):
        usage = f"set: {step.key} = {step.data if isinstance(step.data, Text) else '...'}"
    remedy = _("Write it like `{usage}`.", usage=usage[:80]) if usage else suggest(step.key, [*STEPS, *actions])
    problem = _("There is no step or action `{name}`.", name=(bare or step.key)[:60])
    raise step.build.error("unknown-step", problem, remedy)


def _follow(step: Step, rule: Rule) -> None:
    """`who:` has another player follow the rule, or several in turn."""
    emitter, build = step.emitter, step.build
    written = dict(step.data) if isinstance(step.data, Mapping) else {}
    who = written.pop("who", None)

    def read(name: str, text: Text) -> Node:
        return step.read_count(text) if _is_count(rule, name) else step.read(text)

    given = [read(rule.given[0].name if rule.given else "", step.data)] if isinstance(step.data, Text) else []
    named = {name: read(name, text) for name, text in written.items()}

    def follow(scope: Scope) -> None:
        emitter.call_rule(rule, emitter.resolver.rules.arguments(rule, given, named, scope, build), scope, build)

    if who is None:
        follow(step.scope)
        return
    players = step.read(who)
    if players.type is not Type.PLAYER:
        named = {name: emitter.freeze(value, build) for name, value in named.items()}
    step.for_each_player(players, who, lambda player: follow(step.scope.binding("player", player)))


def _is_count(rule: Rule, name: str) -> bool:
    """Whether the rule uses that parameter as a `times` or a `count`."""
    return any(key in ("times", "count") and value == name for key, value in entries_in(rule.current.steps))
