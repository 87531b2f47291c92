"""A card of any other deck: its rank and suit, written large, in its colour if we know it."""

from __future__ import annotations

from toolkit.render.cards.face import Face
from toolkit.render.cards.glyphs import draw_text
from toolkit.render.cards.svg import BLACK_AND_WHITE, CENTRE, GREY, PAINTS, both_ways_up, panel

_LONGEST = 16
_LONGEST_IN_CORNER = 3


def can_draw(face: Face) -> bool:
    return True


def draw(face: Face, numerals: bool, monochrome: bool) -> str:
    paint = BLACK_AND_WHITE if monochrome else PAINTS.get(face.colour, GREY)
    x, y = CENTRE
    # A sign such as `T` for 100 serves only in moves and files.
    rank, suit = face.rank_name or face.rank_sign, face.colour_name or face.suit or face.suit_sign
    index = rank if len(rank) <= _LONGEST_IN_CORNER or rank[0].isdigit() else face.rank_sign
    corner = "".join(
        draw_text(text, 38, height, size, 40, paint.dark)
        for text, height, size in ((index, 42, 32), (face.suit_sign, 86, 20))
        if len(text) <= _LONGEST_IN_CORNER
    )
    return (
        panel(1, paint.tint if monochrome else paint.fill, paint.dark)
        + panel(10, paint.tint, paint.dark if monochrome else "none")
        + both_ways_up(corner)
        + draw_text(_shortened(rank), x, y - 18, 84, 150, paint.dark)
        + draw_text(_shortened(suit), x, y + 62, 18, 150, paint.dark)
    )


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST else text[: _LONGEST - 1] + "…"
