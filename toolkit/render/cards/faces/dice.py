"""As few dice as can show the number: sixes, and the rest."""

from __future__ import annotations

from toolkit.core.messages import Listed, Translatable, _, ngettext
from toolkit.render.cards.face import Subject
from toolkit.render.cards.svg import Point, counter, painted, placed, rect

_SIDE = 100
_DIAGONAL, _FOUR = [(1, -1), (-1, 1)], [(-1, -1), (1, -1), (-1, 1), (1, 1)]
_PIPS: tuple[list[tuple[int, int]], ...] = (
    [],
    [(0, 0)],
    _DIAGONAL,
    [*_DIAGONAL, (0, 0)],
    _FOUR,
    [*_FOUR, (0, 0)],
    [*_FOUR, (-1, 0), (1, 0)],
)
# For each number of dice: their scale and their centres.
_LAYOUTS: dict[int, tuple[float, list[Point]]] = {
    1: (1.5, [(0, 0)]),
    2: (1.22, [(0, -70), (0, 68)]),
    3: (0.88, [(-50, -51), (50, -51), (0, 51)]),
    4: (0.88, [(-50, -51), (50, -51), (-50, 51), (50, 51)]),
}


def draw(subject: Subject) -> str:
    dice, paint = _dice(subject), subject.paint
    scale, centres = _LAYOUTS[len(dice)]
    body = painted(rect(-_SIDE / 2, -_SIDE / 2, _SIDE, _SIDE, 'rx="16"'), paint.tint, paint.dark, 3.2)
    pips = ("".join(counter(26 * x, 27 * y, 10) for x, y in _PIPS[die]) for die in dice)
    return "".join(
        placed(body + painted(each, paint.dark, "none"), x, y, scale)
        for each, (x, y) in zip(pips, centres, strict=True)
    )


def describe(subject: Subject) -> Translatable:
    dice = _dice(subject)
    if dice == [0]:
        return _("a blank die")
    return ngettext("a die showing {pips}", "dice showing {pips}", len(dice), pips=Listed([str(die) for die in dice]))


def _dice(subject: Subject) -> list[int]:
    sixes, rest = divmod(int(subject.label.value), 6)
    return [6] * sixes + [rest] * (rest > 0 or not sixes)
