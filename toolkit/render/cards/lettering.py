"""Writes numbers, signs and small letters as strokes, in the print that children learn to read first."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from toolkit.render.cards.glyphs import FONTS, STROKES
from toolkit.render.cards.svg import escape, placed
from toolkit.rules.cards.labels import Label

_TALL = 32  # a digit; small letters rise from 32 to 11
_GAP = 7
_BOWL = "M18 16C13 7 0 10 0 21.5C0 33 13 36 18 27"
_BOWL_RIGHT = "M0 16C5 7 18 10 18 21.5C18 33 5 36 0 27"
_ARCH = "M0 18C4 9 16 8 16 19V32"
# Each character's width and path.
_GLYPHS: dict[str, tuple[float, str]] = {digit: (20, STROKES[digit]) for digit in "02345678"} | {
    "1": (12, "M0 8L10 0V32"),
    # With a straight stem, it is not a 6 upside down.
    "9": (19, "M19 9C18-3 0-3 0 9C0 21 18 21 19 9V32"),
    " ": (5, ""),
    ",": (2, "M2 30L0 38"),
    ".": (1, "M.5 31V32"),
    ":": (1, "M.5 9V10M.5 24V25"),
    "-": (9, "M0 21H9"),
    "−": (16, "M0 17H16"),
    "+": (18, "M0 17H18M9 8V26"),
    "=": (18, "M0 12H18M0 23H18"),
    "×": (15, "M0 9.5L15 24.5M15 9.5L0 24.5"),
    "÷": (18, "M0 17H18M9 7V7.5M9 26.5V27"),
    "/": (12, "M12-1L0 33"),
    "(": (7, "M7-3Q-7 16 7 35"),
    ")": (7, "M0-3Q14 16 0 35"),
    "%": (30, "M24 0L6 32M5 1a5 6 0 1 0 .1 0ZM25 19a5 6 0 1 0 .1 0Z"),
    "a": (18, _BOWL + "M18 11V32"),
    "b": (18, _BOWL_RIGHT + "M0-1V32"),
    "c": (16, "M16 14C10 8 0 11 0 21.5C0 32 10 35 16 29"),
    "d": (18, _BOWL + "M18-1V32"),
    "e": (18, "M0 21H18C18 7 0 7 0 21.5C0 33 11 34 17 29"),
    "f": (12, "M13 0Q4-3 4 7V32M-1 12H12"),
    "g": (18, _BOWL + "M18 11V33C18 44 6 44 2 40"),
    "h": (16, _ARCH + "M0-1V32"),
    "i": (1, "M.5 12V32M.5 2V2.5"),
    "j": (5, "M5 12V36Q5 43-2 42M5 2V2.5"),
    "k": (15, "M0-1V32M14 11L0 24M5 20L15 32"),
    "l": (1, "M.5-1V32"),
    "m": (28, "M0 11V32M0 18C3 9 14 8 14 18V32M14 18C17 9 28 8 28 18V32"),
    "n": (16, _ARCH + "M0 11V32"),
    "o": (19, "M9.5 11a9.5 10.5 0 1 0 .1 0Z"),
    "p": (18, _BOWL_RIGHT + "M0 11V43"),
    "q": (18, _BOWL + "M18 11V43"),
    "r": (11, "M0 11V32M0 20Q3 10 12 11"),
    "s": (14, "M13 13C6 8-3 13 2 19C5 22 14 21 14 27C14 34 4 33 0 30"),
    "t": (12, "M4 3V26Q4 34 12 31M-1 12H12"),
    "u": (16, "M16 25C12 34 0 35 0 24V11M16 11V32"),
    "v": (17, "M0 11L8.5 32L17 11"),
    "w": (27, "M0 11L6.5 32L13.5 13L20.5 32L27 11"),
    "x": (16, "M0 11L16 32M16 11L0 32"),
    "y": (17, "M0 11L9 31M17 11L7 38Q5 43 0 42"),
    "z": (15, "M0 11H15L0 32H15"),
}
_GLYPHS["é"] = (18, _GLYPHS["e"][1] + "M8 4L13-1")
_GLYPHS["è"] = (18, _GLYPHS["e"][1] + "M10 4L5-1")
_LONG_NUMBER = re.compile(r"(?<![\d.,])\d{5,}")
_TURNABLE = re.compile(r"[0689]*[69][0689]*")


class Writing(NamedTuple):
    """Strokes that start at x = 0, centred on y = 0, in which a digit is 32 high."""

    strokes: str
    width: float
    height: float = _TALL

    def scale_for(self, size: float, width: float, height: float = 1000) -> float:
        return min(size / _TALL, width / max(self.width, 1), height / self.height)

    def at(self, x: float, y: float, scale: float, colour: str, weight: float = 4.6) -> str:
        """Centred on (x, y)."""
        pen = f'fill="none" color="{colour}" stroke="{colour}" stroke-width="{weight}"'
        drawing = f'<g {pen} stroke-linecap="round" stroke-linejoin="round">{self.strokes}</g>'
        return placed(drawing, x - self.width * scale / 2, y, scale)

    def fitted(self, x: float, y: float, size: float, width: float, colour: str, height: float = 1000) -> str:
        """With digits `size` high, or smaller if it needs more than `width` by `height`."""
        return self.at(x, y, self.scale_for(size, width, height), colour)


def write(text: str) -> Writing:
    """Text with a character that we do not draw is left to a font."""
    text = re.sub(r"\s", " ", text)
    if not set(text) <= _GLYPHS.keys():
        width = sum(40 if unicodedata.east_asian_width(c) == "W" else 33 if c in "MWmw" else 25 for c in text)
        font = f'font-size="38" font-family="{FONTS}" text-anchor="middle" fill="currentColor" stroke="none"'
        return Writing(f'<text x="{width / 2}" y="16" {font}>{escape(text)}</text>', width)
    strokes, x = "", 0.0
    for character in text:
        advance, path = _GLYPHS[character]
        strokes += f'<path transform="translate({x:g} -16)" d="{path}"/>' if path else ""
        x += advance + _GAP
    return Writing(strokes, max(x - _GAP, 0))


def beside(writings: Iterable[Writing], gap: float = 10) -> Writing:
    strokes, x, height = "", 0.0, 0.0
    for each in writings:
        strokes += f'<g transform="translate({x:.1f})">{each.strokes}</g>'
        x, height = x + each.width + gap, max(height, each.height)
    return Writing(strokes, x - gap, height)


def stacked(writings: Sequence[Writing], gap: float, *, flush_right: bool = False) -> Writing:
    width = max(each.width for each in writings)
    height = sum(each.height + gap for each in writings) - gap
    strokes, y = "", -height / 2
    for each in writings:
        x = (width - each.width) / (1 if flush_right else 2)
        strokes += f'<g transform="translate({x:.1f} {y + each.height / 2:.1f})">{each.strokes}</g>'
        y += each.height + gap
    return Writing(strokes, width, height)


def write_label(label: Label, lang: str, *, folded: bool = False) -> Writing:
    """As it is written at school. A `folded` calculation is set in a column."""
    text = label.render(lang)
    if label.kind == "calculation":
        terms = [_term(term) for term in re.split(r"(?<=[\d)%])\s*([+−×÷:])\s*", text)]
        # With brackets or two kinds of operation, a column would suggest the wrong order.
        is_simple = "(" not in text and not any(operand.operands for operand in label.operands)
        return _column(terms[::2], terms[1]) if folded and is_simple else beside(terms, 9)
    writing = _term(text)
    if _TURNABLE.fullmatch(text) and not text.endswith("0"):
        # The player across the table sees it upside down.
        return writing._replace(strokes=writing.strokes + f'<path d="M0 25H{writing.width:g}" stroke-width="2.2"/>')
    return writing


def _column(numbers: Sequence[Writing], sign: Writing) -> Writing:
    widest = max(number.width for number in numbers)
    lines = [beside([sign._replace(width=sign.width + widest - each.width), each]) for each in numbers[1:]]
    return stacked([numbers[0], *lines], 17, flush_right=True)


def _term(text: str) -> Writing:
    """One number, with any brackets. A fraction is stacked."""
    found = re.fullmatch(r"(.*?)\s?(\d+)/(\d+)(\)*)", text)
    if found is None:
        return write(_LONG_NUMBER.sub(lambda digits: f"{int(digits[0]):,}".replace(",", " "), text))
    before, after = ([_enlarged(write(part), 1.35)] if part else [] for part in (found[1], found[4]))
    return beside([*before, _fraction(found[2], found[3]), *after])


def _fraction(numerator: str, denominator: str) -> Writing:
    above, below = write(numerator), write(denominator)
    width = max(above.width, below.width, 20) + 10
    return stacked([above, Writing(f'<path d="M0 0H{width:g}" stroke-width="3.6"/>', width, 0), below], 10)


def _enlarged(writing: Writing, scale: float) -> Writing:
    strokes = f'<g transform="scale({scale})" stroke-width="3.8">{writing.strokes}</g>'
    return Writing(strokes, writing.width * scale, writing.height * scale)
