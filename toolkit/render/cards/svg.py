"""The dimensions, colours and SVG helpers that all card faces share."""

from __future__ import annotations

import html
import math
from typing import NamedTuple

Point = tuple[float, float]

# The proportions of a playing card, 63 by 88 mm.
WIDTH, HEIGHT = 250, 350
CENTRE = (WIDTH / 2, HEIGHT / 2)
ROOM = (192, 280)  # for a picture, inside the border
PAPER, INK = "#FFFFFF", "#1F2733"
_SHADING = 165  # a brightness, out of 255


class Paint(NamedTuple):
    fill: str
    dark: str  # for outlines and writing
    tint: str  # for backgrounds

    @property
    def light(self) -> str:
        """Between its fill and its tint, so that dark lines show on it."""
        return _blend(self.fill, self.tint, 0.55)

    @property
    def shading(self) -> str:
        """A grey in a photocopy: neither lost like yellow, nor so dark that it hides a line."""
        red, green, blue = bytes.fromhex(self.fill[1:])
        brightness = 0.3 * red + 0.59 * green + 0.11 * blue
        if brightness > _SHADING:
            return _blend(self.fill, "#C07800", 0.4)
        return _blend(self.fill, PAPER, (_SHADING - brightness) / (255 - brightness))


def _blend(one: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex().upper()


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


def rect(x: float, y: float, width: float, height: float, more: str = "") -> str:
    return f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" {more}/>'


def counter(x: float, y: float, radius: float) -> str:
    """One of the things that a child counts."""
    return f'<circle class="unit" cx="{x:.1f}" cy="{y:.1f}" r="{radius:.1f}"/>'


def painted(drawing: str, fill: str, stroke: str, weight: float = 2.5) -> str:
    pen = f'stroke="{stroke}" stroke-width="{weight:.2g}" stroke-linejoin="round" stroke-linecap="round"'
    return f'<g fill="{fill}" {pen}>{drawing}</g>'
