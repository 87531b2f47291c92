"""Allocates zones and variables in the state."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass

from toolkit.compiler.machine import layout
from toolkit.compiler.machine.assembler import Area, Register
from toolkit.compiler.machine.output import Output
from toolkit.compiler.nodes.arithmetic import Lookup, number
from toolkit.compiler.nodes.base import Node
from toolkit.compiler.nodes.state import Stored, ZoneRef
from toolkit.compiler.types import ITEMS, Type, size_of
from toolkit.core import limits
from toolkit.core.errors import RuleError
from toolkit.core.messages import _
from toolkit.core.numbers import Number, pack
from toolkit.rules.definitions import read_number
from toolkit.rules.model import Variable, Zone
from toolkit.rules.names import STOCK
from toolkit.rules.reading.scalars import parse_yes_no


@dataclass(frozen=True)
class Row:
    """The registers of one variable."""

    type: Type
    at: Register
    length: int


@dataclass(frozen=True)
class Places:
    """The numbered places of a zone. In a row or a grid they run in reading order, and in a circle clockwise."""

    count: int
    shape: str  # row, grid, circle or clock
    columns: int | None = None  # of a grid


class Storage:
    def __init__(self, out: Output, count_teams: Callable[[], int], read_key: Callable[[Zone, str], Number]) -> None:
        self._out = out
        self._read_key = read_key
        self._count_teams = count_teams
        self.zones: dict[Zone, range] = {}
        self.variables: dict[Variable, Row] = {}
        self.zone_count = 0
        self.places: dict[Zone, Places] = {}
        self.arranged: Register | None = None

    def copies(self, per: str) -> int:
        if per == "team":
            return self._count_teams()
        return 1 if per == "table" else self._out.domains[Type(per)]

    def index(self, per: str, owner: Node) -> Node:
        """Which of the copies is the one of that player or card."""
        if per == "table":
            return number(0)
        seats = self._out.domains[Type.PLAYER]
        if per != "team" or self._count_teams() == seats:
            return owner
        return Lookup(Type.NUMBER, [seat % self._count_teams() for seat in range(seats)], owner).folded(self._out)

    def zone(self, definition: Zone, owner: Node) -> ZoneRef:
        if definition not in self.zones:
            first, self.zone_count = self.zone_count, self.zone_count + self.copies(definition.per)
            if self.zone_count > limits.ZONES:
                remedy = _("Keep to {most}, counting each player's.", most=limits.ZONES)
                raise RuleError("too-many-zones", _("These rules have too many zones."), remedy, definition.place)
            self.zones[definition] = range(first, self.zone_count)
            self._lay_out(definition)
        index = self.index(definition.per, owner)
        return ZoneRef(definition, self.zones[definition].start, index, None if definition.per == "table" else owner)

    def _lay_out(self, zone: Zone) -> None:
        shape = str(zone.data.get("shown_as", "grid" if "columns" in zone.data else "row"))
        if "places" not in zone.data:
            if "columns" in zone.data or shape in ("circle", "clock"):
                problem = _("The zone `{name}` has no numbered places.", name=zone.name)
                raise RuleError("no-places", problem, _("Write it like `{usage}`.", usage="places: 12"), zone.place)
            return
        if zone.name == STOCK:
            remedy = _("Give them to another zone, and deal the cards to it.")
            raise RuleError("bad-places", _("The stock cannot have places."), remedy, zone.data["places"].place)
        if shape in ("pile", "away") or (shape != "grid" and "columns" in zone.data):
            key = "columns" if "columns" in zone.data else "places"
            problem = _(
                "`{name}` has both `{first}` and `{second}`.", name=zone.name, first=key, second=f"shown_as: {shape}"
            )
            raise RuleError("bad-places", problem, _("Keep one of them."), zone.data[key].place)
        count, columns = self._count(zone, "places"), None
        if shape == "grid":
            columns = min(count, self._count(zone, "columns")) if "columns" in zone.data else _columns_for(count)
        self.places[zone] = Places(count, shape, columns)
        self.arrangement()

    def _count(self, zone: Zone, key: str) -> int:
        count = self._read_key(zone, key)
        if count not in range(1, limits.CARDS + 1):
            problem = _("`{name}` cannot be `{text}`.", name=key, text=count)
            remedy = _("Give a whole number from {low} to {high}.", low=1, high=limits.CARDS)
            raise RuleError("bad-places", problem, remedy, zone.data[key].place)
        return int(count)

    def arrangement(self) -> Register:
        """Which cards are turned over, and each card's place. Only a game that uses them has room for them."""
        if self.arranged is None:
            self.arranged = self.row(Type.CARDS, 0, "table").at
            self.row(Type.NUMBER, 0, "card")
        return self.arranged

    def place_row(self) -> Register:
        return self.arrangement().plus(layout.PLACE_OF)

    def variable(self, definition: Variable, owner: Node) -> Stored:
        if definition not in self.variables:
            self.variables[definition] = self.row(*_kind_and_start(definition), definition.per)
        return self.entry(self.variables[definition], definition.per, owner, definition)

    def row(self, kind: Type, start: int, per: str) -> Row:
        length = self.copies(per)
        if per == "card" or kind in (Type.CARD, Type.CARDS):
            self._out.card_kinds = list(range(len(self._out.card_kinds)))
        at = self._out.allocate(Area.VARIABLE, length * size_of(kind))
        if start:
            self._out.starts.update({at.plus(index): start for index in range(length)})
        return Row(kind, at, length)

    def entry(self, row: Row, per: str, owner: Node, definition: Variable | None = None) -> Stored:
        return Stored(row.type, row.at, self.index(per, owner), row.length, definition)


def _columns_for(count: int) -> int:
    """A grid that is near a square and no taller than wide, with its last row full if that can be."""
    least = math.isqrt(count - 1) + 1
    return next((columns for columns in range(least, least * 3 // 2 + 1) if count % columns == 0), least)


def _kind_and_start(definition: Variable) -> tuple[Type, int]:
    data = definition.data
    if ("holds" in data) == ("start" in data):
        problem = _("The variable `{name}` needs either `start` or `holds`.", name=definition.name)
        remedy = _("Write `start: 0` for a number, `start: no` for a yes or no, or `holds: card`.")
        raise RuleError("bad-variable", problem, remedy, definition.place)
    if "holds" in data:
        kind = Type(data["holds"])
        return kind, layout.NONE if kind in ITEMS else 0
    answer = parse_yes_no(data["start"])
    return (Type.NUMBER, pack(read_number(data["start"]))) if answer is None else (Type.YES_NO, int(answer))
