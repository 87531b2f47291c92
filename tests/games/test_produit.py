import itertools
import math

import pytest

from tests.support.refereeing import casual_share, check_against, shuffled_dots, value
from tests.support.tables import PUPIL_RULES, cards_in, dealt, events, load, load_with, play
from toolkit import RuleError, Table
from toolkit.render.story.narration import story

FIRST, SECOND = "2B 3B 6B 1B 9B 10B", "4Y 1Y 6Y 2Y 3Y 0Y"


def start(variants=""):
    return Table(load(f"produit{variants}"), deck=dealt(FIRST, SECOND))


def referee(deck, variants, limit):
    scores, hands, carried, length = [0, 0], [[], []], 0, min(limit, len(deck) // 4)
    for _round in range(length):
        if not hands[0]:
            hands, deck = [deck[0:12:2], deck[1:12:2]], deck[12:]
        results = []
        for seat in (0, 1):
            pair = yield seat, list(itertools.combinations(hands[seat], 2))
            hands[seat] = [card for card in hands[seat] if card not in pair]
            results.append((sum if "sums" in variants else math.prod)(map(value, pair)))
        if results[0] != results[1]:
            scores[results.index((min if "lowest-wins" in variants else max)(results))] += 4 + carried
            carried = 0
        elif "ties-carry" in variants:
            carried += 4
        else:
            scores = [score + 2 for score in scores]
    return scores, length


@pytest.mark.slow_except("-10-99", "+sums+lowest-wins+ties-carry-3-99")
@pytest.mark.parametrize(("highest", "limit"), [(10, 99), (3, 99), (10, 4)])
@pytest.mark.parametrize("variants", ["", "+sums", "+lowest-wins", "+ties-carry", "+sums+lowest-wins+ties-carry"])
def test_agrees_with_a_referee(variants, highest, limit):
    rules = load(f"produit{variants}+max-value={highest}+round-limit={limit}")
    for seed in range(10):
        deck = shuffled_dots(seed, highest)
        check_against(referee(deck, variants, limit), rules, deck, seed)


@pytest.mark.parametrize(("variants", "scores"), [("", (4, 0)), ("+lowest-wins", (0, 4)), ("+sums", (2, 2))])
def test_two_and_three_against_four_and_one(variants, scores):
    assert play(start(variants + "+round-limit=1"), "2B 3B", "4Y 1Y").result.scores == scores


def test_on_equal_products_each_keeps_their_own():
    table = play(start(), "2B 3B", "6Y 1Y")
    assert [sorted(cards_in(table, "taken", seat)) for seat in (1, 2)] == [["2B", "3B"], ["1Y", "6Y"]]


def test_carried_cards_go_to_the_next_winner_or_to_nobody():
    assert play(start("+ties-carry+round-limit=2"), "2B 3B", "6Y 1Y", "1B 6B", "4Y 2Y").result.scores == (0, 8)
    assert play(start("+ties-carry+round-limit=1"), "2B 3B", "6Y 1Y").result.scores == (0, 0)


def test_the_first_choice_is_secret_until_both_are_made():
    low, high = play(start(), "2B 1B"), play(start(), "9B 10B")
    assert low.view(2) == high.view(2)
    assert low.suggest() == high.suggest()
    assert [line.text.render("en") for line in story(low, 2)] == [line.text.render("en") for line in story(high, 2)]
    assert events(low, "card_played") == []
    assert sorted(events(play(low, "4Y 0Y"), "card_played")) == [(1, ["1B"]), (1, ["2B"]), (2, ["0Y"]), (2, ["4Y"])]


def test_a_house_rule_bars_cards_until_no_other_is_left():
    rules = load_with("produit+my:bar", bar="variant: bar\nforbid:\n  may_play: card.value > 2")
    table = Table(rules, deck=dealt(FIRST, SECOND))
    assert [sorted(move.split()) for move in table.legal_moves()] == [["1B", "2B"]]
    assert len(play(table, "1B 2B", "1Y 2Y").legal_moves()) == 6


@pytest.mark.parametrize(("players", "rounds", "cards"), [(3, 7, 42), (4, 6, 44), (5, 4, 40), (6, 4, 42)])
def test_at_a_larger_table_everyone_plays_as_many_cards(players, rounds, cards):
    result = Table(load("produit", players), bots="random").result
    assert (result.length, sum(result.scores)) == (rounds, cards)


def test_with_three_players_a_tie_for_first_place_lets_everyone_keep_their_cards():
    table = Table(load("produit+round-limit=1", 3), deck=dealt("2B 6B 5B", "3Y 4Y", "1R 2R"))
    assert play(table.copy(), "2B 6B", "3Y 4Y", "1R 2R").result.scores == (2, 2, 2)
    assert play(table, "5B 6B", "3Y 4Y", "1R 2R").result.scores == (6, 0, 0)


def test_too_few_cards_are_refused_with_the_numbers():
    with pytest.raises(RuleError, match="needs 12 cards, but the deck has only 8"):
        load("produit+max-value=1")


# A hand can only be split, and sums gain least from that. The share's standard error is under 0.01.
@pytest.mark.slow
@pytest.mark.parametrize(("variants", "share"), [("", 0.62), ("+lowest-wins", 0.57), ("+sums", 0.53)])
def test_casual_beats_random(variants, share):
    assert casual_share(load(f"produit{variants}"), 2000) > share


def test_pupils_let_the_smallest_difference_win():
    rule = f"+{PUPIL_RULES / 'produit' / 'smallest-difference.yaml'}+round-limit=1"
    assert play(start(rule), "9B 10B", "4Y 1Y").result.scores == (4, 0)
    assert play(start(rule), "1B 6B", "4Y 2Y").result.scores == (0, 4)
