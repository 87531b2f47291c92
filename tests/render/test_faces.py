"""Each picture is read back as a child would read it, and must give its label's value."""

import io
import json
import math
import re
import xml.etree.ElementTree as ET
from fractions import Fraction

import pytest
import typst
from PIL import Image, ImageChops

from toolkit.compiler.ruleset import load_recipe
from toolkit.render.cards import Face, answer_svg, card_svg, deck_card_svg
from toolkit.render.cards.face import Subject
from toolkit.render.cards.faces.number_line import lines_for
from toolkit.render.cards.labelled import LABEL_FACES, describe
from toolkit.render.cards.lettering import write, write_label
from toolkit.render.cards.number_words import SOFT_HYPHEN, in_words
from toolkit.render.cards.svg import PAINTS
from toolkit.rules.cards.faces import FACES, can_show
from toolkit.rules.cards.labels import read_label

COLOURS = ("blue", "yellow", "purple", "red")
WRITTEN = [
    *map(str, [*range(-3, 52), 97, 100, 121, 139, 144, 145, 305, 999, 1000, 4444, 9999, 10000, -10000, 1234567]),
    *(f"{over}/{under}" for under in (1, 2, 3, 7, 12, 24, 25, 100) for over in (0, 1, under - 1, under, 4 * under)),
    *(f"{rows}×{columns}" for rows in (0, 1, 7, 12, 13) for columns in (0, 1, 8, 12)),
    *["0,7", "0,70", "0,05", "0,125", "0,250", "3,99", "2,0", "-0,5", "9999,999", "25%", "150%", "12,5%", "-3/4"],
    *["1⅓", "3_23/24", "1_5/4", "2_0/3", "-2_1/2", "56÷7", "300+40+5", "1/2+1/4", "3×(4+5)", "5−(−3)", "1_1/2×0,5"],
]
LABELS = [read_label(text) for text in WRITTEN]


def shown_by(style):
    return tuple(label for label in LABELS if can_show(style, label))


def card(style, text, colour="blue", lang="en", peers=()):
    label = read_label(text) if isinstance(text, str) else text
    return Face(label.sign, "B", label.value, colour, "", "a card", lang, style=style, label=label, peers=peers)


def parts(face, name):
    return ET.fromstring(card_svg(face)).findall(f".//*[@class='{name}']")


def test_every_face_has_a_drawing():
    assert {"dots", *LABEL_FACES} == set(FACES)


@pytest.mark.parametrize("style", LABEL_FACES)
def test_every_label_that_a_face_accepts_is_drawn_with_no_font(style):
    labels = shown_by(style)
    faces = [card(style, label, lang="fr", peers=labels) for label in labels]
    drawings = [card_svg(face, numerals=True) for face in faces]
    assert len(labels) > 10
    assert not [each for each in drawings if ET.fromstring(each).findall(".//{*}text")]
    assert style == "numeral" or all(describe(face).render("fr") for face in faces)
    # Cards that look alike must be worth the same.
    values = {}
    for face in faces:
        assert values.setdefault(card_svg(face), face.value) == face.value


@pytest.mark.parametrize("style", ["ten-frame", "fingers", "dice", "tally", "array"])
def test_there_are_as_many_things_to_count_as_the_card_is_worth(style):
    labels = shown_by(style)
    assert [len(parts(card(style, label), "unit")) for label in labels] == [label.value for label in labels]


def test_a_product_is_so_many_rows_of_so_many():
    counters = parts(card("array", "7×8"), "unit")
    assert [len({each.get(axis) for each in counters}) for axis in ("cy", "cx")] == [7, 8]


def test_blocks_give_each_digit():
    for label in shown_by("base-ten"):
        digits = [len(parts(card("base-ten", label), f"block-{place}")) for place in (1000, 100, 10, 1)]
        assert "".join(map(str, digits)) == f"{label.value:04}"


def test_the_shaded_area_of_the_bars_is_the_value_with_one_whole_for_the_deck():
    labels = shown_by("fraction-bar")

    def area(label):
        shaded = parts(card("fraction-bar", label, peers=labels), "shaded")
        return sum(float(each.get("width")) * float(each.get("height")) for each in shaded)

    whole = area(read_label("1"))
    assert [area(label) / whole for label in labels] == pytest.approx([label.value for label in labels], abs=0.004)


@pytest.mark.parametrize("text", ["1/3", "2/4", "23/24", "0,7", "37%"])
def test_the_shaded_angle_of_a_disc_is_the_value(text):
    (sector,) = parts(card("fraction-disc", text), "shaded")
    long_way, _clockwise, x, y = map(float, sector.get("d").removesuffix("Z").split()[-4:])
    assert math.atan2(x, -y) / math.tau % 1 == pytest.approx(read_label(text).value, abs=0.001)
    assert long_way == (read_label(text).value > 0.5)


@pytest.mark.parametrize(("text", "pieces"), [("1/2", 2), ("2/4", 4), ("0,5", 10), ("4/3", 6), ("1⅓", 3)])
def test_a_whole_is_cut_as_typed(text, pieces):
    assert len(parts(card("fraction-disc", text), "cut")) == pieces


def test_a_deck_has_one_number_line_and_each_arrow_is_on_a_tick():
    wholes = [read_label(str(value)) for value in range(101)]
    for labels in (shown_by("number-line"), wholes, [read_label(text) for text in ("1/2", "2/3", "0,37", "1/24")]):
        assert len({lines_for(label, labels)[0][:2] for label in labels}) == 1
        for label in labels:
            line = lines_for(label, labels)[-1]
            assert line.low <= label.value <= line.high
            assert ((label.value - line.low) / line.step).denominator == 1
            assert line.steps <= 24
    assert lines_for(wholes[37], wholes) == [(0, 100, 10), (30, 40, 1)]
    assert lines_for(read_label("2/4"), [read_label("3/4")]) == [(0, 1, Fraction(1, 4))]


@pytest.mark.parametrize(
    ("text", "english", "french", "italian"),
    [
        ("0", "zero", "zéro", "zero"),
        ("21", "twenty-one", "vingt-et-un", "ventuno"),
        ("73", "seventy-three", "soixante-treize", "settantatré"),
        ("80", "eighty", "quatre-vingts", "ottanta"),
        ("200", "two hundred", "deux-cents", "duecento"),
        ("281", "two hundred and eighty-one", "deux-cent-quatre-vingt-un", "duecentottantuno"),
        ("1003", "one thousand and three", "mille-trois", "milletré"),
        ("2300", "two thousand three hundred", "deux-mille-trois-cents", "duemilatrecento"),
        ("-3", "minus three", "moins trois", "meno tre"),
        ("1/2", "one half", "un demi", "un mezzo"),
        ("3/4", "three quarters", "trois quarts", "tre quarti"),
    ],
)
def test_numbers_are_spelt_as_at_school(text, english, french, italian):
    spelt = [in_words(read_label(text), lang).replace(SOFT_HYPHEN, "") for lang in ("en", "fr", "it")]
    assert spelt == [english, french, italian]


def test_a_language_without_number_words_gets_the_numeral():
    assert write_label(read_label("7"), "en").strokes in card_svg(card("number-word", "7", lang="zz"))
    assert "три" in card_svg(card("number-word", "3", lang="ru"))


@pytest.mark.parametrize(
    ("style", "text", "said"),
    [
        ("ten-frame", "13", "a full ten-frame, and 3 counters in another"),
        ("dice", "9", "dice showing 6 and 3"),
        ("base-ten", "305", "3 flats of a hundred and 5 small cubes"),
        ("array", "7×8", "7 rows of 8 counters"),
        ("fraction-bar", "2/4", "a bar, with 2 parts shaded out of 4"),
        ("fraction-disc", "1⅓", "2 discs, with 1 whole shaded and 1 part shaded out of 3"),
        ("number-line", "2/3", "a number line from 0 to 1 in 3 steps, with an arrow at mark 2 after 0"),
    ],
)
def test_the_text_alternative_describes_the_picture(style, text, said):
    assert describe(card(style, text)).render("en") == said


def test_only_the_back_gives_an_answer():
    answer, seven = write("56").strokes, write("7").strokes
    for style in ("numeral", "array"):
        assert answer not in card_svg(card(style, "7×8"), numerals=True)
        assert answer in answer_svg(card(style, "7×8"))[0]
    assert seven not in card_svg(card("ten-frame", "7"))
    assert seven in card_svg(card("ten-frame", "7"), numerals=True)
    assert answer_svg(card("numeral", "56")) is None


@pytest.mark.parametrize("said", ["1/2+1/4 = 3/4", "0,5+0,25 = 0,75", "7÷2 = 3,5", "1÷3 = 1/3", "3−5 = −2"])
def test_an_answer_is_written_like_its_question(said):
    assert answer_svg(card("numeral", said.split()[0], lang="fr"))[1] == said


def test_each_colour_has_its_own_border_without_paint():
    borders = {re.sub("#[0-9A-F]+", "", card_svg(card("tally", "0", colour), monochrome=True)) for colour in COLOURS}
    assert len(borders) == len(COLOURS)


@pytest.mark.slow
@pytest.mark.parametrize("style", LABEL_FACES)
def test_no_picture_touches_the_border(style):
    labels = shown_by(style)
    subjects = [Subject(label, (label,), lang, PAINTS["purple"]) for label in labels for lang in ("fr", "it")]
    drawings = dict.fromkeys(LABEL_FACES[style].draw(subject) for subject in subjects)
    pictures = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-125 -175 250 350">{each}</svg>' for each in drawings
    ]
    # All on top of each other, at a pixel for each unit.
    source = b"#page(width: 250pt, height: 350pt, margin: 0pt, for s in json(bytes(sys.inputs.all)) { place(image(bytes(s), width: 100%)) })"  # noqa: E501
    png = typst.compile(
        source, format="png", ppi=72, sys_inputs={"all": json.dumps(pictures)}, ignore_system_fonts=True
    )
    left, top, right, bottom = ImageChops.invert(Image.open(io.BytesIO(png)).convert("L")).getbbox()
    assert min(left, top, 250 - right, 350 - bottom) >= 22


def test_a_card_is_drawn_to_the_scale_of_its_deck():
    deck = load_recipe('bataille+cards="10 100"+face=number-line').deck
    assert "from 0 to 100 in 10 steps" in ET.fromstring(deck_card_svg(deck, "10B")).get("aria-label")


def test_a_named_rank_is_written_rather_than_its_sign():
    drawing = card_svg(Face("TEN", "X", 100, rank_name="100", colour_name="stars")).partition("</title>")[2]
    assert "TEN" not in drawing
    assert "stars" in drawing
