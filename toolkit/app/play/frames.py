"""One frame of the table, as data for its script. It is built from a view, so it holds no secret."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from fractions import Fraction
from typing import Any

from toolkit.app.kit.text import t
from toolkit.compiler.declarations import declared
from toolkit.compiler.placeholders import seat_name
from toolkit.compiler.ruleset import PlacedZone, RuleSet
from toolkit.compiler.types import ITEM_OF, Type
from toolkit.core.errors import RuleError
from toolkit.core.grammar import Capitalised
from toolkit.core.messages import Wording, _
from toolkit.core.numbers import Number, exact
from toolkit.render.cards import data_uri, emblem_svg
from toolkit.render.story.naming import name_word
from toolkit.rules.model import Variable
from toolkit.rules.names import DISCARD, TABLE
from toolkit.study.deduction import Memo, memo_of

Data = dict[str, Any]
_CENTRES = (TABLE, DISCARD)  # the zones where the play takes place
_ON_A_PILE = 2  # the card under the top one shows too, in the middle of the table


def usable_memo(rules: RuleSet) -> Memo | None:
    """A fault in the notebook does not stop the game: it is explained to whoever opens the notebook."""
    with suppress(RuleError):
        return memo_of(rules)
    return None


def number_text(rules: RuleSet, number: Number | str) -> str:
    """In the way of the cards: 0,35 where they bear decimals."""
    return t(rules.deck.written(exact(Fraction(number)))).replace("-", "−")


def word_data(rules: RuleSet, word: str) -> Data:
    emblem = emblem_svg(word)
    return {"text": t(Capitalised(name_word(rules, word))), "emblem": emblem and data_uri(emblem)}


def zone_data(rules: RuleSet, zone: PlacedZone) -> Data:
    """What never changes about a zone. Cards that are laid out for all go in the middle, whoever owns them."""
    definition, notebook = zone.definition, declared(rules, "notebook")
    look = "places" if zone.places else definition.data.get("shown_as", "row")
    holds_rules = notebook is not None and definition.name in (notebook.data["secret"], notebook.data.get("open"))
    by_seat = bool(zone.owners) and (look == "pile" or definition.seen_by in ("owner", "others") or holds_rules)
    return {
        "name": str(definition.name),
        "title": t(Capitalised(definition.title)),
        "look": look,
        "owners": zone.owners,
        "bySeat": by_seat,
        "aside": _is_aside(rules, zone),
        "held": zone.is_held and not holds_rules,
        "places": zone.places and asdict(zone.places),
    }


def spot_id(zone: int, place: int) -> str:
    """What the table's script knows a place by, as it knows a card by its id."""
    return f"@{zone}:{place}"


def _is_aside(rules: RuleSet, zone: PlacedZone) -> bool:
    """Where the play has a centre, the table's other cards must not seem to be part of it."""

    def is_centre(other: PlacedZone) -> bool:
        return (
            other.definition.name in _CENTRES or other.definition.data.get("shown_as") == "grid" or bool(other.places)
        )

    return not zone.owners and not is_centre(zone) and any(map(is_centre, rules.zones))


@dataclass
class Framer:
    rules: RuleSet
    view: Mapping[str, Any]

    def frame(self) -> Data:
        length, unit = self.view["length"], Wording.of(self.rules.composition.latest("length"))
        return {
            "zones": [self._zone(number, seen) for number, seen in enumerate(self.view["zones"])],
            "facts": list(self._facts(None)),
            "seats": [
                {"facts": list(self._facts(seat)), "out": seat + 1 not in self.view["players"]}
                for seat in range(self.rules.players)
            ],
            "turn": self.view["on_turn"] - 1,
            "reversed": self.view["direction"] < 0,
            "progress": f"{t(Capitalised(t(unit).split('|')[0]))} {length}" if length else "",
        }

    def _variables(self) -> Iterator[tuple[Variable, Type, Mapping[str, Any]]]:
        public = (variable for variable in self.rules.variables if variable not in self.rules.secret_variables)
        for variable, seen in zip(public, self.view["variables"], strict=True):
            yield variable, self.rules.variables[variable].type, seen

    def _zone(self, number: int, seen: Mapping[str, Any]) -> Data:
        zone = self.rules.zones[number]
        cards, look = seen["cards"], zone.definition.data.get("shown_as")
        if zone.definition.seen_by in ("nobody", "everyone"):  # even those that could be remembered lie face down
            face_up = seen.get("face_up", [zone.is_open] * len(cards))
            cards = [card if is_up else None for card, is_up in zip(cards, face_up, strict=True)]
        if look == "away":
            return {"count": 0, "cards": []}
        if zone.places:
            piles: dict[int, list[str | None]] = {place: [] for place in range(1, zone.places.count + 1)}
            for card, place in zip(cards, seen["places"], strict=True):
                piles[place].append(card)
            places = [self._place(spot_id(number, place), pile) for place, pile in piles.items()]
            return {"count": len(cards), "cards": [], "places": places}
        if look == "pile":
            cards = cards[-(1 if zone.owners or None in cards else _ON_A_PILE) :]
        elif zone.definition.seen_by == "owner":
            cards = sorted(cards, key=self._suit)
        shared = not zone.owners and look != "pile" and not _is_aside(self.rules, zone)
        return {"count": len(seen["cards"]), "cards": [card and self._card(card, shared) for card in cards]}

    def _place(self, spot: str, pile: Sequence[str | None]) -> Data:
        """Its top card, and if that is face down, a face-up card that peeps out from under it."""
        peeping = [card for card in pile if card][:1] if pile and pile[-1] is None else []
        cards = [card and self._card(card, shared=False) for card in (*peeping, *pile[-1:])]
        return {"spot": spot, "count": len(pile), "cards": cards}

    def _suit(self, card: str | None) -> tuple[bool, str]:
        deck = self.rules.deck
        return card is None, deck.cards[deck.numbers_of(card)[0]].suit if card else ""

    def _card(self, card: str, shared: bool) -> Data:
        """With its marks: the variables of cards that have a title, and in a shared row, the player that it names."""
        data: Data = {"id": card}
        notebook = declared(self.rules, "notebook")
        for variable, kind, seen in self._variables():
            value = seen["values"].get(card) if variable.per == "card" else None
            if value is None:
                continue
            if "title" in variable.data:
                data.setdefault("marks", []).append(self._fact(variable, kind, value))
            elif kind is Type.PLAYER and shared:
                data["seat"] = value - 1
            elif notebook and variable.name == notebook.data.get("column"):
                data["column"] = value
        return data

    def _facts(self, seat: int | None) -> Iterator[Data]:
        """The variables that have a title, of a seat or else of the table."""
        values = {
            variable: seen["value"] if variable.per == "table" else seen["values"][seat or 0]
            for variable, _kind, seen in self._variables()
            if variable.per != "card"
        }
        for variable, value in values.items():
            if "title" not in variable.data or (variable.per == "table") != (seat is None):
                continue
            switch = self.rules.composition.switch_of(variable)
            if value is not None and value is not False and value != [] and (switch is None or values.get(switch)):
                yield self._fact(variable, self.rules.variables[variable].type, value)

    def _fact(self, variable: Variable, kind: Type, value: Any) -> Data:
        fact: Data = {"title": t(Capitalised(variable.title))}
        items: Sequence[Any] = value if isinstance(value, list) else [value]
        match ITEM_OF.get(kind, kind):
            case Type.CARD:
                return fact | {"cards": items}
            case Type.PLAYER:
                return fact | {"values": [{"text": t(seat_name(seat - 1)), "seat": seat - 1} for seat in items]}
            case Type.WORD:
                return fact | {"values": [word_data(self.rules, word) for word in items]}
            case Type.YES_NO:
                return fact | {"values": [] if value else [{"text": t(_("no"))}]}
        return fact | {"values": [{"text": number_text(self.rules, value)}]}
