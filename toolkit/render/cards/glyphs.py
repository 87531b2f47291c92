"""Draws ranks as paths instead of text, so that they look the same on every screen and in every PDF."""

from __future__ import annotations

import unicodedata

from toolkit.render.cards.svg import escape, placed

# Each in a box 20 wide and 32 high, shaped as children are taught to write it.
STROKES = {
    "0": "M10 0C-3 0-3 32 10 32C23 32 23 0 10 0Z",
    "1": "M4 7L12 0V32",
    "2": "M1 7C2-3 19-2 19 8C19 16 8 22 1 32H20",
    "3": "M2 4C7-3 19-1 18 8C17 13 12 15 8 15C23 15 22 32 9 32C5 32 2 30 1 28",
    "4": "M15 32V0L0 23H21",
    "5": "M18 0H4L2 15C11 9 20 14 19 23C18 33 6 34 1 28",
    "6": "M16 1C6-2 1 8 1 20C1 36 19 35 19 22C19 10 3 10 1 21",
    "7": "M0 0H20L7 32",
    "8": "M10 15C-1 13 0 0 10 0C20 0 21 13 10 15C-3 17-2 32 10 32C22 32 23 17 10 15Z",
    "9": "M4 31C14 34 19 24 19 12C19-4 1-3 1 10C1 22 17 22 19 11",
    "A": "M-1 32L10 0L21 32M3 22H17",
    "J": "M16 0V23C16 35 2 34 1 25",
    "Q": "M10 0C-5 0-5 31 10 31C25 31 25 0 10 0ZM12 23L22 34",
    "K": "M1 0V32M19 0L1 20M8 13L20 32",
    "V": "M-1 0L10 32L21 0",
    "D": "M1 0V32H6C25 32 25 0 6 0Z",
    "R": "M1 32V0H9C22 0 22 17 9 17H1M9 17L20 32",
}
_ADVANCE = 25
_STROKE_HEIGHT = 32
# The last is the one that typst always has.
FONTS = "Verdana, 'DejaVu Sans', Arial, 'DejaVu Sans Mono', sans-serif"


def draw_text(text: str, x: float, y: float, height: float, room: float, colour: str) -> str:
    """A short text centred on (x, y), shrunk if it is wider than `room`."""
    if not text:
        return ""
    if not set(text) <= STROKES.keys():
        wide = sum(c in "MWmw" or unicodedata.east_asian_width(c) == "W" for c in text)
        size = min(height * 1.35, room / (0.7 * len(text) + 0.4 * wide))
        return (
            f'<text x="{x}" y="{y + 0.36 * size:.1f}" font-size="{size:.1f}" font-family="{FONTS}" font-weight="bold" '
            f'text-anchor="middle" fill="{colour}">{escape(text)}</text>'
        )
    width = _ADVANCE * len(text) - 5
    scale = min(height / _STROKE_HEIGHT, room / width)
    strokes = "".join(
        f'<path transform="translate({_ADVANCE * place})" d="{STROKES[c]}"/>' for place, c in enumerate(text)
    )
    if text in ("6", "9"):
        # Underlined, since a card has no right way up.
        strokes += '<path d="M2 39H18" stroke-width="2.5"/>'
    pen = f'<g fill="none" stroke="{colour}" stroke-width="5" stroke-linecap="round" stroke-linejoin="round">'
    return placed(pen + strokes + "</g>", x - width * scale / 2, y - _STROKE_HEIGHT * scale / 2, scale)
