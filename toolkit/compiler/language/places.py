"""Naming a zone's places in an expression, and the errors that go with it."""

from __future__ import annotations

from toolkit.compiler.codegen.builder import Builder
from toolkit.compiler.codegen.storage import Storage
from toolkit.compiler.nodes.base import Constant, Node
from toolkit.compiler.nodes.places import AtPlace, PlacesOf
from toolkit.compiler.nodes.state import ZoneRef
from toolkit.compiler.types import Type
from toolkit.core.messages import _


def places_of(storage: Storage, zone: Node, build: Builder) -> PlacesOf:
    if not isinstance(build.expect(zone, Type.ZONE), ZoneRef):
        raise build.error(
            "wrong-use", _("Only a whole zone has places."), _("Write it like `{usage}`.", usage="grid[3]")
        )
    assert isinstance(zone, ZoneRef)
    if zone.definition not in storage.places:
        name = zone.definition.name
        remedy = _(
            "Add `places:` to the zone, or for a card of a pile, write it like `from_top({name}, 2)`.", name=name
        )
        raise build.error("no-places", _("The zone `{name}` has no numbered places.", name=name), remedy)
    return PlacesOf(zone, storage.places[zone.definition].count)


def at_place(storage: Storage, zone: Node, number: Node, build: Builder, *, written: bool) -> Node:
    """A number that is worked out is checked only as the game runs, since an `if` may keep it from being used."""
    whole, number = places_of(storage, zone, build).zone, build.expect(number, Type.NUMBER)
    count = storage.places[whole.definition].count
    if written and isinstance(number, Constant) and number.value not in range(1, count + 1):
        problem = _("The zone `{name}` has no place {number}.", name=whole.definition.name, number=number.value)
        raise build.error("no-such-place", problem, _("Give a whole number from {low} to {high}.", low=1, high=count))
    return build.make(AtPlace(whole, number, storage.place_row()))
