import re

import pytest

from tests.support.pdfs import pages, reader
from toolkit.compiler.ruleset import load_recipe
from toolkit.core.errors import RuleError
from toolkit.core.located import Text
from toolkit.render.printing import Cutting, PrintOptions, cards_pdf
from toolkit.render.printing.cards import cards_parts, paper_for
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
