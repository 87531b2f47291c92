"""Choosing among cards that one cannot see, and cards that only the others see."""

import random

import pytest

import toolkit
from tests.support.contract import check_many_games, check_one_game, check_secrets
from tests.support.scraps import scrap, table_for
from tests.support.tables import cards_in, load_with, many, play

TAKE_ONE = "- choose: {card: next(player).hand, then: [move: card to hand], or: {pass: []}}"
TAKE_TWO = "- choose: {cards: 'groups(next(player).hand, size=2)'}\n- move: cards to hand"
HAND_VALUE = "sum(card.value for card in hand)"
MEMORY = """
game: memory
extends: [turns, taking]
deck: dots
zones:
  grid: {seen_by: nobody}
rules:
  in_deck: card.value <= 2
  setup: {do: [move: stock to grid]}
  turn:
    do:
      - choose: {one: grid}
      - show: one to everyone
      - choose: {two: grid - one}
      - show: two to everyone
      - if: one.value == two.value
        then: [move: one + two to taken, set: next_player = player]
  game_over: not grid
"""


def test_face_down_cards_are_named_by_their_places_until_they_are_shown():
    table = table_for(steps=f"- show: 8R to player\n{TAKE_ONE}")
    # From the bottom up, seat 2 holds 9P 8R 2R 1Y 1B.
    assert table.legal_moves() == ["?1", "8R", "?2", "?3", "?4", "pass"]
    assert "1Y" in cards_in(play(table, "?3"), "hand", 1)


def test_a_refusal_does_not_say_whether_a_card_is_among_them():
    table, said = table_for(steps=TAKE_ONE), []
    for card in ("9P", "9B"):
        with pytest.raises(toolkit.IllegalMove) as refused:
            table.play(card)
        said.append(str(refused.value).replace(card, ""))
    assert said[0] == said[1]


@pytest.mark.parametrize("steps", [TAKE_ONE, TAKE_TWO])
def test_no_move_or_robot_depends_on_which_cards_they_are(steps):
    rules = scrap(HAND_VALUE, steps)
    check_many_games(rules)
    for seed in range(12):
        tables = [toolkit.Table(rules, seed=seed, deck=f"0B {second} 3Y") for second in ("10R", "0R")]
        assert tables[0].legal_moves() == tables[1].legal_moves()
        check_secrets(tables[0], 1, random.Random(seed), bots=("random", "casual", "thinker"))


def test_a_strategy_cannot_look_at_them():
    with pytest.raises(toolkit.RuleError, match="cannot see"):
        scrap(steps=TAKE_ONE, sections="strategies:\n  casual:\n    play: {card: card.value}")


def test_the_thinker_remembers_where_cards_lie():
    rules = load_with("my:memory", memory=MEMORY)
    check_one_game(rules, seed=1)
    table = toolkit.Table(rules, deck="0B 1B 2B 0Y 1Y 2Y 0P 1P 2P 0R 1R 2R")
    play(table, "?1", "?1", "?2")  # 2R and 1R, then 2P
    assert table.suggest("thinker") == "2R"
    games = many(rules, 10, ["thinker", "random"])
    assert sum(games.result(index).winners == (1,) for index in range(10)) >= 8


def test_a_card_on_the_forehead_is_seen_by_all_but_its_owner():
    game = """
    game: salute
    deck: dots
    players: [3]
    zones:
      forehead: {per: player, seen_by: others}
    rules:
      setup: {do: [deal: {count: 1, to: forehead}]}
      play: {do: [choose: {guess: 'numbers(0, 10)'}]}
      game_over: length == 1
    """
    table = toolkit.Table(load_with("my:salute", salute=game), deck="3B 5R 7Y")
    seen = [[zone["cards"] for zone in table.view(seat)["zones"] if zone["name"] == "forehead"] for seat in (1, 2)]
    assert seen == [[[None], ["5R"], ["7Y"]], [["3B"], [None], ["7Y"]]]
