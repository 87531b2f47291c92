from fractions import Fraction

import pytest

from toolkit.rules.reading.scalars import as_id, as_name, parse_number, parse_yes_no

NUMBERS = {
    Fraction(1, 3): ["1/3", "⅓", "1 / 3", "2/6", "1⁄3", "33⅓%", "33 1/3 %"],
    Fraction(1, 2): ["0.5", "0,5", ".5", "½", "0,500", "+0.5", "50%", "50 %", "50\u202f%"],
    Fraction(1, 8): ["12,5 %", "12.5%"],
    Fraction(3, 2): ["1½", "1 ½", "1 1/2", "1,50"],
    Fraction(-3, 2): ["-1 1/2", "−1½"],
    Fraction(9, 8): ["1,125", "1.125"],
    -2: ["-2", "−2", "–2", " - 2 "],
    10: ["010", "10.0"],
    10**9: ["1000000000", "1 000 000 000", "1\u202f000\xa0000\xa0000"],
}


@pytest.mark.parametrize(("text", "value"), [(text, value) for value, texts in NUMBERS.items() for text in texts])
def test_numbers_are_exact(text, value):
    assert parse_number(text) == value


@pytest.mark.parametrize("text", ["", "-", "1:10", "1/0", "1e3", "0x10", "1_0", "nan", "2²", "1 2", "1,2,3", "1.5/2"])
def test_what_is_no_number(text):
    assert parse_number(text) is None


@pytest.mark.parametrize("text", ["1,000", "1.500", "1000000001", "1/1000000001", "9" * 5000], ids=lambda t: t[:12])
def test_ambiguous_and_huge_numbers_are_not_guessed(text):
    assert parse_number(text) is None


@pytest.mark.parametrize("text", ["%", "%50", "50%%", "7 % 2"])
def test_what_is_no_percentage(text):
    assert parse_number(text) is None


def test_yes_and_no():
    assert {parse_yes_no(word) for word in ("yes", "TRUE", "Oui", "vrai", "SÌ", "si\u0300", "si", " vero ")} == {True}
    assert {parse_yes_no(word) for word in ("No", "false", "NON", "faux", "falso")} == {False}
    assert {parse_yes_no(word) for word in ("", "Y", "n", "1", "on", "maybe")} == {None}


def test_names_and_ids():
    assert as_name(" Hand-Size ") == as_name("hand \xa0size") == as_name("hand–size") == "hand_size"
    assert as_id("Lowest wins") == as_id("LOWEST_WINS") == "lowest-wins"
    assert as_name("De\u0301fausse") == "défausse"
