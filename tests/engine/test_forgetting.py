"""Robots that forget the cards that they saw, at the rate that the rules state."""

import math

import pytest

import toolkit
from tests.support.contract import check_cards
from tests.support.tables import cards_in, load, load_with, many, play

GAME = """
game: glimpse
deck: dots
players: [3]
extends: [hands]
mistakes: {{forget: {rate}}}
zones:
  row: {{seen_by: nobody, places: 30}}
rules:
  setup:
    do:
      - deal: {{count: 30, to: row}}
      - deal: {{count: 2, to: hand}}
      - show: row + hand to everyone
      - turn_up: row[1]
  play:
    do:
      - choose: {{or: {{pass: []}}}}
"""


def glimpse(rate, seed=1):
    """A person in seat 1, at the first turn."""
    return toolkit.Table(
        load_with("my:glimpse", glimpse=GAME.format(rate=rate)), seed, bots=[None, "casual", "thinker"]
    )


def known(table, seat, name="row", owners=()):
    zones = table.view(seat)["zones"]
    return next(zone["cards"] for zone in zones if (zone["name"], zone["owners"]) == (name, list(owners)))


@pytest.mark.parametrize("turns", [1, 3])
def test_each_turn_each_robot_forgets_each_hidden_card_with_that_chance(turns):
    tables = [play(glimpse("1/4", seed), *["pass"] * (turns - 1)) for seed in range(15)]
    kept = [card is not None for table in tables for seat in (2, 3) for card in known(table, seat)[1:]]
    expected = (3 / 4) ** turns
    assert abs(sum(kept) / len(kept) - expected) < 4 * math.sqrt(expected * (1 - expected) / len(kept))
    assert known(tables[0], 2) != known(tables[0], 3)
    assert known(tables[0], 2) == known(play(glimpse("1/4", 0), *["pass"] * (turns - 1)), 2)
    for table in tables:
        check_cards(table)


def test_a_person_forgets_nothing_and_a_robot_nothing_that_is_in_sight():
    table = glimpse(1)
    row = cards_in(table, "row")
    assert (known(table, 1), known(table, 2)) == (row, [row[0]] + [None] * 29)
    assert sorted(known(table, 2, "hand", [2])) == sorted(cards_in(table, "hand", 2))
    assert known(table, 2, "hand", [1]) == [None, None]


@pytest.mark.parametrize("game", ["memory", "tens-go-fish"])
def test_it_changes_the_games_of_robots_that_remember_and_of_no_others(game):
    rules = [load(f"{game}+robots-forget={rate}") for rate in (0, "1/2")]
    for bots, alike in (("random", True), ("casual", False)):
        one, other = (many(each, 30, bots) for each in rules)
        assert (one.scores == other.scores).all() == alike
        assert toolkit.Table(rules[1], game=7, bots=bots).result == other.result(6)
