"""Memory, against a referee written from its rules."""

import math
from collections import Counter
from fractions import Fraction

import pytest

import toolkit
from tests.support.contract import check_many_games, check_one_game
from tests.support.refereeing import check_against, measured, value
from tests.support.tables import cards_in, load, many, play


def referee(grid, players, is_pair):
    lying, scores, seat, turns = dict(enumerate(grid, 1)), [0] * players, 0, 0
    while any(is_pair(lying[one], lying[other]) for one in lying for other in lying if one != other):
        turns, turned = turns + 1, []
        for _card in range(2):
            (move,) = yield seat, [[f"@{place}"] for place in lying if place not in turned]
            turned.append(int(move[1:]))
        if is_pair(*(lying[place] for place in turned)):
            scores[seat] += 2
            del lying[turned[0]], lying[turned[1]]
        else:
            seat = (seat + 1) % players
    return scores, turns


def labels(rules, seed=1):
    """Those of the cards that are laid out."""
    cards = {card.id: card.label for card in rules.deck.cards}
    return [cards[card] for card in cards_in(toolkit.Table(rules, seed), "grid")]


@pytest.mark.parametrize(
    ("recipe", "players", "is_pair"),
    [
        ("memory", 2, lambda one, other: value(one) == value(other)),
        ("memory+pairs=4+max-value=1", 4, lambda one, other: value(one) == value(other)),
        ("memory+pair-total=10+pairs=6", 3, lambda one, other: value(one) + value(other) == 10),
    ],
)
def test_against_the_referee(recipe, players, is_pair):
    rules = load(recipe, players)
    for seed in range(2):
        deck = [card.id for card in rules.deck.cards][seed::2]
        grid = cards_in(toolkit.Table(rules, deck=deck), "grid")
        check_against(referee(grid, players, is_pair), rules, deck, seed)


def test_ten_different_pairs_are_laid_out_in_any_order():
    grids = [cards_in(toolkit.Table(load("memory"), seed), "grid") for seed in range(30)]
    assert all(list(Counter(map(value, grid)).values()) == [2] * 10 for grid in grids)
    assert sum(value(grid[0]) == value(grid[1]) for grid in grids) < 8


@pytest.mark.parametrize(
    ("parts", "count"),
    [
        ('cards="3/4 0,75 1/2 0,5"+colours=1', 4),
        ('cards="3/4 0,75 1/2 0,5"', 16),
        ('cards="1 1 1 2 3 3 4"+colours=1', 4),
        ('cards="1..32"', 20),
        ('cards="1..64"+colours=2+pairs=32', 64),
        ('cards="0..100 by 10"+colours=1+pair-total=100', 10),
        ('cards="1..100"+colours=1+pair-total=100', 20),
        ('cards="7 7 7 7 3 5"+colours=1+pair-total=10', 2),
        ("deck=french", 20),
    ],
)
def test_any_cards_are_laid_out_in_pairs_and_all_taken(parts, count):
    rules = load(f"memory+{parts}")
    assert len(cards_in(toolkit.Table(rules), "grid")) == count
    assert set(many(rules, 10, "casual").scores.sum(axis=1)) == {count}
    check_one_game(rules, 1, most_moves=20)
    check_many_games(rules, games=5, allowed=("won", "tied"))


def test_a_calculation_is_laid_out_with_its_result():
    laid = labels(load('memory+cards="7×8 56 6×9 54 6×7 42 8×8 64"+pairs=4'))
    assert sorted(label.text for label in laid) == ["42", "54", "56", "64", "6×7", "6×9", "7×8", "8×8"]


@pytest.mark.parametrize("parts", ["colours=1", "pair-total=21", 'cards="5"+colours=1+pair-total=10'])
def test_cards_with_no_pair_are_refused(parts):
    with pytest.raises(toolkit.RuleError, match="No two of these cards make a pair"):
        toolkit.load(f"memory+{parts}")


def test_a_robot_takes_a_pair_that_was_seen():
    table = toolkit.Table(load("memory"))
    grid = [value(card) for card in cards_in(table, "grid")]
    twin = grid.index(grid[0], 1)
    others = [next(n for n, number in enumerate(grid) if number == wanted) for wanted in set(grid) - {grid[0]}]
    play(table, "@1", f"@{others[0] + 1}", f"@{twin + 1}", f"@{others[1] + 1}")
    assert table.suggest() in ("@1", f"@{twin + 1}")
    assert play(table, "@1").suggest() == play(table).suggest("thinker") == f"@{twin + 1}"


def turns_with_perfect_memory(pairs):
    """The mean, from the number of pairs left and of cards known, none of which match."""

    def turns(left, known):
        unseen = 2 * left - known
        if left == known:
            return Fraction(left)
        mean = Fraction(known, unseen) * (1 + turns(left - 1, known - 1)) if known else 0
        new, rest = Fraction(unseen - known, unseen), unseen - 1
        mean += new * Fraction(1, rest) * (1 + turns(left - 1, known))
        mean += new * Fraction(known, rest) * (2 + turns(left - 1, known))
        if rest - 1 - known:
            mean += new * Fraction(rest - 1 - known, rest) * (1 + turns(left, known + 2))
        return mean

    return float(turns(pairs, 0))


def test_the_length_runs_from_a_perfect_memory_to_none():
    """With no memory, a turn among n pairs succeeds once in 2n - 1, which makes n² turns in all."""
    games = 3000
    lengths = [many(load(f"memory+pairs=6+robots-forget={rate}"), games, "casual").lengths for rate in (0, "1/4", 1)]
    for played, expected in [(lengths[0], turns_with_perfect_memory(6)), (lengths[2], 36)]:
        assert abs(played.mean() - expected) < 4 * played.std() / math.sqrt(games)
    assert lengths[0].mean() + 1 < lengths[1].mean() < lengths[2].mean() - 1


def test_every_turn_takes_a_pair_or_is_a_miss():
    games = many(load("memory"), 50, "casual")
    assert (games.lengths == 10 + measured(games, "misses")).all()
