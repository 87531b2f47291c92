"""Exact numbers in one machine word.

A whole number is itself. A fraction in lowest terms is `numerator + ((denominator - 1) << 32)`, which is above
every whole number allowed, so equal numbers are equal words and whole numbers need no unpacking.
"""

from fractions import Fraction

from toolkit.core import limits
from toolkit.core.languages import DEFAULT_LANGUAGE, babel_locale

Number = int | Fraction

_MOST_PLACES = 9


def exact(number: Number) -> Number:
    """An `int` where the number is whole."""
    return number.numerator if number.denominator == 1 else number


def fits(number: Number) -> bool:
    return abs(number.numerator) <= limits.NUMBER and number.denominator <= limits.NUMBER


def pack(number: Number) -> int:
    return number.numerator + ((number.denominator - 1) << 32)


def unpack(word: int) -> Number:
    if word <= limits.NUMBER:
        return word
    above = (word + (1 << 31)) >> 32
    return Fraction(word - (above << 32), above + 1)


def decimal_places(number: Number) -> int | None:
    """How many digits follow the decimal sign. None if they never end, as for a third."""
    return next((places for places in range(_MOST_PLACES + 1) if 10**places % number.denominator == 0), None)


def write_decimal(number: Number, places: int, lang: str = DEFAULT_LANGUAGE) -> str:
    """With the reader's decimal sign and a true minus. `places` must be enough to write it exactly."""
    whole, rest = divmod(int(abs(number) * 10**places), 10**places)
    text = f"{'−' if number < 0 else ''}{whole}"
    return f"{text}{_decimal_sign(lang)}{rest:0{places}}" if places else text


def _decimal_sign(lang: str) -> str:
    return "." if lang == DEFAULT_LANGUAGE else str(babel_locale(lang).number_symbols["latn"]["decimal"])
