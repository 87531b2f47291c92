"""What a deck file may leave out. A list of cards takes its colours, its words and its rules from the dot cards."""

from __future__ import annotations

from typing import Any

from toolkit.core import paths
from toolkit.core.located import Map, Text
from toolkit.rules.cards.keys import CARDS
from toolkit.rules.cards.lists import read_list
from toolkit.rules.names import COLOURS, IN_DECK, MAX_VALUE
from toolkit.rules.reading.document import Document, read_file
from toolkit.rules.sections import with_entries

MODEL = "dots"
_MERGED = ("settings", "words", "rules")
_RULES = {IN_DECK: {"given": [Text("card")], "is": Text("yes")}, COLOURS: Text("card.colour for card in deck")}


def deck_of_list(written: str) -> Document:
    """For `cards=` in a recipe. Its id is no file's, since ids have no `=`."""
    return Document("deck", f"{CARDS}={written}", Map({Text(CARDS): written}), "")


def completed(data: Map) -> Map:
    """A deck file with what it leaves unsaid. Every deck has the rules that games rely on."""
    if CARDS not in data:
        usual_rules: dict[str, Any] = {Text(name, data.place): rule for name, rule in _RULES.items()}
        return with_entries(data, {"rules": Map({**usual_rules, **data.get("rules", {})})})
    model = read_file(paths.shipped("variants") / "decks" / f"{MODEL}.yaml").data
    labels = read_list(data[CARDS])
    low, high = (Text(str(end(label.value for label in labels))) for end in (min, max))
    highest = with_entries(model["settings"][MAX_VALUE], {"default": high, "from": low, "to": high})
    highest = with_entries(highest, {"follows": Text(CARDS), "step": Text("1/1000")})
    usual: dict[str, Any] = {**model, "settings": with_entries(model["settings"], {MAX_VALUE: highest})}
    filled = {key: data.get(key) or usual[key] for key in ("suits", "card_name")}
    filled |= {key: with_entries(usual[key], data.get(key) or {}) for key in _MERGED}
    signs = [label.sign for label in labels]
    if "suits" not in data and len(set(signs)) == len(signs) and set(signs) <= model["ranks"].keys():
        filled["stand_in"] = data.get("stand_in") or model["stand_in"]
    return with_entries(data, filled)
