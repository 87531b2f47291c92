"""Discs cut into equal parts, shaded clockwise from the top."""

from __future__ import annotations

from toolkit.core.messages import Translatable, ngettext
from toolkit.render.cards.face import Subject
from toolkit.render.cards.faces.dot_layouts import rows
from toolkit.render.cards.faces.parts import Whole, describe_shading, most_wholes, wholes_of
from toolkit.render.cards.svg import INK, PAPER, corners, painted, placed

_RADII = {1: 93, 2: 65, 3: 46, 4: 46}  # by the most discs on a card of the deck
_ROWS = {1: [1], 2: [1, 1], 3: [2, 1], 4: [2, 2]}


def draw(subject: Subject) -> str:
    wholes, radius = wholes_of(subject.label), _RADII[most_wholes(subject)]
    centres = rows(_ROWS[len(wholes)], 2 * radius + 8, 2 * radius + 10)
    discs = (_disc(whole, radius, subject.paint.shading) for whole in wholes)
    return "".join(placed(disc, x, y) for disc, (x, y) in zip(discs, centres, strict=True))


def describe(subject: Subject) -> Translatable:
    count = len(wholes_of(subject.label))
    return ngettext(
        "a disc, with {shading}", "{count} discs, with {shading}", count, shading=describe_shading(subject.label)
    )


def _disc(whole: Whole, radius: float, fill: str) -> str:
    """Hundredths are tenths, graduated on the rim."""
    rim, circle = corners(0, 0, radius, whole.parts), f'<circle r="{radius}"/>'
    drawing = painted(circle, fill if whole.shaded == whole.parts else PAPER, "none")
    if 0 < whole.shaded < whole.parts:
        (x, y), long_way = rim[whole.shaded], int(2 * whole.shaded > whole.parts)
        sector = f'<path class="shaded" d="M0 0V{-radius}A{radius} {radius} 0 {long_way} 1 {x:.1f} {y:.1f}Z"/>'
        drawing += painted(sector, fill, INK, 1)
    if whole.parts == 100:
        ticks = (
            f"M{x:.1f} {y:.1f}L{x * (0.84 if at % 5 else 0.72):.1f} {y * (0.84 if at % 5 else 0.72):.1f}"
            for at, (x, y) in enumerate(rim)
        )
        drawing += painted(f'<path d="{"".join(ticks)}"/>', "none", INK, radius / 90)
        rim = rim[::10]
    cuts = "".join(f'<path class="cut" d="M0 0L{x:.1f} {y:.1f}"/>' for x, y in rim if whole.parts > 1)
    return drawing + painted(cuts, "none", INK, 2.4 if len(rim) <= 12 else 1.5) + painted(circle, "none", INK, 3.2)
