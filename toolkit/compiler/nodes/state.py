"""Reading the game: variables, zones, their cards, and seats."""

from __future__ import annotations

from collections.abc import Callable

from toolkit.compiler.machine import layout
from toolkit.compiler.machine import opcodes as op
from toolkit.compiler.machine.assembler import Register, fixed
from toolkit.compiler.machine.output import Output
from toolkit.compiler.nodes.base import Body, Constant, Local, Node
from toolkit.compiler.types import SETS, Type, size_of
from toolkit.core import limits
from toolkit.core.errors import RuleError
from toolkit.core.messages import _
from toolkit.rules import model


class Stored(Node):
    """A value in the state: a single one, or the entry of a row for one player, team or card."""

    reads_state = never_faults = True

    def __init__(
        self,
        kind: Type,
        at: Register,
        index: Node | None = None,
        length: int = 1,
        variable: model.Variable | None = None,
    ) -> None:
        if isinstance(index, Constant) and not index.may_be_none:
            at, index = at.plus(index.value * size_of(kind)), None
        super().__init__(kind, *(() if index is None else (index,)))
        self.at = at
        self.length = length
        self.variable = variable

    @property
    def indexes(self) -> tuple[Node, ...]:
        return self.children

    def _emit(self, out: Output) -> Register:
        return _entry(out, self.type, self.at, self.children[0].emit(out), self.length) if self.children else self.at

    def row(self, out: Output, local: Local) -> Register | None:
        return self.at if self.children == (local,) and self.type not in SETS else None

    def assign(self, out: Output, value: Node) -> None:
        if self.children:
            self.store(out, value.emit(out))
        else:
            value.emit_into(out, self.at)

    def store(self, out: Output, value: Register) -> None:
        if self.children:
            store = op.SET_STORE if self.type in SETS else op.STORE
            out.emit(store, value, self.at, self.children[0].emit(out), self.length)
        else:
            out.copy(self.type, self.at, value)


TURN = Stored(Type.PLAYER, fixed(layout.TURN))
TURN.may_be_none = False
IN_PLAY = Stored(Type.PLAYERS, fixed(layout.IN_PLAY))
DIRECTION = Stored(Type.NUMBER, fixed(layout.DIRECTION))
LENGTH = Stored(Type.NUMBER, fixed(layout.LENGTH))


class ZoneRef(Node):
    """One of the zones of a definition. `index` counts from `first`; `owner` is the player that it was named by."""

    reads_state = never_faults = True

    def __init__(self, definition: model.Zone, first: int, index: Node, owner: Node | None) -> None:
        super().__init__(Type.ZONE, index)
        self.definition = definition
        self.first = first
        self.owner = owner

    @property
    def indexes(self) -> tuple[Node, ...]:
        return self.children

    def emit_zone(self, out: Output) -> tuple[int, Register]:
        index = self.children[0]
        if isinstance(index, Constant) and not index.may_be_none:
            return self.first + index.value, out.constant(0)
        return self.first, index.emit_not_none(out)

    def _emit(self, out: Output) -> Register:
        first, index = self.emit_zone(out)
        return out.result(Type.ZONE, op.ADD, out.constant(first), index)

    def is_seen_by(self, viewer: Node | None) -> bool:
        seen_by = self.definition.seen_by
        return seen_by == "everyone" or (seen_by == "owner" and viewer is not None and self.owner is viewer)


class ZonePart(Node):
    """Some cards of the zone that is its first child. As with a zone, everyone can see how many they are."""

    reads_state = True

    def __init__(self, zone: Node, *others: Node) -> None:
        super().__init__(Type.ZONE, zone, *others)
        self.whole: Node = whole_of(zone)

    def emit_cards(self, out: Output) -> Register:
        raise NotImplementedError

    def frozen(self, freeze: Callable[[Node], Node]) -> ZonePart:
        """The same part of the same zone, whatever the next steps change."""
        raise NotImplementedError

    def _emit(self, out: Output) -> Register:
        problem = _("Here the rules need a whole zone, not a part of one.")
        raise RuleError("wrong-type", problem, _("Name the zone itself."), (self.origin or out.origin).place)

    def is_seen_by(self, viewer: Node | None) -> bool:
        return self.children[0].is_seen_by(viewer)


def whole_of(zone: Node) -> Node:
    return zone.whole if isinstance(zone, ZonePart) else zone


def _entry(out: Output, kind: Type, row: Register, index: Register, length: int) -> Register:
    known = out.value_of(index)
    if known is not None and 0 <= known < length:
        return row.plus(known * size_of(kind))
    return out.result(kind, op.SET_LOAD if kind in SETS else op.LOAD, row, index, length)


def _zone_entry(out: Output, zone: Node, kind: Type, table: int) -> Register:
    first, index = zone.emit_zone(out)
    return _entry(out, kind, fixed(table + first * size_of(kind)), index, limits.ZONES - first)


class ZoneSize(Node):
    reads_state = never_faults = True

    def __init__(self, zone: Node) -> None:
        super().__init__(Type.NUMBER, zone)

    def _emit(self, out: Output) -> Register:
        zone = self.children[0]
        if isinstance(zone, ZonePart):
            return out.result(Type.NUMBER, op.SET_COUNT, zone.emit_cards(out))
        return _zone_entry(out, zone, Type.NUMBER, layout.ZONE_SIZE)

    def emit_count(self, out: Output) -> Register:
        return self.emit(out)

    def row(self, out: Output, local: Local) -> Register | None:
        zone = self.children[0]
        return fixed(layout.ZONE_SIZE + zone.first) if isinstance(zone, ZoneRef) and zone.children == (local,) else None


class _ReadsCards(Node):
    """Something that looks at the cards of the zone that is its first child."""

    reads_state = True
    may_be_none = False

    def hides_from(self, viewer: Node | None) -> bool:
        return not self.children[0].is_seen_by(viewer)


class Contents(_ReadsCards):
    has_order = never_faults = True

    def __init__(self, zone: Node) -> None:
        super().__init__(Type.CARDS, zone)

    def is_same(self, other: Node) -> bool:
        return isinstance(other, Contents) and other.children[0] is self.children[0]

    def _emit(self, out: Output) -> Register:
        zone = self.children[0]
        return (
            zone.emit_cards(out) if isinstance(zone, ZonePart) else _zone_entry(out, zone, Type.CARDS, layout.ZONE_SET)
        )

    def _emit_loop(self, out: Output, body: Body, ordered: bool) -> None:
        if ordered:
            self.loop_among(out, self.emit(out), body)
        else:
            super()._emit_loop(out, body, ordered)

    def loop_among(self, out: Output, cards: Register, body: Body) -> None:
        """From the bottom up. A card that leaves the zone meanwhile is passed over."""
        first, index = whole_of(self.children[0]).emit_zone(out)
        if out.value_of(index) is None:
            index = out.fresh_copy(Type.NUMBER, index)
        out.repeat_over(cards, body, op.NEXT_IN_ZONE, first, index)


def _from_top(out: Output, zone: Node, depth: Callable[[], Register]) -> Register:
    if isinstance(zone, ZonePart):
        return out.result(Type.CARD, op.FROM_TOP_AMONG, *zone.whole.emit_zone(out), zone.emit_cards(out), depth())
    return out.result(Type.CARD, op.FROM_TOP, *zone.emit_zone(out), depth())


class FromTop(_ReadsCards):
    def __init__(self, zone: Node, depth: Node) -> None:
        super().__init__(Type.CARD, zone, depth)

    def _emit(self, out: Output) -> Register:
        zone, depth = self.children
        return _from_top(out, zone, lambda: depth.emit_count(out))


class TopCards(_ReadsCards):
    """The top few cards of a zone, or as many as it has, from the top down."""

    has_order = True

    def __init__(self, zone: Node, count: Node) -> None:
        super().__init__(Type.CARDS, zone, count)

    def _emit_loop(self, out: Output, body: Body, ordered: bool) -> None:
        zone, count = self.children
        left = out.result(Type.NUMBER, op.SMALLER, count.emit_count(out), ZoneSize(zone).emit(out))
        depth = out.fresh_copy(Type.NUMBER, out.constant(0))

        def next_card() -> None:
            out.emit(op.ADD, depth, depth, out.constant(1))
            body(_from_top(out, zone, lambda: depth))

        out.repeat(next_card, op.COUNT_DOWN, left)


class CouldBe(Node):
    """The cards that might be in a zone, as far as one player knows."""

    reads_state = True

    def __init__(self, zone: Node, knower: Node) -> None:
        super().__init__(Type.CARDS, zone, knower)

    def _emit(self, out: Output) -> Register:
        zone, knower = self.children
        return out.result(Type.CARDS, op.COULD_BE, Contents(zone).emit(out), knower.emit_not_none(out))

    def hides_from(self, viewer: Node | None) -> bool:
        return self.children[1] is not viewer


class Known(Node):
    """Those of some cards that a player can name for certain, wherever they lie."""

    reads_state = True

    def __init__(self, cards: Node, knower: Node) -> None:
        super().__init__(Type.CARDS, cards, knower)

    def _emit(self, out: Output) -> Register:
        cards, knower = self.children
        return out.result(Type.CARDS, op.KNOWN, cards.emit(out), knower.emit_not_none(out))

    def hides_from(self, viewer: Node | None) -> bool:
        return self.children[1] is not viewer


class NextSeat(Node):
    reads_state = True
    may_be_none = False

    def __init__(self, player: Node, way: int) -> None:
        super().__init__(Type.PLAYER, player)
        self.way = way

    def _emit(self, out: Output) -> Register:
        return out.result(Type.PLAYER, op.NEXT_SEAT, self.children[0].emit_not_none(out), self.way)


class SeatsInOrder(Node):
    """The players still in, in the order of play from one of them, with or without that one."""

    reads_state = True
    has_order = True

    def __init__(self, player: Node, including: bool) -> None:
        super().__init__(Type.PLAYERS, player)
        self.including = including

    def _emit_loop(self, out: Output, body: Body, ordered: bool) -> None:
        seat = out.fresh_copy(Type.PLAYER, self.children[0].emit_not_none(out))
        waiting = out.fresh_copy(Type.PLAYERS, IN_PLAY.at)
        if not self.including:
            out.emit(op.SET_REMOVE, waiting, seat)
        out.repeat(lambda: body(seat), op.NEXT_AROUND, seat, waiting)
