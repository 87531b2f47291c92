"""The ready decks, shipped or the user's own, that look like the cards that the facts ask for."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from toolkit.core import limits
from toolkit.core.errors import RuleError
from toolkit.rules.cards import faces
from toolkit.rules.cards.keys import CARDS, COLOURS, FACE
from toolkit.rules.cards.labels import Label, read_label
from toolkit.rules.cards.lists import read_list
from toolkit.rules.library import Library
from toolkit.rules.model import Layer
from toolkit.study.finder.decks import Cards
from toolkit.study.objectives import FactPattern
from toolkit.words.catalogue.outlines import outlines

_MOST_SAVED = 40
_ALIKE, _MOST_OTHERS = 0.75, 2
_PICTURES_UNTIL = 7
_USUAL_COLOURS = 4


def with_ready_decks(derived: Sequence[Cards], pattern: FactPattern, age: int, library: Library) -> list[Cards]:
    """A ready deck takes the place of a list of the very same cards. A few others follow the lists."""
    ready = _alike(derived, pattern, age, library)
    merged = [
        next((replace(deck, use=cards.use, value=cards.value) for deck in ready if _is_same(deck, cards)), cards)
        for cards in derived
    ]
    used = {cards.deck for cards in merged}
    return [*merged, *[deck for deck in ready if deck.deck not in used][:_MOST_OTHERS]]


def _is_same(deck: Cards, cards: Cards) -> bool:
    face = faces.usual_face(cards.labels)
    looks_the_same = (deck.face or face) == (cards.face or face) and (deck.colours == 1) == (cards.colour_count == 1)
    return looks_the_same and set(deck.labels) == set(cards.labels)


def _alike(derived: Sequence[Cards], pattern: FactPattern, age: int, library: Library) -> list[Cards]:
    """Each has the use of the `derived` cards that it is most like. The closest come first."""
    compared = [term for clause in pattern.clauses if clause.kind == "compare" for term in clause.terms]
    found = []
    for ref, layer, labels in _decks(library):
        if layer.data.get("age", 0) > age or not derived:
            continue
        own = set(labels)
        likeness, model = max(((_likeness(own, cards), cards) for cards in derived), key=lambda pair: pair[0])
        if compared and all(any(term.holds(label) for term in compared) for label in labels):
            model = next(cards for cards in derived if cards.use == "compared")
            likeness = max(likeness, _span(labels) / (_span(model.labels) or 1))
        if likeness >= _ALIKE and _is_shown_well(layer.data.get(FACE) or faces.usual_face(labels), model, age):
            fitting = min(len(layer.section("suits")) or _USUAL_COLOURS, limits.CARDS // len(labels))
            colours, face = layer.data.get(COLOURS, fitting), layer.data.get(FACE)
            cards = replace(model, labels=labels, face=face, colours=colours, deck=ref, is_paired=face == faces.MIXED)
            found.append((-min(likeness, 1), ref, cards))
    return [cards for _likeness, _ref, cards in sorted(found, key=lambda each: each[:2])]


def _is_shown_well(face: str, model: Cards, age: int) -> bool:
    if face == (model.face or faces.NUMERAL):
        return True
    return model.use in ("calculated", "compared") and face != faces.MIXED and age <= _PICTURES_UNTIL


def _likeness(labels: set[Label], cards: Cards) -> float:
    return len(labels & set(cards.labels)) / len(labels | set(cards.labels))


def _span(labels: Sequence[Label]) -> float:
    return float(max(label.value for label in labels) - min(label.value for label in labels))


def _decks(library: Library) -> Iterator[tuple[str, Layer, tuple[Label, ...]]]:
    for ref in (*library.deck_ids(), *outlines(library.saved).of_kind("deck")[:_MOST_SAVED]):
        with suppress(RuleError, ZeroDivisionError):
            layer = library.chosen_deck(ref)
            written = layer.document.data.get(CARDS)
            labels = read_list(written) if written else [read_label(rank) for rank in layer.section("ranks")]
            if labels and all(labels):
                yield ref, layer, tuple(filter(None, labels))
