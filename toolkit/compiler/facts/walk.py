"""Emits a second pass over one expression, which takes the branches that the first takes and notes each operation."""

from __future__ import annotations

from collections.abc import Callable

from toolkit.compiler.facts import shapes
from toolkit.compiler.facts.provenance import Provenance, card_tested, is_against_zero, is_card_number, sorts_cards
from toolkit.compiler.machine import fact_layout as fact
from toolkit.compiler.machine import opcodes as op
from toolkit.compiler.machine.assembler import Register
from toolkit.compiler.machine.output import Output
from toolkit.compiler.nodes.aggregates import Contains, Count, FirstOrLast, NotEmpty, Reduction
from toolkit.compiler.nodes.arithmetic import Calculation
from toolkit.compiler.nodes.base import Constant, Local, Node
from toolkit.compiler.nodes.collections import Best, Comprehension, Groups, ListOf
from toolkit.compiler.nodes.logic import And, Comparison, Conditional, Either, Not, Or
from toolkit.compiler.nodes.state import Contents, ZoneSize
from toolkit.compiler.types import Type


def note(out: Output, step: int, *registers: Register, count: int = fact.SINCE_OPEN) -> None:
    out.emit(op.NOTE, step, count, *registers, *[out.constant(0)] * (2 - len(registers)))


class Walk:
    """`visit` notes an expression's facts. `push` also leaves its number on the stack, for the operation round it.

    Looking through cards for one that will do is no fact: only the cards found count.
    """

    def __init__(self, out: Output, provenance: Provenance) -> None:
        self._out = out
        self._known = provenance
        self._in_move = False

    def visit(self, node: Node) -> None:
        if not self._known.has_facts(node):
            return
        node = node.written_out()
        if self._known.is_heap(node):
            self._count_heap(node)
        elif isinstance(node, Calculation | Reduction) and self._known.from_cards(node):
            self.push(node)
            note(self._out, fact.DROP)
        elif not (self._visit_logic(node) or self._visit_collection(node)):
            self._visit_parts(node)

    def visit_chosen(self, options: Node, chosen: Local) -> None:
        """What makes this one of the options a legal move."""
        self._in_move = True
        self._visit_item(options, chosen.at)

    def push(self, node: Node, compared: bool = False) -> None:
        """With `compared`, the number is about to be set against another."""
        out, node = self._out, node.written_out()
        if not self._known.from_cards(node):
            self.visit(node)
            note(out, fact.PUSH, node.emit(out))
        elif is_card_number(node):
            self._push_card(node, node.children[0])
        elif isinstance(node, Conditional):
            card = None if any(map(self._known.from_cards, node.children[1:])) else card_tested(node.children[0])
            self._branch(node, lambda way: self._push_card(way, card) if card else self.push(way, compared))
        elif isinstance(node, Calculation):
            self._push_calculation(node, compared)
        elif isinstance(node, Reduction):
            note(out, fact.OPEN)
            self._push_each(node.children[0], compared and node.opcode not in (op.ADD, op.MULTIPLY))
            note(out, shapes.STEPS[node.opcode], out.constant(compared))
        else:
            self._visit_parts(node)
            note(out, fact.PUSH, node.emit(out))

    def _push_card(self, number: Node, card: Node) -> None:
        self.visit(card)
        note(self._out, fact.PUSH_CARD, number.emit(self._out), card.emit_not_none(self._out))

    def _push_calculation(self, node: Calculation, compared: bool) -> None:
        out = self._out
        step, operands, gives_result = shapes.operation_of(node, self._known.from_cards, compared)
        for operand in operands:
            self.push(operand, compared and len(operands) == 1)
        if step is not None:
            is_capped = any(isinstance(operand, Constant) for operand in operands)  # as by `max(0, ...)`
            note(out, step, out.constant(compared and not is_capped), count=len(operands))
        if not gives_result:
            note(out, fact.REPLACE, node.emit(out))

    def _push_each(self, numbers: Node, compared: bool) -> None:
        out = self._out
        if isinstance(numbers, ListOf):
            for number in numbers.children:
                self.push(number, compared)
        elif isinstance(numbers, Comprehension):

            def push_one(item: Register) -> None:
                self.visit(numbers.condition)
                (self._push_each if numbers.flat else self.push)(numbers.element, compared)
                if numbers.local.type is Type.CARD and not (numbers.flat or is_card_number(numbers.element)):
                    note(out, fact.ATTACH, item)

            self.visit(numbers.source)
            numbers.loop_over_source(out, push_one, ordered=True)
        else:
            self.visit(numbers)
            numbers.emit_loop(out, lambda number: note(out, fact.PUSH, number))

    def _count_heap(self, node: Node) -> None:
        heap = node.children[0]
        if isinstance(node, ZoneSize):
            heap = Contents(heap)
        cards = heap.emit_kept(self._out) if isinstance(heap, Comprehension) else heap.emit(self._out)
        note(self._out, fact.HEAP, cards)

    def _visit_parts(self, node: Node) -> None:
        for child in node.children:
            if child.free <= node.free:
                self.visit(child)

    def _branch(self, node: Conditional, emit: Callable[[Node], object]) -> None:
        self.visit(node.children[0])
        node.emit_either_way(self._out, emit)

    def _visit_if(self, condition: Node, answer: bool, node: Node) -> None:
        if self._known.has_facts(node):
            with self._out.skippable() as skipped:
                condition.emit_jump(self._out, skipped, not answer)
                self.visit(node)

    def _visit_logic(self, node: Node) -> bool:
        out = self._out
        match node:
            case Comparison() if self._known.compares(node):
                is_match = node.opcode == op.IF_EQUAL or (sorts_cards(node) and not self._in_move)
                for side in node.children:
                    self.push(side, compared=not is_match)
                note(out, fact.MATCH if is_match else fact.COMPARISON, count=2)
                note(out, fact.DROP)
            case Comparison() if is_against_zero(node) and any(map(self._known.is_heap, node.children)):
                pass
            case And(children=(left, right)) | Or(children=(left, right)):
                self.visit(left)
                self._visit_if(left, isinstance(node, And), right)
            case Conditional():
                self._branch(node, self.visit)
            case Either(children=(first, second)):
                self.visit(first)
                found = first if first.type in (Type.CARDS, Type.PLAYERS, Type.WORDS) else None
                self._visit_if(NotEmpty(found or ListOf(Type.CARDS, [first])), False, second)
            case _:
                return False
        return True

    def _visit_collection(self, node: Node) -> bool:
        out = self._out
        match node:
            case Best():
                self._visit_best(node)
            case Not(children=(NotEmpty(children=(Comprehension(condition=Not()) as failures,)),)) if self._in_move:
                self._visit_each(failures, failures.source)  # `all(...)`
            case NotEmpty(children=(Comprehension() as found,)) if self._in_move and _is_search(found):
                with out.skippable() as none_found:
                    node.emit_jump(out, none_found, False)
                    self._visit_item(found, FirstOrLast(found, last=False).emit(out))
            case NotEmpty() | Count() | Contains() if _is_search(node.children[0]):
                pass
            case FirstOrLast(children=(found,)) if _is_search(found):
                self._visit_item(found, node.emit(out))
            case Comprehension():
                self._visit_each(node, node.source if node.local.type is Type.PLAYER else None)
            case Groups():
                pass
            case _:
                return False
        return True

    def _visit_best(self, best: Best) -> None:
        out, ranked = self._out, self._known.from_cards(best.rank)

        def rank(item: Register) -> None:
            best.local.at = item
            if ranked:
                self.push(best.rank, compared=True)
            else:
                self.visit(best.rank)

        self.visit(best.source)
        if ranked:
            note(out, fact.OPEN)
        if ranked or self._known.has_facts(best.rank):
            best.source.emit_loop(out, rank)
        if ranked:
            note(out, fact.RANKING)
            note(out, fact.DROP)

    def _visit_each(self, items: Comprehension, among: Node | None) -> None:
        """The items that are kept, or all those `among` which each is tested for itself."""
        self.visit(items.source)
        if not (self._known.has_facts(items.condition) or self._known.has_facts(items.element)):
            return

        def visit_one(item: Register) -> None:
            items.local.at = item
            self.visit(items.condition)
            self._visit_if(items.condition, True, items.element)

        if among is None:
            items.loop_over_source(self._out, visit_one, ordered=False)
        else:
            among.emit_loop(self._out, visit_one)

    def _visit_item(self, items: Node, item: Register) -> None:
        """Why one item is in a collection."""
        out, items = self._out, items.written_out()
        if isinstance(items, Comprehension) and items.element is items.local:
            self._visit_item(items.source, item)
            items.local.at = item
            self.visit(items.condition)
        elif isinstance(items, Groups) and items.wanted[1] is not None:
            weights, count = out.table(items.weights), len(items.weights)

            def push_card(card: Register) -> None:
                note(out, fact.PUSH_CARD, out.result(Type.NUMBER, op.LOAD, weights, card, count), card)

            self.visit(items.wanted[1])
            note(out, fact.OPEN)
            out.repeat_over(item, push_card, op.NEXT_IN_SET)
            note(out, fact.SUM)
            note(out, fact.DROP)
        elif isinstance(items, Conditional):
            self._branch(items, lambda way: self._visit_item(way, item))
        else:
            self.visit(items)


def _is_search(items: Node) -> bool:
    """Each player has a test of their own to work out, but cards and numbers are only looked through."""
    return isinstance(items, Comprehension) and items.element is items.local and items.local.type is not Type.PLAYER
