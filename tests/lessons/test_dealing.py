from fractions import Fraction

import pytest

from toolkit import load
from toolkit.lessons.model import Show
from toolkit.lessons.shows import dealing
from toolkit.lessons.shows.rounds import play_round

SEEDS = range(1, 13)


def test_fresh_rounds_differ_and_use_only_cards_that_every_recipe_has():
    recipes = [load("bataille"), load("bataille+small-deck")]
    rounds = [dealing.redeal(Show("round", cards=("9R", "2B")), recipes, seed) for seed in SEEDS]
    assert len({show.cards[:2] for show in rounds}) > 6
    assert {card[:-1] for show in rounds for card in show.cards} == set("01234")
    assert rounds[0] == dealing.redeal(Show("round"), recipes, SEEDS[0])


def test_a_round_that_is_kept_names_its_own_cards_only():
    rules = load("bataille+sums")
    for seed in SEEDS:
        show = dealing.redeal_for_saving(Show("round"), [rules], seed)
        one, two = (sum(int(card[:-1]) for card in show.cards[seat:4:2]) for seat in (0, 1))
        if one != two:
            assert len(show.cards) == 4
            assert play_round(rules, show).winners == (1 if one > two else 2,)


def test_a_targets_cards_are_nobodys_and_players_who_tie_both_win():
    rules, winners = load("on-target"), set()
    for seed in range(1, 31):
        played = play_round(rules, dealing.redeal(Show("round"), [rules], seed))
        assert [len(played.turned_up), *(len(cards) for _seat, cards in played.laid)] == [2, 2, 2]
        target = sum(int(card[:-1]) for card in played.turned_up)
        gaps = {seat: abs(sum(int(card[:-1]) for card in cards) - target) for seat, cards in played.laid}
        assert played.winners == tuple(seat for seat in (1, 2) if gaps[seat] == min(gaps.values()))
        winners.add(str(played.answer))
    assert winners == {"Seat 1 wins the round.", "Seat 2 wins the round.", "Seats 1 and 2 share the round."}


def test_a_fresh_pile_has_as_many_cards_and_none_twice():
    pile = dealing.redeal(Show("pile", cards=("8B", "5R", "0Y")), [load("tressette+thirds")], 5)
    assert len(set(pile.cards)) == len(pile.cards) == 3


def test_two_fresh_secrets_are_among_those_offered_and_never_opposites():
    show = Show("secret_rule", cards=("4H",), secret=("QS", "JC"), among=("QS", "QH", "JC", "JD"))
    recipes = [load("coverta")]
    drawn = {frozenset(dealing.redeal(show, recipes, seed).secret) for seed in range(40)}
    assert drawn == {frozenset((colour, parity)) for colour in ("QS", "QH") for parity in ("JC", "JD")}


@pytest.mark.parametrize(
    ("recipe", "special"), [("tressette", {"round", "pile"}), ("dernier", set()), ("coverta", {"secret_rule"})]
)
def test_a_game_is_offered_only_what_it_can_show(recipe, special):
    always = {"rules", "exercises", "comparison", "results", "inventions"}
    assert set(dealing.shows_for([load(recipe)])) == always | set(special)


def test_a_shown_pile_proposes_its_score_and_a_missing_card_is_a_fault():
    pile = Show("pile", cards=("8Y", "5R", "6R", "7R", "9B", "1B"))
    (claim,) = dealing.claims_about(pile, [load("tressette+thirds")])
    assert (claim.total, claim.score) == (Fraction(7, 3), 2)
    assert dealing.error_in(Show("round", cards=("9R", "2B")), [load("bataille")]) is None
    assert "9R" in str(dealing.error_in(Show("round", cards=("9R", "2B")), [load("bataille+small-deck")]))
