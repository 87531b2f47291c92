"""The parts of a recipe that choose its cards: `deck=`, `cards=`, `colours=` and `face=`."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from toolkit.core.errors import RuleError
from toolkit.core.located import Map, Text
from toolkit.core.messages import _
from toolkit.rules.cards.keys import CARDS, COLOURS, DECK, FACE
from toolkit.rules.cards.lists import read_list, write_list
from toolkit.rules.cards.short_decks import deck_of_list
from toolkit.rules.library import Library, as_ref, is_path
from toolkit.rules.model import Layer
from toolkit.rules.reading.scalars import as_id, parse_number

_EXAMPLES = {DECK: "to-20", CARDS: "1..20", COLOURS: "2", FACE: "dice"}


def spelt(name: str, written: str | None) -> str:
    """The one spelling of a part's value. Raises RuleError for a list that cannot be read."""
    if written is None:
        usage = _("Write it like `{usage}`.", usage=f"{name}={_EXAMPLES[name]}")
        raise RuleError("no-value", _("`{name}=` has no value.", name=name), usage)
    if name == CARDS:
        # A web address would turn a plain `+` into a space, and so 30+4 into two cards.
        return write_list(read_list(written)).replace("+", "＋")
    if name == DECK:
        return written if is_path(written) else as_ref(written)
    if name == FACE:
        return as_id(written)
    number = parse_number(written)
    if number is None or number.denominator != 1 or number < 1:
        problem = _("`{name}` cannot be `{text}`.", name=name, text=written[:40])
        raise RuleError("bad-value", problem, _("Give a whole number from {low} to {high}.", low=1, high=4))
    return str(number)


def chosen_deck(parts: Mapping[str, str], usual: Layer, library: Library, game: Layer | None = None) -> Layer:
    """The deck that these parts make of the `usual` one. Their values are as `spelt` gives them."""
    layer = usual
    if DECK in parts and CARDS in parts:
        reason = _("Each says which cards to play with.")
        problem = _("`{one}` and `{other}` cannot go together. {reason}", one=CARDS, other=DECK, reason=reason)
        raise RuleError("conflict", problem, _("Choose one of them."))
    if DECK in parts:
        layer = library.chosen_deck(parts[DECK], game)
    elif CARDS in parts:
        layer = Layer(f"{CARDS}={parts[CARDS]}", deck_of_list(parts[CARDS]))
    readers = {COLOURS: int, FACE: str}
    changes: dict[str, object] = {Text(name): read(parts[name]) for name, read in readers.items() if name in parts}
    if not changes:
        return layer
    data = Map({**layer.document.data, **changes})
    data.place = layer.document.data.place
    return replace(layer, document=replace(layer.document, data=data))
