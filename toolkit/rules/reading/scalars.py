"""Parses numbers, booleans, names and ids, in the various ways that people type them."""

from __future__ import annotations

import re
import unicodedata
from fractions import Fraction

from toolkit.core import limits
from toolkit.rules.reading.encoding import composed

_YES_NO = {
    **dict.fromkeys(("yes", "true", "oui", "vrai", "sì", "si", "sí", "si'", "vero"), True),
    **dict.fromkeys(("no", "false", "non", "faux", "falso"), False),
}
_DASHES = "\\-\u2010-\u2014\u2212"
_SEPARATOR = re.compile(rf"\s+|[_{_DASHES}]")
_FRACTION_SIGN = re.compile("[¼-¾⅐-⅞]")
_NUMBER = re.compile(
    rf"""(?: \+ | (?P<minus>[{_DASHES}]) )? \s*
    (?: (?: (?P<whole>[0-9]+) \s+ )? (?P<over>[0-9]+) \s* / \s* (?P<under>[0-9]+)
      | (?P<decimal> (?: [0-9]{{1,3}} (?:\s[0-9]{{3}})+ | [0-9]* ) [.,] [0-9]+
                   | [0-9]{{1,3}} (?:\s[0-9]{{3}})+ | [0-9]+ ) )
    (?P<percent> \s* [%％] )?""",
    re.VERBOSE,
)
# 1,500 and 1.500 are ambiguous: the sign marks decimals in one language and thousands in another.
_THOUSANDS_OR_DECIMALS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{2}0")
_LONGEST_NUMBER = 60


def parse_number(text: str) -> Fraction | None:
    """The exact value of 7, -2, 1/3, 1½, 0.5, 0,5 or 50%. None if it is no number, is ambiguous or is too large."""
    text = text.strip()
    if len(text) > _LONGEST_NUMBER:
        return None
    text = _FRACTION_SIGN.sub(lambda sign: " " + unicodedata.normalize("NFKC", sign[0]), text)
    found = _NUMBER.fullmatch(text.replace("\u2044", "/").strip())
    if found is None:
        return None
    if decimal := found["decimal"]:
        if _THOUSANDS_OR_DECIMALS.fullmatch(decimal):
            return None
        value = Fraction("".join(decimal.split()).replace(",", "."))
    elif int(found["under"]):
        value = int(found["whole"] or 0) + Fraction(int(found["over"]), int(found["under"]))
    else:
        return None
    if found["percent"]:
        value /= 100
    if max(value.numerator, value.denominator) > limits.NUMBER:
        return None
    return -value if found["minus"] else value


def parse_yes_no(text: str) -> bool | None:
    """Yes or no in English, French or Italian. None for any other word."""
    return _YES_NO.get(_folded(text))


def as_name(text: str) -> str:
    """The spelling under which a key, a rule or a zone is known: `Hand size` is `hand_size`."""
    return _SEPARATOR.sub("_", _folded(text))


def as_id(text: str) -> str:
    """The spelling under which a game or a variant is known: `Lowest wins` is `lowest-wins`."""
    return _SEPARATOR.sub("-", _folded(text))


def _folded(text: str) -> str:
    return composed(text.strip().lower())
