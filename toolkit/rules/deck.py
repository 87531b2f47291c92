"""A deck: its cards, their attributes and their names."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from toolkit.core import limits
from toolkit.core.errors import RuleError
from toolkit.core.located import Text
from toolkit.core.messages import Wording, _
from toolkit.core.numbers import Number, exact
from toolkit.rules.cards.labels import Label
from toolkit.rules.model import Layer
from toolkit.rules.reading.scalars import as_name, parse_number, parse_yes_no

Attribute = Number | bool | str


@dataclass(frozen=True)
class Card:
    rank: str
    suit: str
    attributes: Mapping[str, Attribute]
    rank_name: Wording
    suit_name: Wording
    naming: Wording
    label: Label | None = None  # None if it is not written as a number, like a king
    face: str = ""  # one of `faces.FACES`; empty if its deck names none, and it is drawn from its attributes

    @property
    def id(self) -> str:
        return self.rank + self.suit

    def render(self, lang: str) -> str:
        """Its name in speech, such as "the yellow 7"."""
        name = self.naming.render(lang).replace("{rank}", self.rank_name.render(lang))
        return name.replace("{suit}", self.suit_name.render(lang))


@dataclass(frozen=True)
class Deck:
    layer: Layer
    cards: Sequence[Card]
    # Every card of the file, with those that the recipe leaves out.
    complete: Sequence[Card]

    @cached_property
    def attribute_kinds(self) -> dict[str, type]:
        """`bool`, `str` for words, or `int` for any number."""
        return {name: _kind(value) for card in self.complete for name, value in card.attributes.items()}

    def numbers_of(self, written: str) -> list[int]:
        """Where the cards with this id are in the deck: several if it has copies."""
        return self._numbers.get(written.upper(), [])

    def ever_had(self, written: str) -> bool:
        return written.upper() in self._numbers

    @cached_property
    def _numbers(self) -> dict[str, list[int]]:
        numbers: dict[str, list[int]] = {card.id: [] for card in self.complete}
        for number, card in enumerate(self.cards):
            numbers[card.id].append(number)
        return numbers

    def keeping(self, numbers: Iterable[int]) -> Deck:
        return Deck(self.layer, [self.cards[number] for number in numbers], self.complete)


def read_deck(layer: Layer) -> Deck:
    ranks, suits, extras = (layer.section(name) for name in ("ranks", "suits", "extras"))
    copies = layer.data.get("copies", 1)
    count = (len(ranks) * len(suits) + len(extras)) * copies
    if count > limits.CARDS:
        problem = _("This deck has {count} cards.", count=count)
        raise RuleError(
            "too-many-cards", problem, _("Keep to {most}.", most=limits.CARDS), layer.data.place_of("ranks")
        )
    kinds: dict[str, type] = {}
    naming = Wording.of(layer.data.get("card_name", "{rank}{suit}"))
    faces = [(rank, ranks[rank], suit, suits[suit], naming) for rank in ranks for suit in suits]
    faces += [(rank, extras[rank], Text(""), {}, Wording.of("{rank}")) for rank in extras]
    cards: dict[str, Card] = {}
    for rank, of_rank, suit, of_suit, name in faces:
        attributes = _attributes({**of_suit, **of_rank}, kinds)
        names = Wording.of(of_rank.get("name", rank)), Wording.of(of_suit.get("name", suit))
        card = Card(rank.upper(), suit.upper(), attributes, *names, name)
        if card.id in cards or not card.id.isalnum():
            problem = _("`{card}` cannot be the sign of a card.", card=card.id)
            remedy = _("Give each card a sign of its own, in letters and digits.")
            raise RuleError("bad-card-sign", problem, remedy, rank.place)
        cards[card.id] = card
    complete = [card for card in cards.values() for _copy in range(copies)]
    return Deck(layer, complete, complete)


def _kind(value: Attribute) -> type:
    return bool if isinstance(value, bool) else str if isinstance(value, str) else int


def _attributes(written: Mapping[str, Any], kinds: dict[str, type]) -> dict[str, Attribute]:
    attributes: dict[str, Attribute] = {}
    for name, text in written.items():
        if name == "name":
            continue
        number, answer = parse_number(text), parse_yes_no(text)
        value = exact(number) if number is not None else answer if answer is not None else as_name(text)
        if kinds.setdefault(name, _kind(value)) is not _kind(value):
            problem = _("`{name}` is not the same kind of thing on every card.", name=name)
            remedy = _("Make it always a number, always a word, or always yes or no.")
            raise RuleError("mixed-attribute", problem, remedy, text.place)
        attributes[str(name)] = value
    return attributes
