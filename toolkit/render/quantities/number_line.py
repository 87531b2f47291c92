"""A number line, with a total marked on it and an arrow to what it is rounded to."""

from __future__ import annotations

import math

from toolkit.core.languages import DEFAULT_LANGUAGE
from toolkit.core.messages import _
from toolkit.core.numbers import Number
from toolkit.render.quantities.svg import INK, document, figure, fraction

_WIDTH, _HEIGHT, _MARGIN, _AXIS = 816, 160, 44, 104
_MAX_WHOLES, _MAX_TICKS = 8, 100


def number_line_svg(
    total: Number, denominator: int = 1, rounded: Number | None = None, lang: str = DEFAULT_LANGUAGE
) -> str:
    """It starts from 0 if there is room, and otherwise shows the neighbourhood of the total."""
    denominator = math.lcm(denominator, total.denominator)
    high = math.floor(total) + 1
    low = 0 if 0 < high <= _MAX_WHOLES else high - 4
    high = max(high, low + 2)

    def place(number: Number) -> float:
        return _MARGIN + float(number - low) * (_WIDTH - 2 * _MARGIN) / (high - low)

    steps = denominator if denominator * (high - low) <= _MAX_TICKS else 1
    small = "".join(
        f"M{_MARGIN + tick * (_WIDTH - 2 * _MARGIN) / (steps * (high - low)):.1f} {_AXIS - 7}v14"
        for tick in range(steps * (high - low))
    )
    large = "".join(f"M{place(whole):.1f} {_AXIS - 14}v28" for whole in range(low, high + 1))
    drawing = (
        f'<g stroke="{INK}" fill="none"><path d="{small}" stroke-width="1.5"/>'
        f'<path d="M{_MARGIN - 24} {_AXIS}H{_WIDTH - 10}m-12-7l12 7l-12 7{large}" stroke-width="3"/></g>'
        + "".join(figure(whole, place(whole), _AXIS + 35, 24) for whole in range(low, high + 1))
        + f'<circle class="total" cx="{place(total):.1f}" cy="{_AXIS}" r="8"/>'
    )
    pieces, x = int(total * denominator), place(total)
    drawing += fraction(pieces, denominator, x, 32, 24) if denominator > 1 else figure(pieces, x, 44, 26)
    drawing += f'<path d="M{x:.1f} 64V{_AXIS}" stroke="{INK}" stroke-width="1.5" stroke-dasharray="3 4"/>'
    shown = f"{pieces}/{denominator}" if denominator > 1 else pieces
    alt = _("A number line from {low} to {high}, with a dot at {total}.", low=low, high=high, total=shown)
    if rounded is not None and rounded != total and low <= rounded <= high:
        drawing += _arrow(x, place(rounded))
        alt = _("{picture} An arrow goes from the dot to {rounded}.", picture=alt, rounded=rounded)
    return document(drawing, _WIDTH, _HEIGHT, alt.render(lang))


def _arrow(start: float, end: float) -> str:
    tip = _AXIS - 16
    return (
        f'<g stroke="{INK}" stroke-width="2.5" fill="none">'
        f'<path d="M{start:.1f} {_AXIS - 8}C{start:.1f} {tip - 30} {end:.1f} {tip - 34} {end:.1f} {tip - 8}"/>'
        f'<circle class="rounded" cx="{end:.1f}" cy="{_AXIS + 35}" r="19"/></g>'
        f'<path d="M{end:.1f} {tip}l-7-12h14z"/>'
    )
