"""One frame of the table, as data for its script. It is built from a view, so it holds no secret."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from toolkit.app.kit.text import t
from toolkit.compiler.declarations import declared
from toolkit.compiler.placeholders import seat_name
from toolkit.compiler.ruleset import PlacedZone, RuleSet
from toolkit.compiler.types import ITEM_OF, Type
from toolkit.core.errors import RuleError
from toolkit.core.grammar import Capitalised
from toolkit.core.messages import Wording, _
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


def word_data(rules: RuleSet, word: str) -> Data:
    emblem = emblem_svg(word)
    return {"text": t(Capitalised(name_word(rules, word))), "emblem": emblem and data_uri(emblem)}


def zone_data(rules: RuleSet, zone: PlacedZone) -> Data:
    """What never changes about a zone. Cards that are laid out for all go in the middle, whoever owns them."""
    definition, notebook = zone.definition, declared(rules, "notebook")
    look = definition.data.get("shown_as", "row")
    holds_rules = notebook is not None and definition.name in (notebook.data["secret"], notebook.data.get("open"))
    by_seat = bool(zone.owners) and (look == "pile" or definition.seen_by in ("owner", "others") or holds_rules)
    return {
        "name": str(definition.name),
        "title": t(Capitalised(definition.title)),
        "look": look,
        "owners": zone.owners,
        "bySeat": by_seat,
        "aside": _is_aside(rules, zone),
        "held": definition.seen_by == "owner" and not holds_rules,
    }


def _is_aside(rules: RuleSet, zone: PlacedZone) -> bool:
    """Where the play has a centre, the table's other cards must not seem to be part of it."""

    def is_centre(other: PlacedZone) -> bool:
        return other.definition.name in _CENTRES or other.definition.data.get("shown_as") == "grid"

    return not zone.owners and not is_centre(zone) and any(map(is_centre, rules.zones))


@dataclass
class Framer:
    rules: RuleSet
    view: Mapping[str, Any]

    def frame(self) -> Data:
        length, unit = self.view["length"], Wording.of(self.rules.composition.latest("length"))
        return {
            "zones": [self._zone(*pair) for pair in zip(self.rules.zones, self.view["zones"], strict=True)],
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

    def _zone(self, zone: PlacedZone, seen: Mapping[str, Any]) -> Data:
        cards, look = seen["cards"], zone.definition.data.get("shown_as")
        if zone.definition.seen_by == "nobody":  # even those that could be remembered lie face down
            cards = [None] * len(cards)
        if look == "pile":
            cards = cards[-(1 if zone.owners or None in cards else _ON_A_PILE) :]
        elif zone.definition.seen_by == "owner":
            cards = sorted(cards, key=self._suit)
        shared = not zone.owners and look != "pile" and not _is_aside(self.rules, zone)
        return {"count": len(seen["cards"]), "cards": [card and self._card(card, shared) for card in cards]}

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
        return fact | {"values": [{"text": str(value).replace("-", "−")}]}
