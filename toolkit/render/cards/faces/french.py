"""Ordinary playing cards: hearts, diamonds, clubs and spades."""

from __future__ import annotations

from toolkit.core.messages import _
from toolkit.render.cards.face import Face
from toolkit.render.cards.faces.dot_layouts import rows
from toolkit.render.cards.glyphs import draw_text
from toolkit.render.cards.svg import CENTRE, INK, PAINTS, PAPER, Point, both_ways_up, placed

_RED = "#D42A26"
_RED_SUITS = ("hearts", "diamonds")
_STEM = "M-2 4Q-2 16-8 21H8Q2 16 2 4Z"
_PIPS = {
    "hearts": "M0 20C-6 11-19 2-19-8C-19-21-3-23 0-10C3-23 19-21 19-8C19 2 6 11 0 20Z",
    "diamonds": "M0-22Q7-10 17 0Q7 10 0 22Q-7 10-17 0Q-7-10 0-22Z",
    "spades": "M0-22C-6-13-19-6-19 4C-19 15-4 17 0 7C4 17 19 15 19 4C19-6 6-13 0-22Z" + _STEM,
    "clubs": "M-5-4A9.5 9.5 0 1 1 5-4A9.5 9.5 0 1 1 2 8Q2 16 8 21H-8Q-2 16-2 8A9.5 9.5 0 1 1-5-4Z",
}
_SIX = rows([2, 2, 2], 80, 102)
_EIGHT = rows([2, 2, 2, 2], 80, 68)
_LAYOUTS: dict[str, list[Point]] = {
    "A": [(0, 0)],
    "2": rows([1, 1], 0, 204),
    "3": rows([1, 1, 1], 0, 102),
    "4": rows([2, 2], 80, 204),
    "5": rows([2, 1, 2], 80, 102),
    "6": _SIX,
    "7": [*_SIX, (0, -51)],
    "8": [*_SIX, (0, -51), (0, 51)],
    "9": [*_EIGHT, (0, 0)],
    "10": [*_EIGHT, (0, -68), (0, 68)],
}
# Translators: the letters in the corners of a jack, a queen and a king.
_LETTERS = _("J Q K")
# For each court, from the middle of its face: the hair behind it, a beard, and what it wears on its head.
_COURTS = {
    "J": ("M-24-14Q-33 8-26 17H26Q33 8 24-14Z", "", "M-27-12Q-36-34-4-36Q30-38 27-12ZM8-35Q14-56 38-52Q30-36 8-35Z"),
    "Q": ("M-22-16Q-36 6-36 38H36Q36 6 22-16Z", "", "M-22-14L-28-34Q-14-24 0-46Q14-24 28-34L22-14Z"),
    "K": (
        "M-24-14Q-31 4-27 14H27Q31 4 24-14Z",
        "M-22 6Q-22 32 0 44Q22 32 22 6Q12 21 0 20Q-12 21-22 6Z",
        "M-24-13L-30-46L-15-31L0-50L15-31L30-46L24-13Z",
    ),
}


def can_draw(face: Face) -> bool:
    return face.suit in _PIPS and (face.rank_sign in _LAYOUTS or face.rank_sign in _COURTS)


def draw(face: Face, numerals: bool, monochrome: bool) -> str:
    red = face.suit in _RED_SUITS
    ink = "#000000" if monochrome else _RED if red else INK
    # Without colour, the red suits are the hollow ones.
    paint = f'fill="{PAPER}" stroke="{ink}" stroke-width="3.5"' if red and monochrome else f'fill="{ink}"'
    pip = f'<path d="{_PIPS[face.suit]}" stroke-linejoin="round" {paint}/>'
    letter = dict(zip("JQK", _LETTERS.render(face.lang).split(), strict=False)).get(face.rank_sign, face.rank_sign)
    index = both_ways_up(draw_text(letter, 30, 35, 36, 38, ink) + placed(pip, 30, 84, 0.72))
    if face.rank_sign in _COURTS:
        return index + _court(face.rank_sign, pip, red, monochrome)
    size = 2.8 if face.rank_sign == "A" else 1.05
    pips = (placed(pip, CENTRE[0] + x, CENTRE[1] + y, size, 180 * (y > 0)) for x, y in _LAYOUTS[face.rank_sign])
    return index + "".join(f'<g class="unit">{each}</g>' for each in pips)


def _court(rank: str, pip: str, red: bool, monochrome: bool) -> str:
    hair_shape, beard, hat = _COURTS[rank]
    robe, _dark, ground = PAINTS["red" if red else "blue"]
    gold, skin, hair = PAINTS["yellow"].fill, "#EDBE94", "#F4F1EA" if beard else "#6B4226"
    if monochrome:
        robe, ground, gold, skin, hair = "#BBBBBB", PAPER, PAPER, PAPER, PAPER if beard else "#777777"
    figure = (
        f'<path d="{hair_shape}" fill="{hair}"/>'
        f'<path d="M-54 66Q-52 30-14 26H14Q52 30 54 66Z" fill="{robe}"/>'
        f'<path d="M-24 28L0 58L24 28L12 24H-12Z" fill="{gold}"/>'
        f'<ellipse cy="2" rx="22" ry="25" fill="{skin}"/>'
        f'<path d="{beard}" fill="{hair}"/><path d="{hat}" fill="{robe if rank == "J" else gold}"/>'
        '<path d="M-9-1v2M9-1v2" stroke-width="4.5"/><path d="M-7 11Q0 17 7 11" fill="none"/>'
    )
    medal = f'<circle cx="{CENTRE[0]}" cy="{CENTRE[1]}" r="22" fill="{PAPER}"/>'
    return (
        f'<g stroke="{INK}" stroke-width="2" stroke-linejoin="round" stroke-linecap="round">'
        f'<rect x="58" y="26" width="134" height="298" rx="10" fill="{ground}"/>'
        f"{both_ways_up(placed(figure, CENTRE[0], CENTRE[1] - 66 * 1.2, 1.2))}{medal}</g>{placed(pip, *CENTRE, 0.72)}"
    )


def emblem(suit: str) -> str:
    """Its pip, centred on the origin; nothing for any other word."""
    return f'<path d="{_PIPS[suit]}" fill="{_RED if suit in _RED_SUITS else INK}"/>' if suit in _PIPS else ""
