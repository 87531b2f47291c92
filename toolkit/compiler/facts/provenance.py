"""Which numbers come from cards, and which expressions do something with them."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from toolkit.compiler.facts.shapes import is_constant
from toolkit.compiler.machine import opcodes as op
from toolkit.compiler.nodes.aggregates import Count, Reduction
from toolkit.compiler.nodes.arithmetic import Calculation, Lookup
from toolkit.compiler.nodes.base import Constant, Local, Node
from toolkit.compiler.nodes.collections import Best, Comprehension, Groups, NumberRange
from toolkit.compiler.nodes.logic import Comparison, Conditional
from toolkit.compiler.nodes.state import Stored, ZoneSize
from toolkit.compiler.types import Type

_NUMERIC = (Type.NUMBER, Type.NUMBERS)


class Provenance:
    """For one expression. `holders` are the variables that have been given a number from cards."""

    def __init__(self, holders: set[Hashable], counts_heaps: bool = False) -> None:
        self._holders = holders
        self._counts_heaps = counts_heaps
        self._from_cards: dict[Node, bool] = {}
        self._has_facts: dict[Node, bool] = {}

    def from_cards(self, node: Node) -> bool:
        if node not in self._from_cards:
            self._from_cards[node] = False  # the parameter of a rule that calls itself is among its own sources
            self._from_cards[node] = node.type in _NUMERIC and self._derives(node.written_out())
        return self._from_cards[node]

    def _derives(self, node: Node) -> bool:
        match node:
            case Lookup():
                return is_card_number(node)
            case Local():
                return any(map(self.from_cards, node.sources))
            case Stored():
                return holder_of(node) in self._holders
            case Conditional(children=(_, Constant(value=1), Constant(value=0))):  # a yes or no, as a number
                return False
            case Conditional(children=(condition, *branches)):
                return any(map(self.from_cards, branches)) or card_tested(condition) is not None
            case Comprehension():
                return self.from_cards(node.element)
            case Count() | NumberRange():
                return False
        return _adds_up_cards(node) or any(map(self.from_cards, node.children))

    def is_heap(self, node: Node) -> bool:
        """Whether it counts cards for a score, each of them being worth the same."""
        if isinstance(node, Reduction) and isinstance(cards := node.children[0], Comprehension):
            alike = node.opcode == op.ADD and cards.local.type is Type.CARD and isinstance(cards.element, Constant)
        else:
            alike = isinstance(node, ZoneSize) or (isinstance(node, Count) and node.children[0].type is Type.CARDS)
        return self._counts_heaps and alike

    def compares(self, node: Comparison) -> bool:
        """Asking whether a card is a 7, or whether anything is left, is no comparison."""
        sides = [self.from_cards(side) for side in node.children]
        if node.opcode == op.IF_EQUAL:
            return all(sides)
        return any(sides) and not is_against_zero(node)

    def has_facts(self, node: Node) -> bool:
        if node not in self._has_facts:
            whole = node.written_out()
            self._has_facts[node] = self._is_fact(whole) or any(map(self.has_facts, whole.children))
        return self._has_facts[node]

    def _is_fact(self, node: Node) -> bool:
        match node:
            case Comparison():
                return self.compares(node)
            case Best():
                return self.from_cards(node.rank)
            case Groups():
                return node.wanted[1] is not None
        return self.is_heap(node) or (isinstance(node, Calculation | Reduction) and self.from_cards(node))


def holder_of(stored: Stored) -> Hashable:
    return stored.variable or stored.at


def is_card_number(node: Node) -> bool:
    return isinstance(node, Lookup) and node.type is Type.NUMBER and node.children[0].type is Type.CARD


def is_against_zero(node: Comparison) -> bool:
    return any(is_constant(side, 0) for side in node.children)


def sorts_cards(node: Comparison) -> bool:
    """A test such as `card.value >= 5` only names some cards, as `card.value == 7` does."""
    sides = [side.written_out() for side in node.children]
    return any(map(is_card_number, sides)) and any(isinstance(side, Constant) for side in sides)


def card_tested(condition: Node) -> Node | None:
    """The card whose number a condition asks about, as the entry of a table does."""
    numbers = (part for part in _outside_loops(condition) if is_card_number(part))
    return next((number.children[0] for number in numbers), None)


def _outside_loops(node: Node) -> Iterator[Node]:
    node = node.written_out()
    yield node
    for child in node.children:
        if child.free <= node.free:
            yield from _outside_loops(child)


def _adds_up_cards(node: Node) -> bool:
    """A total of what each card is worth, even if that depends only on its colour."""
    numbers = node.children[0] if isinstance(node, Reduction) else None
    return (
        isinstance(numbers, Comprehension) and numbers.local.type is Type.CARD and numbers.local in numbers.element.free
    )
