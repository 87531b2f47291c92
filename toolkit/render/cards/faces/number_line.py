"""An arrow on a number line that is the same for the whole deck.

Where the arrow falls between two ticks, a second line magnifies that piece, so every card can be read exactly.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from toolkit.core.messages import Translatable, _, ngettext
from toolkit.render.cards.face import Subject
from toolkit.render.cards.faces.parts import denominator_of
from toolkit.render.cards.lettering import write
from toolkit.render.cards.svg import INK, painted, placed
from toolkit.rules.cards.faces import MOST_PARTS
from toolkit.rules.cards.labels import Label

_LENGTH = 172
_UPPER, _LOWER = -62, 74


class Line(NamedTuple):
    low: Fraction
    high: Fraction
    step: Fraction

    @property
    def steps(self) -> int:
        return int((self.high - self.low) / self.step)

    def x(self, value: Fraction) -> float:
        return float((value - self.low) / (self.high - self.low) - Fraction(1, 2)) * _LENGTH


def lines_for(label: Label, peers: Sequence[Label]) -> list[Line]:
    """The deck's line, and the magnified piece if the label needs one."""
    least, most = min(0, *(peer.value for peer in peers)), max(0, *(peer.value for peer in peers))
    step = Fraction(1)
    while math.ceil(most / step) - math.floor(least / step) > 20:
        step *= 10
    low = math.floor(least / step) * step
    line = Line(low, max(math.ceil(most / step) * step, low + step), step)
    parts = denominator_of(label)
    first_cut = parts if parts <= MOST_PARTS else 10
    if step == 1 and line.steps * first_cut <= MOST_PARTS:
        line = line._replace(step=Fraction(1, first_cut))
    if label.value % line.step == 0:
        return [line]
    if label.value.denominator > 1 and parts <= MOST_PARTS:
        span, step = Fraction(1), Fraction(1, parts)
    else:
        step = next(size for power in range(3, -4, -1) if label.value % (size := Fraction(10) ** power) == 0)
        span = 10 * step
    low = label.value // span * span
    return [line, Line(low, low + span, step)]


def draw(subject: Subject) -> str:
    value, paint = Fraction(subject.label.value), subject.paint
    line, *magnified = lines_for(subject.label, subject.peers)
    arrow = painted('<path d="M0 0L-15-24H-6V-46H6V-24H15Z"/>', paint.fill, paint.dark)
    if not magnified:
        return placed(_line(line, subject.lang) + placed(arrow, line.x(value), -20), 0, 10)
    piece = magnified[0]
    left, right, end = line.x(piece.low), line.x(piece.high), _LENGTH / 2
    beam = f'<path d="M{left:.1f} {_UPPER}H{right:.1f}L{end} {_LOWER - 18}V{_LOWER}H{-end}V{_LOWER - 18}Z"/>'
    return (
        painted(beam, paint.tint, paint.fill, 1.2)
        + placed(_line(line, subject.lang, above=True), 0, _UPPER)
        + painted(f'<path d="M{left:.1f} {_UPPER}H{right:.1f}"/>', "none", paint.dark, 8)
        + placed(_line(piece, subject.lang) + placed(arrow, piece.x(value), -16, 0.8), 0, _LOWER)
    )


def describe(subject: Subject) -> Translatable:
    line = lines_for(subject.label, subject.peers)[-1]
    ends = {"low": _figure(line.low, subject.lang), "high": _figure(line.high, subject.lang)}
    if subject.label.value in (line.low, line.high):
        end = _figure(Fraction(subject.label.value), subject.lang)
        return _("a number line from {low} to {high}, with an arrow at {end}", end=end, **ends)
    return ngettext(
        "a number line from {low} to {high} in {count} step, with an arrow at mark {tick} after {low}",
        "a number line from {low} to {high} in {count} steps, with an arrow at mark {tick} after {low}",
        line.steps,
        tick=int((subject.label.value - line.low) / line.step),
        **ends,
    )


def _line(line: Line, lang: str, *, above: bool = False) -> str:
    values = [line.low + at * line.step for at in range(line.steps + 1)]
    decimal = line.step.denominator in (1, 10, 100, 1000)
    # The ends and zero are numbered, and wholes that are cut. In a long line, so is the middle.
    named = [line.low, line.high]
    landmarks = [value for value in values if value == 0]
    if line.step < 1:
        landmarks += [value for value in values if value.denominator == 1]
    elif line.steps > 12:
        landmarks += [value for value in values if value % (10 * line.step) == 0]
    figures = {value: write(_figure(value, lang)) for value in (*named, *landmarks)}
    scale = min(each.scale_for(22, 62) for each in figures.values())

    def centre(value: Fraction) -> float:
        reach = 98 - figures[value].width * scale / 2
        return max(-reach, min(reach, line.x(value)))

    def clear(one: Fraction, other: Fraction) -> bool:
        return abs(centre(one) - centre(other)) > (figures[one].width + figures[other].width) * scale / 2 + 9

    for value in landmarks:
        if all(clear(value, other) for other in named):
            named.append(value)
    ticks = ""
    for value in values:
        reach = 15 if value in figures else 12 if decimal and value % (5 * line.step) == 0 else 7.5
        weight = 3.2 if reach > 7.5 else 2.2
        ticks += f'<path class="tick" d="M{line.x(value):.1f} {-reach}v{2 * reach}" stroke-width="{weight}"/>'
    drawing = painted(f'<path d="M{-_LENGTH / 2 - 8} 0h{_LENGTH + 16}"/>{ticks}', "none", INK, 3)
    return drawing + "".join(figures[value].at(centre(value), -36 if above else 36, scale, INK) for value in named)


def _figure(value: Fraction, lang: str) -> str:
    return Label.of(value, decimal=True).render(lang)
