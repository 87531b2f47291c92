"""What a picture needs to know about a card."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from typing import Protocol

from toolkit.core.messages import Translatable
from toolkit.render.cards.svg import Paint
from toolkit.rules.cards.labels import Label


@dataclass(frozen=True, slots=True)
class Face:
    rank_sign: str  # "7", "Q"
    suit_sign: str = ""  # "Y", "H"
    value: int | Fraction | None = None
    colour: str = ""  # the deck's own word: "yellow", "black"
    suit: str = ""  # the deck's own word: "hearts"
    alt: str = ""  # the text alternative, already translated
    lang: str = ""  # of the letters in its corners
    rank_name: str = ""  # already translated
    style: str = ""  # the id of a label face: "ten-frame"
    label: Label | None = None
    peers: tuple[Label, ...] = ()
    colour_name: str = ""  # already translated; none in a deck of one colour


class FaceStyle(Protocol):
    """A module of `faces/`. `draw` returns the SVG elements that go inside the card's outline."""

    def can_draw(self, face: Face) -> bool: ...
    def draw(self, face: Face, numerals: bool, monochrome: bool) -> str: ...


@dataclass(frozen=True, slots=True)
class Subject:
    """What a label face draws, within `ROOM` of the origin."""

    label: Label
    peers: tuple[Label, ...]  # the labels that share its scale, itself among them
    lang: str
    paint: Paint


class LabelFace(Protocol):
    """A module of `faces/` that draws a label. `rules/cards/faces.py` says which labels it is given."""

    def draw(self, subject: Subject) -> str: ...
    def describe(self, subject: Subject) -> Translatable | None: ...
