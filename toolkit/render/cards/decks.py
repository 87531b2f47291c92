"""The pictures of a recipe's own cards and words."""

from __future__ import annotations

from fractions import Fraction

from toolkit.core.messages import DEFAULT_LANGUAGE
from toolkit.render.cards.face import Face
from toolkit.render.cards.faces import dots, french
from toolkit.render.cards.pictures import card_svg
from toolkit.render.cards.svg import INK, PAINTS
from toolkit.rules.deck import Card, Deck


def face_of(card: Card, lang: str = DEFAULT_LANGUAGE) -> Face:
    value, colour, suit = (card.attributes.get(name, "") for name in ("value", "colour", "suit"))
    number = value if isinstance(value, int | Fraction) else None
    return Face(card.rank, card.suit, number, str(colour), str(suit), card.render(lang), lang)


def deck_card_svg(
    deck: Deck, card: str, lang: str = DEFAULT_LANGUAGE, *, numerals: bool = False, monochrome: bool = False
) -> str:
    """The card with this id. Its name in speech is the text alternative."""
    found = {each.id: each for each in deck.complete}[card.upper()]
    return card_svg(face_of(found, lang), numerals=numerals, monochrome=monochrome)


def emblem_svg(word: str) -> str | None:
    """The shape that stands for a colour or a suit, to go beside its name. None for any other word."""
    drawing = dots.emblem(word) or french.emblem(word)
    if not drawing and (word in PAINTS or word == "black"):
        drawing = f'<circle r="18" fill="{PAINTS[word].fill if word in PAINTS else INK}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-24 -24 48 48">{drawing}</svg>' if drawing else None
