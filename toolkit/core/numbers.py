"""Exact numbers in one machine word.

A whole number is itself. A fraction in lowest terms is `numerator + ((denominator - 1) << 32)`, which is above
every whole number allowed, so equal numbers are equal words and whole numbers need no unpacking.
"""

from fractions import Fraction

from toolkit.core import limits

Number = int | Fraction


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
