"""One value from a collection: its size, its sum, its first item, whether it holds something."""

from __future__ import annotations

from typing import Any

from toolkit.compiler.machine import layout
from toolkit.compiler.machine import opcodes as op
from toolkit.compiler.machine.assembler import Label, Register
from toolkit.compiler.machine.output import Output
from toolkit.compiler.nodes.arithmetic import NEUTRAL, Calculation, calculated, number
from toolkit.compiler.nodes.base import Bindings, Constant, Local, Node, NotComputableError
from toolkit.compiler.nodes.collections import Comprehension, ListOf
from toolkit.compiler.nodes.logic import Comparison, Test
from toolkit.compiler.nodes.state import Contents, ZoneSize
from toolkit.compiler.types import ITEM_OF, SETS, Type


class Count(Node):
    def __init__(self, collection: Node) -> None:
        super().__init__(Type.NUMBER, collection)

    def compute(self, bound: Bindings) -> Any:
        return len(self.children[0].compute(bound))

    def folded(self, out: Output) -> Node:
        collection = self.children[0]
        return ZoneSize(collection.children[0]) if isinstance(collection, Contents) else super().folded(out)

    def _emit(self, out: Output) -> Register:
        collection = self.children[0]
        if collection.type in SETS:
            return out.result(Type.NUMBER, op.SET_COUNT, collection.emit(out))
        count = out.fresh_copy(Type.NUMBER, out.constant(0))
        collection.emit_loop(out, lambda _item: out.emit(op.ADD, count, count, out.constant(1)))
        return count


class Reduction(Node):
    """The sum, product, smallest or largest of some numbers. The last two fault when there are none."""

    def __init__(self, opcode: int, numbers: Node) -> None:
        super().__init__(Type.NUMBER, numbers)
        self.opcode = opcode

    def compute(self, bound: Bindings) -> Any:
        values = list(self.children[0].compute(bound))
        if not values and self.opcode not in NEUTRAL:
            raise NotComputableError
        result = NEUTRAL[self.opcode] if self.opcode in NEUTRAL else values[0]
        for value in values:
            result = calculated(self.opcode, result, value)
        return result

    def folded(self, out: Output) -> Node:
        numbers = self.children[0]
        same = numbers.element if isinstance(numbers, Comprehension) else None
        if isinstance(same, Constant) and same.value == NEUTRAL.get(self.opcode):
            return same
        if not isinstance(numbers, ListOf):
            return super().folded(out)
        result = numbers.children[0]
        for item in numbers.children[1:]:
            result = Calculation(self.opcode, result, item).folded(out)
        return result

    def _emit(self, out: Output) -> Register:
        numbers = self.children[0]
        if (
            self.opcode == op.ADD
            and isinstance(numbers, Comprehension)
            and (values := numbers.element.table(out, numbers.local))
        ):
            return out.result(Type.NUMBER, op.SET_SUM, numbers.emit_kept(out), out.table_of(values))
        if self.opcode in NEUTRAL:
            result = out.fresh_copy(Type.NUMBER, out.constant(NEUTRAL[self.opcode]))
            numbers.emit_loop(out, lambda item: out.emit(self.opcode, result, result, item))
            return result
        result, started = out.scratch(), out.fresh_copy(Type.YES_NO, out.constant(0))

        def include(item: Register) -> None:
            with out.skippable() as later:
                out.emit(op.IF_UNEQUAL, later, started, out.constant(0))
                out.emit(op.COPY, started, out.constant(1))
                out.emit(op.COPY, result, item)
            out.emit(self.opcode, result, result, item)

        numbers.emit_loop(out, include)
        _fault_unless(out, started)
        return result


def _fault_unless(out: Output, found: Register) -> None:
    with out.skippable() as fine:
        out.emit(op.IF_UNEQUAL, fine, found, out.constant(0))
        out.emit(op.HALT, layout.FAULT, layout.EMPTY)


class FirstOrLast(Node):
    """The first or the last item. It faults when there is none."""

    may_be_none = False

    def __init__(self, collection: Node, last: bool) -> None:
        super().__init__(ITEM_OF[collection.type], collection)
        self.last = last

    def compute(self, bound: Bindings) -> Any:
        items = self.children[0].compute(bound)
        if not items:
            raise NotComputableError
        return items[-1 if self.last else 0]

    def _emit(self, out: Output) -> Register:
        items = self.children[0]
        if items.type in SETS and not (items.has_order or self.last):
            if self.type is Type.CARD:
                out.distinguish_cards()
            return out.result(self.type, op.SET_FIRST, items.emit(out))
        result = out.scratch(self.type)
        if self.last:
            found = out.fresh_copy(Type.YES_NO, out.constant(0))

            def keep(item: Register) -> None:
                out.copy(self.type, result, item)
                out.emit(op.COPY, found, out.constant(1))

            self.children[0].emit_loop(out, keep, ordered=True)
            _fault_unless(out, found)
            return result
        with out.skippable() as done:

            def take(item: Register) -> None:
                out.copy(self.type, result, item)
                out.emit(op.JUMP, done)

            self.children[0].emit_loop(out, take, ordered=True)
            out.emit(op.HALT, layout.FAULT, layout.EMPTY)
        return result


class NotEmpty(Test):
    def folded(self, out: Output) -> Node:
        items = self.children[0]
        if isinstance(items, Contents):  # a zone's size is public, unlike its cards
            return Comparison(op.IF_LESS, number(0), ZoneSize(items.children[0]))
        return super().folded(out)

    def compute(self, bound: Bindings) -> Any:
        return bool(self.children[0].compute(bound))

    def _emit_jump(self, out: Output, target: Label, when: bool) -> None:
        collection = self.children[0]
        if collection.type in SETS:
            out.emit(op.IF_ANY if when else op.IF_EMPTY, target, collection.emit(out))
            return
        with out.skippable() as found:
            collection.emit_loop(out, lambda _item: out.emit(op.JUMP, target if when else found))
            if not when:
                out.emit(op.JUMP, target)


class Contains(Test):
    """Whether a set holds an item."""

    def compute(self, bound: Bindings) -> Any:
        items, item = self.children
        return item.compute(bound) in items.compute(bound)

    def _emit_jump(self, out: Output, target: Label, when: bool) -> None:
        out.emit(op.IF_IN if when else op.IF_NOT_IN, target, *(child.emit(out) for child in self.children))

    def _emit_filter(self, out: Output, local: Local, items: Register) -> Register:
        among, item = self.children
        if item is not local or local in among.free:
            return super()._emit_filter(out, local, items)
        if not among.can_fault:
            return out.result(Type.CARDS, op.SET_AND, items, among.emit(out))
        kept = out.empty_set()
        with out.skippable() as done:
            out.emit(op.IF_EMPTY, done, items)
            out.emit(op.SET_AND, kept, items, among.emit(out))
        return kept
