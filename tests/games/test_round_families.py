"""The families for choosing at the same time and for a series of deals, in games that are not shipped."""

import toolkit
from tests.support.tables import cards_in, dealt, load_with, play
from toolkit.render.story import story
from toolkit.words.sheet import rule_sheet

# The highest card that nobody else chose scores its value. One hand is played.
ODD_ONE_OUT = """
game: odd-one-out
extends:
  - dealing: {hand_size: 2}
  - simultaneous
deck: dots
players: [3]
zones:
  discard: {seen_by: everyone}
remove: [refill]
rules:
  is_alone: not any(combine(rival.shown) == combine(shown) for rival in after(player))
  compare:
    text: The highest number that nobody else chose scores its value.
    do:
      - for_each:
          player: best(player for player in players if is_alone)
          do: [gain: combine(shown)]
      - for_each: {player: players, do: [move: shown to discard]}
"""

# Each player throws one card away, and is charged for the rest.
LEFTOVERS = """
game: leftovers
extends:
  - turns
  - series:
      deals: 2
      cards_each: 3
      deal_ends_if: count(discard) == player_count
      points_gained: -sum(card.value for card in hand)
deck: dots
players: [2]
zones:
  discard: {seen_by: everyone}
rules:
  turn:
    text: Throw one card away.
    do: [choose: {card: hand}, move: card to discard]
"""


def sentences(rules):
    return [each.text.render("en") for each in rule_sheet(rules).sentences]


def test_cards_chosen_at_the_same_time_stay_secret_until_all_have_chosen():
    rules = load_with("my:game", game=ODD_ONE_OUT)
    table = play(toolkit.Table(rules, deck=dealt("9B 2B", "9R 7R", "4Y 1Y")), "9B", "9R")
    assert cards_in(table, "chosen", 1) == ["9B"]
    told = [line.text.render("en") for line in story(table, 3)]
    assert told[-2:] == ["Seat 1 chooses in secret.", "Seat 2 chooses in secret."]
    play(table, "4Y", "2B", "7R", "1Y")
    assert list(table.result.scores) == [0, 7, 4]
    assert (
        "In each round, everyone chooses a card in secret, then the chosen cards are turned over at the same time."
        in sentences(rules)
    )


def test_a_series_deals_again_moves_the_first_player_on_and_adds_up_the_points():
    rules = load_with("my:game", game=LEFTOVERS)
    table = play(toolkit.Table(rules, deck=dealt("9B 2B 0B", "8R 4R 1R")), "9B", "8R")
    assert table.to_move == 2
    kept = {}
    for seat in (2, 1):
        thrown, *kept[seat] = cards_in(table, "hand", seat)
        table.play(thrown)
    assert [len(cards) for cards in kept.values()] == [2, 2]
    second = {seat: sum(int(card[:-1]) for card in cards) for seat, cards in kept.items()}
    assert list(table.result.scores) == [-2 - second[1], -5 - second[2]]
    assert "Deal 2: 3 cards each, and Seat 2 goes first." in [line.text.render("en") for line in story(table)]
    assert "Add up the points of all the deals." in sentences(rules)
    assert any(each.endswith("with each deal. Each player is dealt 3 cards.") for each in sentences(rules))
