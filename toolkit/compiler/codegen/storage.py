"""Allocates zones and variables in the state."""

from __future__ import annotations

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
from toolkit.core.numbers import pack
from toolkit.rules.definitions import read_number
from toolkit.rules.model import Variable, Zone
from toolkit.rules.reading.scalars import parse_yes_no


@dataclass(frozen=True)
class Row:
    """The registers of one variable."""

    type: Type
    at: Register
    length: int


class Storage:
    def __init__(self, out: Output, count_teams: Callable[[], int]) -> None:
        self._out = out
        self._count_teams = count_teams
        self.zones: dict[Zone, range] = {}
        self.variables: dict[Variable, Row] = {}
        self.zone_count = 0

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
        index = self.index(definition.per, owner)
        return ZoneRef(definition, self.zones[definition].start, index, None if definition.per == "table" else owner)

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
