"""What can go in a tile's blank."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass

from toolkit.compiler.placeholders import fill
from toolkit.core.file_index import written_out
from toolkit.core.languages import LANGUAGES
from toolkit.core.located import Text
from toolkit.core.messages import Wording
from toolkit.core.numbers import Number, exact, fits
from toolkit.rules.deck import Card, Deck
from toolkit.rules.model import Setting
from toolkit.rules.names import COLOUR, VALUE
from toolkit.rules.reading.scalars import parse_number
from toolkit.tiles.definitions import SLOT, Data
from toolkit.tiles.vocabulary import Vocabulary

_MAX_NUMBERS = 24
_MAX_GAPS = 10


@dataclass(frozen=True, eq=False)
class Choice:
    """One value that can fill a blank."""

    id: str
    forms: Mapping[str, Wording | Number]  # its words as `says`, `plural` and `short`
    data: Data
    cards: Sequence[Card] = ()  # those that show it

    @property
    def expression(self) -> str:
        return str(self.data.get("is", self.id))


def choices_for(blank: Data, kind: Data, game: Vocabulary, about: Set[str], earlier: Mapping[str, str]) -> list[Choice]:
    """`blank` is the tile's definition of the blank; `earlier` holds the choices already made in that tile."""

    def resolved(written: str) -> str:
        return SLOT.sub(lambda slot: earlier[slot[1]], written)

    only = [id for written in blank.get("only", ()) for id in _expanded(written)]
    but = set(map(resolved, blank.get("but", ())))
    if "like" in blank and not game.rules.composition.selection.has_usual_cards:
        only = [str(number) for number in _numbers_like(blank["like"], game.rules.deck)]
    if "setting" in blank:
        only = [str(number) for number in _range_of(game.names.get(resolved(blank["setting"])))]
    found = _candidates(kind, game, only)
    return [
        each for each in found if each.id in (only or [each.id]) and each.id not in but and game.fits(each.data, about)
    ]


def _candidates(kind: Data, game: Vocabulary, numbers: Sequence[str]) -> Iterator[Choice]:
    options, deck = kind.get("options", {}), game.rules.deck
    source = kind.get("from")
    if source == "values":
        groups = list(_grouped(deck.cards, VALUE).items())
        for index, (value, cards) in enumerate(sorted(groups, key=_value) if deck.is_list else groups):
            plain = [card for card in cards if card.label and not card.label.operator] or cards
            card = plain[index % len(plain)] if plain[0].rank == plain[-1].rank else plain[0]
            is_number = card.label or card.rank.isdecimal()
            named = {} if is_number else dict.fromkeys(("says", "short"), written_out(card.rank_name))
            yield _choice(value, _number(value, deck), kind, options.get(card.rank, named), [card])
    elif source == "colours":
        for colour, cards in _grouped(deck.cards, COLOUR).items():
            name = game.rules.composition.words.get(Text(colour), Wording.of(colour))
            yield _choice(colour, name, kind, options.get(colour, {}), cards[2:9:3])
    elif source == "settings":
        yield from (_choice(name, found.title, kind, {}) for name, found in game.names.items() if _range_of(found))
    else:
        yield from (_choice(id, _number(id, deck), kind, options.get(id, {})) for id in options or numbers)


def _choice(id: str, it: Wording | Number, kind: Data, option: Data, cards: Sequence[Card] = ()) -> Choice:
    def form(written: str | Mapping[str, str] | None) -> Wording | Number:
        if written is None:
            return it
        return Wording({lang: fill(Wording.of(written), lang, {"it": it}.get) for lang in LANGUAGES})

    says = option.get("says", kind.get("says"))
    unnamed = isinstance(it, Wording) and not it
    short = option.get("short", says if unnamed else None)
    forms = {"says": says, "plural": option.get("plural", says), "short": short}
    return Choice(str(id), {name: form(written) for name, written in forms.items()}, option, cards)


def _number(written: str, deck: Deck) -> Wording | Number:
    """In words where the cards do not write it as a program would: 0,7 and not 7/10."""
    number = parse_number(written)
    if number is None:
        return Wording()
    said = written_out(deck.label_of(number))
    return exact(number) if set(said.values()) == {str(number)} else Wording(said)


def _value(group: tuple[str, object]) -> Number:
    return parse_number(group[0]) or 0


def _numbers_like(like: str, deck: Deck) -> list[Number]:
    """The cards' own numbers, their sums or their gaps. Of many, the roundest."""
    kept = {card.attributes.get(VALUE) for card in deck.cards}
    numbers = [value for value in deck.values if value in kept]
    pairs = list(itertools.combinations_with_replacement(numbers, 2))
    if like == "gaps":
        return sorted({exact(high - low) for low, high in pairs} - {0})[:_MAX_GAPS]
    return _roundest({low + high for low, high in pairs} if like == "sums" else numbers)


def _roundest(numbers: Iterable[Number]) -> list[Number]:
    def roughness(number: Number) -> tuple[int, list[bool], Number]:
        return number.denominator, [bool(number % unit) for unit in (100, 10, 5)], number

    return sorted(map(exact, sorted(filter(fits, numbers), key=roughness)[:_MAX_NUMBERS]))


def _grouped(cards: Sequence[Card], attribute: str) -> dict[str, list[Card]]:
    groups: dict[str, list[Card]] = {}
    for card in cards:
        if attribute in card.attributes:
            groups.setdefault(str(card.attributes[attribute]), []).append(card)
    return groups


def _expanded(written: str) -> list[str]:
    low, is_range, high = written.partition("..")
    return [str(number) for number in range(int(low), int(high) + 1)] if is_range else [written]


def _range_of(setting: object) -> list[Number]:
    """A setting's values other than the current one; for a long range, only the nearest."""
    if not isinstance(setting, Setting) or setting.low is None or setting.high is None:
        return []
    usual = setting.value
    if isinstance(usual, Wording):
        return []
    if setting.choices:
        others = [number for number in setting.choices if number != usual]
        return _roundest(others)
    near = (usual + steps * setting.step for size in range(1, _MAX_NUMBERS + 1) for steps in (-size, size))
    return sorted([number for number in near if setting.low <= number <= setting.high][:_MAX_NUMBERS])
