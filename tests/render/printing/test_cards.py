import io
import re

import pytest
from PIL import Image, ImageOps

from tests.support.pdfs import pages, pictures, reader
from toolkit.compiler.ruleset import load_recipe
from toolkit.core.errors import RuleError
from toolkit.core.located import Text
from toolkit.render.printing import Cutting, PrintOptions, cards_pdf, rules_pdf
from toolkit.render.printing.cards import cards_parts, paper_for
from toolkit.render.printing.printed_deck import PrintedDeck
from toolkit.render.printing.printout import Printout
from toolkit.rules.deck import read_deck
from toolkit.rules.library import Library


def printed(recipe, *cutting):
    return cards_pdf(load_recipe(recipe), PrintOptions(cutting=Cutting(*cutting)))


def ordinary_deck():
    return read_deck(Library().deck(Text("french")))


def marks(recipe, sets):
    (part,) = cards_parts(recipe, PrintOptions(cutting=Cutting(sets=sets)))
    return [card["mark"] for sheet in part["sheets"] for card in sheet["cards"]]


@pytest.mark.parametrize(("size", "sheets"), [("small", 2), ("medium", 4), ("large", 9)])
def test_the_sheets_announced_are_those_printed_and_sets_share_them(size, sheets):
    options = PrintOptions(cutting=Cutting(size, 3, "plain"))
    rules = load_recipe("bataille+max-value=2")  # 12 cards
    paper = paper_for(cards_parts(rules, options), options.cutting)
    assert (paper.sheets, paper.pages, len(pages(cards_pdf(rules, options)))) == (sheets, 2 * sheets, 2 * sheets)


def test_thirteen_pairs_need_23_sheets_and_a_small_file():
    pdf = printed("bataille", "small", 13)
    assert len(reader(pdf).pages) == 23
    assert len(pdf) < 1_000_000


def test_each_set_has_its_own_mark_and_a_single_set_has_none():
    assert re.findall("[A-Z]", pages(printed("bataille+max-value=0", "medium", 2))[0].text)[:8] == list("AAAABBBB")
    assert set(marks(load_recipe("bataille+max-value=0"), 1)) == {None}
    many = set(marks(load_recipe("bataille+max-value=0"), 40))
    assert len(many) == 40
    assert not set("".join(many)) & set("0123456789IOSXZ")


def test_no_mark_is_the_letter_of_a_court_card_or_an_ace():
    assert not set(marks(ordinary_deck(), 20)) & set("AJQKVDR")


def test_ordinary_cards_have_no_answers():
    with pytest.raises(RuleError, match="no answer"):
        cards_pdf(ordinary_deck(), PrintOptions(cutting=Cutting(backs="answers")))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_answer_lies_behind_its_calculation(paper):
    rules = load_recipe('bataille+cards="7x6 7x7 7x8 7x9"+colours=1')
    pdf = cards_pdf(rules, PrintOptions(paper=paper, cutting=Cutting("medium", 1, "answers")))
    assert pictures(pdf) == [f"the 7×{n}" for n in (6, 7, 8, 9)] + [f"7×{n} = {7 * n}" for n in (6, 7, 8, 9)]
    options = PrintOptions(paper=paper, cutting=Cutting("medium", 1, "answers"))
    front, back = (
        Image.open(io.BytesIO(png)).convert("L") for png in Printout(options, cards_parts(rules, options)).previews(50)
    )
    # The fourth card is alone in its row: seen through the sheet, its answer must be inside it.
    row = (0, round(front.height * 0.42), front.width, round(front.height * 0.58))
    card, answer = (ImageOps.invert(side.crop(row)).getbbox() for side in (front, ImageOps.mirror(back)))
    assert card[0] < answer[0] < answer[2] < card[2] < front.width / 2
    assert card[0] + card[2] == pytest.approx(answer[0] + answer[2], abs=6)


def test_a_picture_is_described_in_the_readers_language():
    pdf = cards_pdf(load_recipe('bataille+cards="2/4 3/4"+face=fraction-bar'), PrintOptions("fr"))
    assert pictures(pdf)[0] == "le 2/4 bleu\u00a0: une barre, avec 2 parts coloriées sur 4"


@pytest.mark.parametrize(
    ("cards", "offered"), [("cards=6..9+face=dice", True), ('cards="7 7 8"', False), ('cards="1/2 3/4"', False)]
)
def test_ordinary_cards_stand_in_only_where_they_can(cards, offered):
    (page,) = pages(rules_pdf(load_recipe(f"bataille+{cards}"), PrintOptions(ordinary=True), pictured=False))
    assert ("With ordinary cards" in page) == offered


def test_a_count_is_not_taken_for_a_card_of_a_deck_without_colours():
    deck = PrintedDeck(load_recipe("bataille+cards=1..10+colours=1"), PrintOptions(ordinary=True))
    assert deck.say("Take the 4 cards.") == "Take the 4 cards."
