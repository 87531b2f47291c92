from fractions import Fraction

import pytest

from tests.support.tables import cards_in, load, load_with
from toolkit.core.errors import RuleError
from toolkit.engine.table import Table
from toolkit.study.scoring import can_score_piles, explain_game, explain_pile, last_matters

PILE = "8B 8R 5B 5R 6B 6R 7B 7R 9Y 10Y 1B"


def test_seventeen_thirds():
    explained = explain_pile(load("tressette+thirds"), PILE, last=True)
    assert [group.sum for group in explained.parts[0].groups] == ["2 × 1 = 2", "8 × 1/3 = 8/3", "1 × 0 = 0"]
    assert (explained.sum, explained.wholes, explained.score) == ("2 + 8/3 + 1 = 17/3", "17/3 = 5 + 2/3", 5)
    assert explained.rounding.render("en") == "17/3 is between 5 and 6. It is rounded down to 5."


def test_quarters_are_not_reduced():
    explained = explain_pile(load("tressette+fraction"), "8B 5B 5R 6B 6R 7B 7R")
    assert (explained.sum, explained.wholes, explained.score) == ("1 + 6/4 = 10/4", "10/4 = 2 + 2/4", 2)


def test_the_other_side_holds_the_other_cards():
    rules = load("scopa+denari+settebello")

    def parts(pile):
        return {part.title.render("en"): part.points for part in explain_pile(rules, pile).parts}

    assert parts("7Y 1Y 2Y 3Y 4Y") == {"Most cards": 0, "Denari": 0, "Settebello": 1}
    assert parts("0Y 1Y 2Y 3Y 4Y 5Y") == {"Most cards": 0, "Denari": 1, "Settebello": 0}


def test_a_pupils_rules_are_followed():
    mine = """
        variant: mine
        except:
          points: {if: card.colour == red, is: 1/2}
        replace:
          final_score: {is: total * 2, text: Totals are doubled.}
    """
    explained = explain_pile(load_with("briscola+my:mine", mine=mine), "1R 2R 3R 4B")
    assert (explained.total, explained.score) == (Fraction(5, 2), 5)
    assert explained.rounding.render("en") == "Totals are doubled. So 5/2 counts as 5."


def test_cards_are_not_shown_to_add_up_where_they_do_not():
    mine = "variant: mine\nreplace: {card_points: count(taken) + 10}"
    (part,) = explain_pile(load_with("briscola+my:mine", mine=mine), "1R 2R").parts
    assert (part.points, list(part.groups)) == (12, [])


def test_a_finished_game_is_explained_for_each_team():
    table = Table(load("tressette+thirds", 4), 5, bots="casual")
    sides = explain_game(table)
    assert [list(side.seats) for side in sides] == [[1, 3], [2, 4]]
    assert sum(side.total for side in sides) == Fraction(35, 3)
    assert sum(side.score for side in sides) == 11
    assert {card for group in sides[1].parts[0].groups for card in group.cards} == set(cards_in(table, "taken", 2))
    assert explain_game(Table(load("tressette"))) == []


def test_which_games_have_piles():
    assert [can_score_piles(load(recipe)) for recipe in ("produit", "whist", "dernier")] == [True, False, False]
    assert [last_matters(load(recipe)) for recipe in ("tressette+eights", "tressette+last-trick")] == [False, True]


@pytest.mark.parametrize(("recipe", "pile", "code"), [("dernier", "1B", "no-pile"), ("scopa", "11B", "unknown-card")])
def test_refusals(recipe, pile, code):
    with pytest.raises(RuleError) as refusal:
        explain_pile(load(recipe), pile)
    assert refusal.value.code == code
