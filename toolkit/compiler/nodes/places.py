"""Parts of a zone (one place, its face-up cards, its face-down cards), and where and how a card lies."""

from __future__ import annotations

from collections.abc import Callable

from toolkit.compiler.machine import layout
from toolkit.compiler.machine import opcodes as op
from toolkit.compiler.machine.assembler import Register, fixed
from toolkit.compiler.machine.output import Output
from toolkit.compiler.nodes.base import Constant, Local, Node
from toolkit.compiler.nodes.collections import NumberRange
from toolkit.compiler.nodes.state import Contents, Stored, ZonePart, ZoneRef
from toolkit.compiler.types import Type


class AtPlace(ZonePart):
    """The pile at one numbered place. `row` holds each card's place."""

    def __init__(self, zone: ZoneRef, number: Node, row: Register) -> None:
        super().__init__(zone, number)
        self._row = row

    def emit_place(self, out: Output) -> Register:
        return out.result(Type.NUMBER, op.PLACE, *self.whole.emit_zone(out), self.children[1].emit(out))

    def emit_cards(self, out: Output) -> Register:
        return out.result(Type.CARDS, op.SET_WHERE, Contents(self.whole).emit(out), self._row, self.emit_place(out))

    def frozen(self, freeze: Callable[[Node], Node]) -> ZonePart:
        zone, number = map(freeze, self.children)
        assert isinstance(zone, ZoneRef)
        return AtPlace(zone, number, self._row)


class Facing(ZonePart):
    """The cards of a zone, or of one place, that lie face up, or else those that lie face down."""

    def __init__(self, zone: Node, up: bool) -> None:
        super().__init__(zone)
        self.up = up

    def emit_cards(self, out: Output) -> Register:
        cards = Contents(self.children[0]).emit(out)
        face_up = out.result(Type.CARDS, op.FACE_UP, cards)
        return face_up if self.up else out.result(Type.CARDS, op.SET_MINUS, cards, face_up)

    def frozen(self, freeze: Callable[[Node], Node]) -> ZonePart:
        return Facing(freeze(self.children[0]), self.up)

    def is_seen_by(self, viewer: Node | None) -> bool:
        return self.up or super().is_seen_by(viewer)


class FaceUpAmong(Node):
    reads_state = never_faults = True

    def __init__(self, cards: Node) -> None:
        super().__init__(Type.CARDS, cards)

    def _emit(self, out: Output) -> Register:
        return out.result(Type.CARDS, op.FACE_UP, self.children[0].emit(out))


class PlacesOf(NumberRange):
    """The numbers of a zone's places. It is never folded, so that a choice among them can be made on the table."""

    reads_state = True

    def __init__(self, zone: ZoneRef, count: int) -> None:
        super().__init__(Constant(Type.NUMBER, 1), Constant(Type.NUMBER, count))
        self.zone = zone


class PlaceOf(Node):
    reads_state = True

    def __init__(self, card: Node, row: Register) -> None:
        super().__init__(Type.NUMBER, card)
        self._card, self._row = card, row
        if isinstance(card, Local) and card.at == fixed(layout.CHOICE):
            self.children = ()  # whoever points at a face-down card knows where it lies, so no secret is traced

    def _emit(self, out: Output) -> Register:
        return out.result(Type.NUMBER, op.LOAD, self._row, self._card.emit(out), out.domains[Type.CARD])

    def hides_from(self, viewer: Node | None) -> bool:
        return _may_lie_anywhere(self._card)


def _may_lie_anywhere(cards: Node) -> bool:
    """Whether they are named or remembered, and not found by looking at a zone."""
    waiting, seen = [cards], set()
    while waiting:
        node = waiting.pop()
        if node.type not in (Type.CARD, Type.CARDS) or id(node) in seen:
            continue
        if isinstance(node, Constant | Stored):
            return True
        seen.add(id(node))
        waiting += node.sources if isinstance(node, Local) else node.children
    return False
