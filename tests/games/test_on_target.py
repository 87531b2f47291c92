import itertools
import math
import random
from fractions import Fraction

import pytest

from tests.support.refereeing import casual_share, check_against, measured
from tests.support.tables import cards_in, dealt, load, many, play
from toolkit import Table

WAYS = {"": sum, "+products": math.prod, "+differences": lambda numbers: max(numbers) - min(numbers)}
DECKS = {
    "": range(11),
    '+cards="0..1 by 1/12"': [Fraction(n, 12) for n in range(13)],
    "+cards=-6..6": range(-6, 7),
}


def referee(deck, worth, players, way, rounds):
    """The rules, written plainly, for a game that ends before the stock does."""
    hands, stock = [deck[seat : 5 * players : players] for seat in range(players)], deck[5 * players :]
    points = [0] * players
    for _round in range(rounds):
        target, gaps = way([worth[stock.pop(0)] for _ in range(2)]), []
        for seat, hand in enumerate(hands):
            pair = yield seat, list(itertools.combinations(hand, 2))
            hands[seat] = [card for card in hand if card not in pair]
            gaps.append(abs(way([worth[card] for card in pair]) - target))
        for seat, hand in enumerate(hands):
            points[seat] += gaps[seat] == min(gaps)
            hand += [stock.pop(0), stock.pop(0)]
    return points, rounds


@pytest.mark.slow_except("--2-5")
@pytest.mark.parametrize(("players", "rounds"), [(2, 5), (4, 2)])
@pytest.mark.parametrize("cards", DECKS)
@pytest.mark.parametrize("way", WAYS)
def test_agrees_with_a_referee(way, cards, players, rounds):
    rules = load(f"on-target{way}{cards}+rounds={rounds}", players)
    worth = {card.id: card.attributes["value"] for card in rules.deck.cards}
    assert set(worth.values()) == set(DECKS[cards])
    for seed in range(6):
        deck = random.Random(seed).sample(list(worth), len(worth))
        check_against(referee(deck, worth, players, WAYS[way], rounds), rules, deck, seed)


@pytest.mark.parametrize(
    ("variants", "moves", "scores"),
    [
        ("", ["3B 9B", "5R 6R"], (1, 0)),  # 4 + 8 is 12, against 12 and 11
        ("+lowest-wins", ["3B 9B", "5R 6R"], (0, 1)),
        ("+products", ["3B 9B", "5R 6R"], (0, 1)),  # 32, against 27 and 30
        ("+times=3", ["3B 9B", "5R 6R"], (1, 0)),  # 36, against 36 and 33
        ("+nearest=11", ["3B 9B", "5R 6R"], (0, 1)),
        ("+place-value", ["3B 9B", "5R 6R", "3B", "5R"], (0, 1)),  # 48, against 39 and 56
        ("+choose-operation", ["3B 9B", "5R 6R", "multiplication", "addition"], (0, 1)),  # 12, against 27 and 11
    ],
)
def test_the_target_is_made_as_the_players_numbers_are(variants, moves, scores):
    deck = dealt("3B 9B 0B 1B 2B", "5R 6R 0R 1R 2R", then="4Y 8Y")
    assert play(Table(load(f"on-target+rounds=1{variants}"), deck=deck), *moves).result.scores == scores


def test_the_smallest_deck_lasts_the_whole_game():
    table = Table(load("on-target+cards=7..9"))
    while table.result is None:
        assert (len(cards_in(table, "hand", table.to_move)), len(cards_in(table, "target_cards"))) == (5, 2)
        table.play(table.legal_moves()[0])
    assert table.result.length == 9


def test_with_cards_all_alike_everyone_hits_every_target():
    assert set(measured(many(load('on-target+cards="5 5 5"'), 5), "exact-hits")) == {18}


@pytest.mark.slow_except("")
@pytest.mark.parametrize("variants", ["", "+products", "+place-value", "+choose-operation", "+cards=1..100"])
def test_casual_beats_random(variants):
    assert casual_share(load(f"on-target{variants}"), 100) > 0.9
