"""The positions of the dots on a card, from its centre. Each colour has its own layout."""

from __future__ import annotations

import math
from collections.abc import Sequence

from toolkit.render.cards.svg import Point, corners

POLYGON_RADIUS = 70
BEAM_Y = -34
FIVE_Y = -88


def rows(counts: Sequence[int], across: float, down: float, y: float = 0) -> list[Point]:
    """Centred rows, each of so many units."""
    return [
        ((place - (count - 1) / 2) * across, y + (row - (len(counts) - 1) / 2) * down)
        for row, count in enumerate(counts)
        for place in range(count)
    ]


def geometry(value: int) -> list[Point]:
    """The corners of a regular polygon, standing on a side."""
    if value <= 2:
        return rows([1] * value, 0, 2 * POLYGON_RADIUS)
    return corners(0, 0, POLYGON_RADIUS, value, 0 if value % 2 else 180 / value)


def patterns(value: int) -> list[Point]:
    """As on dice to 5, as on playing cards from 7 to 9; 6 and 10 are triangular numbers."""
    middle: list[Point] = [(0, 0)]
    familiar: dict[int, list[Point]] = {
        2: [(48, -48), (-48, 48)],
        3: [(52, -52), (0, 0), (-52, 52)],
        4: rows([2, 2], 100, 100),
        5: rows([2, 1, 2], 104, 52),
        6: rows([1, 2, 3], 62, 58),
        7: [*rows([2, 2, 2], 108, 96), (0, -48)],
        8: rows([2, 1, 2, 1, 2], 108, 48),
        9: rows([2, 2, 2, 2], 108, 66) + middle,
        10: rows([1, 2, 3, 4], 46, 48),
    }
    return familiar.get(value, middle * value)


def array(value: int) -> list[Point]:
    """Equal rows, as near a square as can be; a prime can only make a line."""
    columns = max((size for size in range(1, math.isqrt(value) + 1) if value % size == 0), default=1)
    lines = value // columns
    pitch = min(54, 240 / max(lines - 1, 1))
    return rows([columns] * lines, pitch, pitch)


def fives(value: int) -> list[Point]:
    """As on a soroban: a bead of five above the beam and the ones below it; ten is one bead."""
    if value == 10:
        return rows([3, 4, 3], 43, 46)
    five = rows([2, 3], 46, 40, FIVE_Y + 2) if value >= 5 else []
    return five + [(0, BEAM_Y + 35 + 41 * place) for place in range(value % 5)]
