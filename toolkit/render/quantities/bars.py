"""Fraction bars: a bar for each whole, cut into equal pieces."""

from __future__ import annotations

import math

from toolkit.core.languages import DEFAULT_LANGUAGE
from toolkit.core.messages import _
from toolkit.core.numbers import Number
from toolkit.render.quantities.svg import INK, document, figure, fraction

_MAX_BARS, _MAX_PIECES, _IN_A_ROW = 30, 24, 6
_WIDE, _HIGH, _GAP, _ROW = 120, 44, 16, 104
_SHADED = "#B9C0CA"


def fraction_bars_svg(total: Number, denominator: int = 1, lang: str = DEFAULT_LANGUAGE) -> str | None:
    """None where bars would not help: for nothing, less than nothing, or too many pieces to count."""
    denominator = math.lcm(denominator, total.denominator)
    pieces, bars = int(total * denominator), math.ceil(total)
    if not 0 < bars <= _MAX_BARS or denominator > _MAX_PIECES:
        return None
    drawing = "".join(
        _bar(_GAP / 2 + bar % _IN_A_ROW * (_WIDE + _GAP), 4 + bar // _IN_A_ROW * _ROW, filled, denominator)
        for bar, filled in enumerate(min(denominator, pieces - start) for start in range(0, pieces, denominator))
    )
    alt = _(
        "Bars cut into {size} pieces. Pieces shaded: {pieces}. Full bars: {whole}. Pieces left over: {rest}.",
        size=denominator,
        pieces=pieces,
        whole=pieces // denominator,
        rest=pieces % denominator,
    )
    return document(drawing, _IN_A_ROW * (_WIDE + _GAP), math.ceil(bars / _IN_A_ROW) * _ROW, alt.render(lang))


def _bar(x: float, y: float, filled: int, denominator: int) -> str:
    wide, middle = _WIDE / denominator, x + _WIDE / 2
    pieces = "".join(
        f'<rect class="{"shaded" if piece < filled else "empty"}" x="{x + piece * wide:.1f}" y="{y}" '
        f'width="{wide:.1f}" height="{_HIGH}" fill="{_SHADED if piece < filled else "#FFFFFF"}"/>'
        for piece in range(denominator)
    )
    outline = f'<rect x="{x}" y="{y}" width="{_WIDE}" height="{_HIGH}" fill="none" stroke-width="3"/>'
    below = y + _HIGH + 27
    label = figure(1, middle, below, 24) if filled == denominator else fraction(filled, denominator, middle, below, 19)
    return f'<g stroke="{INK}" stroke-width="1.2">{pieces}{outline}</g>{label}'
