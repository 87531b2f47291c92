"""The cards being made. What is typed stays in the URL, right or wrong, until the dialog closes."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from toolkit.app.kit import rules_cache, url
from toolkit.app.kit.language import lang
from toolkit.app.kit.recipe_choice import Cards, RecipeChoice
from toolkit.core.errors import RuleError
from toolkit.rules.card_choice import spelt
from toolkit.rules.cards import faces
from toolkit.rules.cards.keys import CARDS, COLOURS, DECK, FACE
from toolkit.rules.cards.labels import Label
from toolkit.rules.cards.lists import read_list, write_list
from toolkit.rules.cards.ranges import Range, runs_in
from toolkit.rules.deck import Deck

# The URL's parameters. `VIEW` is there for as long as the dialog is open.
VIEW, RANGE, LIST, SUITS, LOOK, NAME, SAVED = (
    f"cards-{name}" for name in ("view", "range", "list", "colours", "face", "name", "saved")
)
MOST_COLOURS = 4

_USUAL_RANGE = ("0", "10", "1")


def close() -> None:
    url.update(**dict.fromkeys((VIEW, RANGE, LIST, SUITS, LOOK, NAME, SAVED)))


def colours_in(deck: Deck) -> int:
    return len({card.suit for card in deck.complete if card.suit}) or 1


def face_in(deck: Deck) -> str:
    return str(deck.layer.data.get(FACE) or faces.usual_face(deck.labels))


@dataclass(frozen=True)
class Draft:
    """It starts from the cards of `choice`. Raises `RuleError` where it cannot be read."""

    choice: RecipeChoice
    is_range: bool

    @cached_property
    def _before(self) -> Deck | None:
        try:
            return self._deck(self.choice.cards)
        except RuleError:
            return None

    @cached_property
    def _before_range(self) -> Range | None:
        runs = list(runs_in(self._before.labels)) if self._before else []
        return runs[0] if len(runs) == 1 and isinstance(runs[0], Range) else None

    @property
    def best_view(self) -> str:
        return "range" if self._before_range else "list"

    @property
    def ends(self) -> Sequence[str]:
        """The first card, the last and the step, as typed."""
        if len(typed := url.get_all(RANGE)) == len(_USUAL_RANGE):
            return typed
        run = self._before_range
        return [localised(label.text) for label in (run.first, run.last, run.step)] if run else _USUAL_RANGE

    @property
    def text(self) -> str:
        if self.is_range or (url.get_all(RANGE) and not url.get_all(LIST)):
            # Each field holds one number, so a comma can only be its decimal sign.
            first, last, step = (re.sub(r"(?<=\d)\s(?=\d{3})", "", end.strip()).replace(",", ".") for end in self.ends)
            return f"{first}..{last}" + (f" by {step}" if step not in ("", "1") else "")
        if url.get_all(LIST):
            return url.get(LIST)
        return localised(write_list(self._before.labels)) if self._before else self.choice.cards.get(CARDS, "")

    @cached_property
    def labels(self) -> list[Label]:
        return read_list(self.text)

    @property
    def _is_same_list(self) -> bool:
        before = self._before
        return before is not None and before.labels == self.labels and all(card.label for card in before.cards)

    @property
    def face(self) -> str:
        """The face that was tapped, or else the former one, if it can show these cards."""
        if url.get(LOOK) in faces.TITLES:
            return url.get(LOOK)
        former = face_in(self._before) if self._before else None
        kept = former in faces.faces_for(self.labels) and (former != faces.MIXED or self.colours > 1)
        return former if former and kept else faces.usual_face(self.labels)

    @property
    def colours(self) -> int:
        if tapped := url.get_int(SUITS, 1, MOST_COLOURS):
            return tapped
        return colours_in(self._before if self._before and self._is_same_list else self._deck(self._source))

    @property
    def _source(self) -> Cards:
        """A deck that only gets other colours or another face keeps its name and its own rules."""
        former = self.choice.cards
        if self._is_same_list and CARDS not in former:
            return {DECK: former[DECK]} if DECK in former else {}
        return {CARDS: spelt(CARDS, self.text)}

    @property
    def cards(self) -> Cards:
        """The fewest parts of a recipe that give these cards."""
        usual, cards = self._deck(self._source), dict(self._source)
        if self.colours != colours_in(usual):
            cards[COLOURS] = str(self.colours)
        if self.face != face_in(usual):
            cards[FACE] = self.face
        return cards

    @property
    def deck(self) -> Deck:
        return self._deck(self.cards)

    def shown_as(self, face: str) -> Deck | None:
        """These cards with another face, or None if it cannot show them."""
        try:
            count = {COLOURS: "2"} if face == faces.MIXED else {COLOURS: "1"}
            return self._deck({CARDS: spelt(CARDS, self.text), FACE: face, **count})
        except RuleError:
            return None

    def _deck(self, cards: Cards) -> Deck:
        return rules_cache.deck(self.choice.game, cards)


def localised(written: str) -> str:
    """With the reader's decimal sign, unless the list would then read otherwise."""
    sign = Label.of(Fraction(1, 2), decimal=True).render(lang())[1]
    local = re.sub(r"(?<=\d)\.(?=\d)", sign, written)
    try:
        return local if read_list(local) == read_list(written) else written
    except RuleError:
        return written
