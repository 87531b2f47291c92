"""SVG helpers for whole numbers and stacked fractions."""

from __future__ import annotations

from toolkit.render.cards.svg import escape

INK = "#000000"
# The last is the one that typst always has.
_FONTS = "'DejaVu Sans', Verdana, Arial, 'Libertinus Serif', sans-serif"


def figure(number: int, x: float, y: float, size: float) -> str:
    """Centred on (x, y)."""
    return f'<text x="{x:.1f}" y="{y + 0.36 * size:.1f}" font-size="{size}">{str(number).replace("-", "−")}</text>'


def fraction(above: int, below: int, x: float, y: float, size: float) -> str:
    """Its bar is centred on (x, y)."""
    half = 0.34 * size * max(len(str(above)), len(str(below))) + 2
    bar = f'<path d="M{x - half:.1f} {y}h{2 * half:.1f}" stroke="{INK}" stroke-width="{size / 12:.1f}"/>'
    return figure(above, x, y - 0.62 * size, size) + bar + figure(below, x, y + 0.66 * size, size)


def document(drawing: str, width: float, height: float, alt: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" role="img" aria-label="{escape(alt)}">'
        f'<title>{escape(alt)}</title><g font-family="{_FONTS}" text-anchor="middle" fill="{INK}">{drawing}</g></svg>'
    )
