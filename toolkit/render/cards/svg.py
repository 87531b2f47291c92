"""The dimensions, colours and SVG helpers that all card faces share."""

from __future__ import annotations

import html
import math
from typing import NamedTuple

Point = tuple[float, float]

# The proportions of a playing card, 63 by 88 mm.
WIDTH, HEIGHT = 250, 350
CENTRE = (WIDTH / 2, HEIGHT / 2)
PAPER, INK = "#FFFFFF", "#1F2733"


class Paint(NamedTuple):
    fill: str
    dark: str  # for outlines and writing
    tint: str  # for backgrounds


GREY = Paint("#4A5260", INK, "#ECEEF1")
BLACK_AND_WHITE = Paint("#555555", "#000000", PAPER)
PAINTS = {
    "blue": Paint("#2488E0", "#0F4C8A", "#DDEEFC"),
    "yellow": Paint("#FFC61A", "#7A5600", "#FFF4CC"),
    "purple": Paint("#7B35A8", "#47176B", "#EEE0F7"),
    "red": Paint("#E23A32", "#961A16", "#FDE3E0"),
    "green": Paint("#2E9E57", "#155C2F", "#DDF3E4"),
    "orange": Paint("#F58220", "#8A4200", "#FEE9D4"),
    "pink": Paint("#F075AC", "#96255A", "#FDE4EF"),
    "brown": Paint("#96613A", "#573318", "#F1E4D8"),
}


def escape(text: str) -> str:
    """Users' text, safe in an element or an attribute. XML has no way to write control characters."""
    return html.escape("".join(c if c.isprintable() else " " for c in text))


def panel(inset: float, fill: str, stroke: str = "none") -> str:
    """The card's own outline, `inset` from its edge."""
    return (
        f'<rect x="{inset}" y="{inset}" width="{WIDTH - 2 * inset}" height="{HEIGHT - 2 * inset}" '
        f'rx="{max(19 - inset, 9)}" fill="{fill}" stroke="{stroke}" stroke-width="2"/>'
    )


def corners(x: float, y: float, radius: float, count: int, turn: float = 0) -> list[Point]:
    """The corners of a regular polygon. The first is at the top, unless rotated by `turn` degrees."""
    angles = (math.radians(turn + 360 * corner / count) for corner in range(count))
    return [(x + radius * math.sin(angle), y - radius * math.cos(angle)) for angle in angles]


def polygon(x: float, y: float, radius: float, sides: int, turn: float = 0) -> str:
    return "M" + "L".join(f"{px:.1f} {py:.1f}" for px, py in corners(x, y, radius, sides, turn)) + "Z"


def placed(drawing: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    return f'<g transform="translate({x:.1f} {y:.1f}) rotate({turn}) scale({scale:.3g})">{drawing}</g>'


def both_ways_up(drawing: str) -> str:
    return drawing + placed(drawing, WIDTH, HEIGHT, turn=180)
