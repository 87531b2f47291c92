"""Bars cut into equal parts, shaded from the left."""

from __future__ import annotations

from toolkit.core.messages import Translatable, ngettext
from toolkit.render.cards.face import Subject
from toolkit.render.cards.faces.parts import Whole, describe_shading, most_wholes, wholes_of
from toolkit.render.cards.svg import INK, PAPER, ROOM, painted, placed, rect

_WIDTH, _HIGHEST, _BETWEEN = ROOM[0], 96, 16


def draw(subject: Subject) -> str:
    wholes = wholes_of(subject.label)
    step = min(_HIGHEST + _BETWEEN, (ROOM[1] + _BETWEEN - 6) / most_wholes(subject))
    top = -(len(wholes) * step - _BETWEEN) / 2
    bars = (_bar(whole, step - _BETWEEN, subject.paint.shading) for whole in wholes)
    return "".join(placed(bar, -_WIDTH / 2, top + at * step) for at, bar in enumerate(bars))


def describe(subject: Subject) -> Translatable:
    count = len(wholes_of(subject.label))
    return ngettext(
        "a bar, with {shading}", "{count} bars, with {shading}", count, shading=describe_shading(subject.label)
    )


def _bar(whole: Whole, height: float, fill: str) -> str:
    """Hundredths are tenths cut in ten."""
    rows = 10 if whole.parts == 100 else 1
    columns = whole.parts // rows
    width, (full, rest) = _WIDTH / columns, divmod(whole.shaded, rows)
    shading = rect(0, 0, full * width, height, 'class="shaded"') if full else ""
    shading += rect(full * width, 0, width, rest * height / rows, 'class="shaded"') if rest else ""
    cuts = "".join(f'<path class="cut" d="M{at * width:.1f} 0v{height:.1f}"/>' for at in range(1, columns))
    finer = "".join(f"M0 {at * height / rows:.1f}h{_WIDTH}" for at in range(1, rows))
    return (
        painted(rect(0, 0, _WIDTH, height), PAPER, "none")
        + painted(shading, fill, "none")
        + (painted(f'<path d="{finer}"/>', "none", INK, 0.9) if finer else "")
        + painted(cuts, "none", INK, 2.6 if columns <= 12 else 1.8)
        + painted(rect(0, 0, _WIDTH, height), "none", INK, 3.5)
    )
