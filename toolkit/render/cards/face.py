"""What a picture needs to know about a card."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction


@dataclass(frozen=True, slots=True)
class Face:
    rank_sign: str  # "7", "Q"
    suit_sign: str = ""  # "Y", "H"
    value: int | Fraction | None = None
    colour: str = ""  # the deck's own word: "yellow", "black"
    suit: str = ""  # the deck's own word: "hearts"
    alt: str = ""  # the text alternative, already translated
    lang: str = ""  # of the letters in its corners
