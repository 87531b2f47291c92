"""What a picture needs to know about a card."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from typing import Protocol


@dataclass(frozen=True, slots=True)
class Face:
    rank_sign: str  # "7", "Q"
    suit_sign: str = ""  # "Y", "H"
    value: int | Fraction | None = None
    colour: str = ""  # the deck's own word: "yellow", "black"
    suit: str = ""  # the deck's own word: "hearts"
    alt: str = ""  # the text alternative, already translated
    lang: str = ""  # of the letters in its corners


class FaceStyle(Protocol):
    """A module of `faces/`. `draw` returns the SVG elements that go inside the card's outline."""

    def can_draw(self, face: Face) -> bool: ...
    def draw(self, face: Face, numerals: bool, monochrome: bool) -> str: ...
