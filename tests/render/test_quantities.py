import xml.etree.ElementTree as ET
from fractions import Fraction

import pytest
import typst

from tests.support.tables import load
from toolkit.render.cards import deck_card_svg, emblem_svg
from toolkit.render.quantities import fraction_bars_svg, number_line_svg


def shapes(svg, name):
    return ET.fromstring(svg).findall(f".//*[@class='{name}']")


@pytest.mark.parametrize(
    ("total", "denominator", "shaded", "empty"),
    [(Fraction(17, 3), 3, 17, 1), (Fraction(5, 2), 4, 10, 2), (5, 3, 15, 0)],
)
def test_bars_have_a_shaded_piece_for_each_part(total, denominator, shaded, empty):
    svg = fraction_bars_svg(total, denominator)
    assert (len(shapes(svg, "shaded")), len(shapes(svg, "empty"))) == (shaded, empty)


@pytest.mark.parametrize("total", [0, Fraction(-1, 3), Fraction(361, 2), Fraction(1, 1000)])
def test_no_bars_where_they_would_not_help(total):
    assert fraction_bars_svg(total) is None


@pytest.mark.parametrize(("total", "rounded"), [(Fraction(17, 3), 5), (Fraction(-1, 3), -1), (Fraction(361, 2), 181)])
def test_the_dot_and_the_ring_are_where_the_scale_says(total, rounded):
    svg = number_line_svg(total, rounded=rounded)
    texts = ET.fromstring(svg).findall(".//{*}text")
    scale = {int(text.text.replace("−", "-")): float(text.get("x")) for text in texts if float(text.get("y")) > 110}
    low = total // 1
    expected = scale[low] + float(total - low) * (scale[low + 1] - scale[low])
    assert float(shapes(svg, "total")[0].get("cx")) == pytest.approx(expected, abs=0.2)
    assert float(shapes(svg, "rounded")[0].get("cx")) == scale[rounded]


def test_typst_takes_the_pictures(tmp_path):
    for name, svg in enumerate([fraction_bars_svg(Fraction(17, 3)), number_line_svg(Fraction(17, 3), 3, 5, "fr")]):
        (tmp_path / f"{name}.svg").write_text(svg, "utf-8")
    (tmp_path / "page.typ").write_text('#image("0.svg") #image("1.svg")')
    assert typst.compile(str(tmp_path / "page.typ")).startswith(b"%PDF")


def test_a_decks_card_carries_its_name():
    svg = deck_card_svg(load("scopa").deck, "7y", "fr")
    assert (ET.fromstring(svg).get("aria-label"), len(shapes(svg, "unit"))) == ("le 7 jaune", 7)
    assert [emblem_svg(word) is None for word in ("blue", "hearts", "black", "pass")] == [False, False, False, True]
