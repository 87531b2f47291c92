"""Tells a variable's new value to those under its `seen_by`: in the story, and in what they know of hidden cards.

A seat learns by trial. If the value depends on just one card that it does not know, each card that this could be is put
in its place, and is dismissed if the value then comes out differently.
"""

from __future__ import annotations

from collections.abc import Collection

from toolkit.compiler.codegen.builder import Builder
from toolkit.compiler.codegen.emitter import Emitter
from toolkit.compiler.codegen.scope import Scope
from toolkit.compiler.codegen.secrets import reads_secret
from toolkit.compiler.machine import layout
from toolkit.compiler.machine import opcodes as op
from toolkit.compiler.machine.assembler import Purpose, Register, fixed
from toolkit.compiler.nodes.base import YES, Constant, Local, Node
from toolkit.compiler.nodes.collections import Comprehension
from toolkit.compiler.nodes.state import CouldBe, FromTop, Known, Stored, TopCards
from toolkit.compiler.types import Type, size_of
from toolkit.core.messages import _
from toolkit.rules.model import Variable

_CARDS = (Type.CARD, Type.CARDS)


def assign_and_tell(emitter: Emitter, target: Stored, value: Node, scope: Scope, build: Builder) -> None:
    out, variable = emitter.out, target.variable
    assert variable is not None
    owner = _owner(emitter, target, variable, build)
    audience = _audience(emitter, variable, owner, build)
    if target.type not in _CARDS:
        _emit_learning(emitter, target, value, audience, build)
    target.assign(out, value)
    if target.type in _CARDS:
        with out.only_for(Purpose.KNOWLEDGE):
            out.emit(op.SHOW, build.expect(target, Type.CARDS).emit(out), audience.emit(out))
    if scope.rule is None or not scope.rule.data.get("quiet"):
        words = _("{title}: {value}.", title=variable.title)
        if variable.per != "table":
            words = _("{title} ({player}): {value}.", title=variable.title)
        values = {"value": target} if variable.per == "table" else {"value": target, "player": owner}
        emitter.emit_moment("told", words, scope, values, variable.name, audience)


def _owner(emitter: Emitter, target: Stored, variable: Variable, build: Builder) -> Node:
    """The first seat that shares this copy of the variable."""
    if not target.children:
        first = emitter.resolver.storage.variables[variable].at
        return Constant(Type.PLAYER, (target.at.offset - first.offset) // size_of(target.type))
    owner = Local(Type.PLAYER)
    owner.at = emitter.new_local(target.children[0], build).at
    return owner


def _seats(emitter: Emitter) -> Node:
    return Constant(Type.PLAYERS, tuple(range(emitter.composition.players)))


def _audience(emitter: Emitter, variable: Variable, owner: Node, build: Builder) -> Node:
    def is_told(seat: Node) -> Node:
        index = emitter.resolver.storage.index
        owns = build.equal(index(variable.per, seat), index(variable.per, owner))
        return owns if variable.seen_by == "owner" else build.negate(owns)

    return _seats(emitter) if variable.seen_by == "everyone" else build.filter(_seats(emitter), is_told)


class _Inputs:
    """What a value is worked out from."""

    def __init__(self, emitter: Emitter, target: Stored, value: Node, build: Builder) -> None:
        self.placed: list[Node] = []  # cards that are named by where they lie
        self.picked_out: list[Node] = []  # cards that a name or a variable keeps
        self.kept: list[Node] = []  # other values from earlier steps, which a trial cannot work out again
        self.can_be_tried = True
        self._emitter, self._build, self._outer = emitter, build, value.free
        waiting, visited = [value], set()
        while waiting:
            part = waiting.pop()
            if part not in visited:
                visited.add(part)
                waiting += part.children
                if not (isinstance(part, Stored) and (part.at, part.children) == (target.at, target.children)):
                    self._note(part)

    def _note(self, part: Node) -> None:
        if isinstance(part, CouldBe | Known):
            self.can_be_tried = False
        elif isinstance(part, Stored) or part in self._outer:
            if part.type not in _CARDS:
                self.kept.append(part)
            elif isinstance(part, Local) and self._is_placed(part):
                self.placed.append(self._for_any_player(part))
            else:
                self.picked_out.append(self._for_any_player(part))
        elif part.hides_from(None):
            self.kept += part.children  # which cards are read must be no secret
            self.placed.append(self._for_any_player(TopCards(*part.children) if type(part) is FromTop else part))

    def _is_placed(self, card: Local) -> bool:
        chosen_blind = self._emitter.secrets.chosen.get(card, card) is None
        return chosen_blind or (len(card.sources) == 1 and isinstance(card.sources[0], FromTop))

    def _for_any_player(self, cards: Node) -> Node:
        cards = self._build.expect(cards, Type.CARDS)
        for local in cards.free - self._outer:
            self.can_be_tried &= local.type is Type.PLAYER
            cards = Comprehension(_seats(self._emitter), local, YES, cards, flat=True)
        return cards


def _emit_learning(emitter: Emitter, target: Stored, value: Node, audience: Node, build: Builder) -> None:
    out, inputs = emitter.out, _Inputs(emitter, target, value, build)
    if not inputs.can_be_tried or not (inputs.placed or inputs.picked_out):
        return
    start, told = len(out.instructions), Local(value.type, may_be_none=True)

    def learn(seat: Register) -> None:
        card, candidates, fuel = out.scratch(), out.scratch(Type.CARDS), out.scratch()
        out.emit(op.ONLY_UNKNOWN, card, candidates, read, picked_out, seat, fuel)

        def attempt(candidate: Register) -> None:
            out.emit(op.EXCHANGE, card, candidate, fuel)
            agrees = out.fresh_copy(Type.YES_NO, out.constant(0))
            with out.skippable() as differs:
                out.emit(op.GUARD, differs)
                build.equal(value, told).emit_jump(out, differs, False)
                out.emit(op.COPY, agrees, out.constant(1))
            out.emit(op.COPY, fixed(layout.ON_FAULT), out.constant(0))
            out.emit(op.EXCHANGE, card, candidate, fuel)
            with out.skippable() as kept:
                out.emit(op.IF_UNEQUAL, kept, agrees, out.constant(0))
                out.emit(op.DISMISS, seat, card, candidate)

        out.repeat_over(candidates, attempt, op.NEXT_IN_SET)

    with out.only_for(Purpose.KNOWLEDGE):
        with out.skippable() as done:
            out.emit(op.GUARD, done)
            told.at = out.fresh_copy(value.type, value.emit(out))
            picked_out = out.empty_set()
            for cards in inputs.picked_out:
                out.emit(op.SET_OR, picked_out, picked_out, cards.emit(out))
            read = out.fresh_copy(Type.CARDS, picked_out)
            for cards in inputs.placed:
                out.emit(op.SET_OR, read, read, cards.emit(out))
            out.repeat_over(audience.emit(out), learn, op.NEXT_IN_SET)
        out.emit(op.COPY, fixed(layout.ON_FAULT), out.constant(0))
    end = len(out.instructions)

    def drop_if_it_would_leak(secret: Collection[Variable]) -> None:
        if any(reads_secret(part, None, secret) for part in inputs.kept):
            out.instructions[start:end] = [each._replace(purpose=Purpose.NEVER) for each in out.instructions[start:end]]

    emitter.secrets.pending.append(drop_if_it_would_leak)
