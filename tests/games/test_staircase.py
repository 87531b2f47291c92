import random

import pytest

from tests.support.refereeing import casual_share, check_against
from tests.support.tables import cards_in, dealt, load, play
from toolkit import IllegalMove, RuleError, Table

DECKS = ["", "+cards=1..100", "+cards=6..9", '+cards="1/2 2/4 1/3 3/4 0,7 0,65 1"', "+cards=-5..5"]


def referee(deck, worth, players):
    """The rules, written plainly."""
    hands, stock = [deck[seat : 3 * players : players] for seat in range(players)], deck[3 * players :]
    rows, turns = [[] for _ in hands], min(10, len(deck) // players) * players
    for turn in range(turns):
        seat = turn % players
        hand, row = hands[seat], rows[seat]
        fitting = [card for card in hand if not row or not min(row) <= worth[card] <= max(row)]
        (move,) = yield seat, [[move] for move in [*fitting, "discard"]]
        if move == "discard":
            (move,) = yield seat, [[card] for card in hand]
        else:
            row.append(worth[move])
        hand.remove(move)
        hand += [stock.pop(0)] if stock else []
    return list(map(len, rows)), turns


@pytest.mark.slow_except("-2", "+cards=6..9-3")
@pytest.mark.parametrize("players", [2, 3, 5])
@pytest.mark.parametrize("cards", DECKS)
def test_agrees_with_a_referee(cards, players):
    rules = load(f"staircase{cards}", players)
    worth = {card.id: card.attributes["value"] for card in rules.deck.cards}
    for seed in range(6):
        deck = random.Random(seed).sample(list(worth), len(worth))
        check_against(referee(deck, worth, players), rules, deck, seed)


def test_a_card_goes_at_either_end_and_never_between():
    table = Table(load("staircase"), deck=dealt("5B 8B 3B", "1R 2R 3R", then="4B 4R 8Y 5R 9B"))
    play(table, "5B", "1R", "8B", "2R", "3B", "3R")
    assert cards_in(table, "row", 1) == ["3B", "5B", "8B"]
    assert table.legal_moves() == ["9B", "discard"]
    with pytest.raises(IllegalMove, match="never goes between"):
        table.play("4B")


def test_two_numbers_make_no_staircase():
    with pytest.raises(RuleError, match="three different numbers"):
        load("staircase+max-value=1")


@pytest.mark.slow_except("")
@pytest.mark.parametrize("cards", ["", "+cards=1..100", '+cards="0..1 by 1/12"'])
def test_casual_beats_random(cards):
    assert casual_share(load(f"staircase{cards}"), 100) > 0.9
