import itertools

import pytest

from tests.games.trick_games import check_against_referee, hand_seen, share_of_wins, with_hands
from tests.support.tables import PUPIL_RULES, cards_in, dealt, events, load, load_with, many, play
from toolkit import RuleError, Table
from toolkit.words.sheet import rule_sheet

YELLOW_WINS = PUPIL_RULES / "briscola" / "yellow-wins.yaml"


def taker(recipe, trick, then=""):
    table = play(with_hands(recipe, *trick.split(), then=then), *trick.split())
    return events(table, "round_won")[0][0]


@pytest.mark.parametrize(
    ("recipe", "trick", "turned_up", "seat"),
    [
        ("briscola", "5Y 8B 7Y 2Y", "", 3),
        ("briscola", "0Y 10B", "", 1),
        ("briscola+trump", "8B 9B 2P 5P", "1P", 4),
        ("briscola+trump", "10B 0P", "1P", 2),
        ("briscola+trump", "3B 10R 4B", "0P", 3),
        ("briscola+lowest-wins", "5Y 1B 7Y 2Y", "", 4),
        ("briscola+lowest-wins", "1Y 0Y", "", 2),
        ("briscola+lowest-wins+trump", "8B 1B 2P 5P", "1P", 3),
        (f"briscola+{YELLOW_WINS}", "10B 1Y 9B 0Y", "", 2),
        (f"briscola+{YELLOW_WINS}", "3B 10R 4B 9P", "", 3),
        (f"briscola+trump+{YELLOW_WINS}", "10B 10P 0Y 9B", "1P", 3),
        (f"briscola+trump+{YELLOW_WINS}", "10B 2P 3R 9B", "1P", 2),
    ],
)
def test_who_takes_the_trick(recipe, trick, turned_up, seat):
    assert taker(recipe, trick, turned_up) == seat


@pytest.mark.parametrize("leader", [1, 2, 3, 4])
def test_a_high_card_of_another_colour_takes_nothing_whoever_leads(leader):
    first = ["1Y", "2Y", "3Y", "4Y"]
    first[leader - 1] = "9Y"
    second = ["1B", "10R", "10P", "10Y"]
    hands = [f"{first[seat]} {second[(seat + 1 - leader) % 4]}" for seat in range(4)]
    table = play(with_hands("briscola", *hands), *first, *second)
    assert [seat for seat, _ in events(table, "round_won")] == [leader, leader]


def test_the_taker_draws_first_and_leads():
    table = play(with_hands("briscola", "1Y", "5Y", "2Y", then="7R 8R 9R"), "1Y", "5Y", "2Y")
    assert events(table, "card_drawn") == [(2, ["7R"]), (3, ["8R"]), (1, ["9R"])]
    assert table.to_move == 2
    assert hand_seen(table, 2, by=1)["cards"] == [None]


def test_nobody_has_to_follow_and_nobody_learns_anything_from_it():
    table = play(with_hands("briscola", "1Y 2Y", "5Y 3B"), "1Y")
    assert sorted(table.legal_moves()) == ["3B", "5Y"]
    assert {"5Y", "9Y"} <= set(hand_seen(play(table, "3B"), 2, by=1)["could_be"])


@pytest.mark.parametrize(
    ("highest", "players", "aside"),
    [(10, 3, ["0B", "0P"]), (9, 3, ["0B"]), (8, 3, []), (4, 3, ["0B", "0P"]), (10, 2, []), (10, 4, [])],
)
def test_the_lowest_cards_are_set_aside_until_the_deck_divides(highest, players, aside):
    table = Table(load(f"briscola+max-value={highest}", players), bots="random")
    assert cards_in(table, "aside") == aside
    assert sum(table.result.scores) == table.result.length * players == 4 * (highest + 1) - len(aside)
    sheet = " ".join(sentence.text.render("en") for sentence in rule_sheet(table.rules).sentences)
    assert ("blue 0" in sheet, "purple 0" in sheet) == ("0B" in aside, "0P" in aside)


def test_the_card_turned_up_is_drawn_last_and_everyone_knows_who_has_it():
    table = Table(load("briscola+trump+max-value=1"), deck=dealt("1B 0B 0Y", "0R 1Y 1R", then="1P 0P"))
    assert cards_in(table, "turned_up") == ["1P"]
    play(table, "1B", "0R")
    assert events(table, "card_drawn") == [(1, ["0P"]), (2, ["1P"])]
    assert "1P" in hand_seen(table, 2, by=1)["cards"]
    assert events(play(table, "0Y", "1P"), "round_won")[1][0] == 2


@pytest.mark.parametrize(
    ("recipe", "players", "needed", "held"),
    [("briscola+max-value=0", 2, 6, 4), ("briscola+max-value=1", 3, 9, 8), ("briscola+trump+max-value=2", 4, 13, 12)],
)
def test_a_deck_too_small_is_refused_with_the_numbers(recipe, players, needed, held):
    with pytest.raises(RuleError, match=rf"{needed} cards.* {held}\b"):
        load(recipe, players)


def test_the_cards_set_aside_cannot_be_turned_up():
    assert Table(load("briscola+max-value=3+hand-size=5", 3), bots="random").result.length == 5
    with pytest.raises(RuleError, match=r"17 cards.* 16\b"):
        load("briscola+trump+max-value=3+hand-size=5", 3)


def test_teams_are_for_four():
    assert (load("briscola+teams").players, load("briscola+teams").teams, load("briscola", 4).teams) == (4, 2, 4)
    with pytest.raises(RuleError, match="teams"):
        load("briscola+teams", 2)


@pytest.mark.parametrize(("more", "players"), [("", 2), ("+trump", 3), ("+lowest-wins", 4), ("+teams", 4)])
def test_there_are_180_points(more, players):
    rules = load(f"briscola+card-points{more}", players)
    assert set(many(rules, 300).scores[:, : rules.teams].sum(axis=1)) == {180}


@pytest.mark.parametrize(
    ("recipe", "players"),
    [
        *itertools.product(["briscola", "briscola+trump+card-points", "briscola+trump+lowest-wins"], [2, 3, 4]),
        ("briscola+teams+trump+card-points", 4),
        ("briscola+teams+max-value=2", 4),
        ("briscola+trump+max-value=6", 3),
        ("briscola+trump+max-value=2", 3),
        ("briscola+card-points+round-limit=5", 2),
    ],
)
def test_every_move_agrees_with_the_referee(recipe, players):
    check_against_referee(recipe, players)


def test_hidden_cards_change_no_view_and_no_choice():
    one = with_hands("briscola+trump+card-points", "9B 2P 4R", "1Y 2Y 3Y", then="5P 7R")
    other = with_hands("briscola+trump+card-points", "9B 2P 4R", "10B 10P 7R", then="5P 1Y")
    assert (one.view(1), one.suggest()) == (other.view(1), other.suggest())


def test_a_house_rule_that_bars_the_only_card_is_reported():
    rules = load_with("briscola+hand-size=1+my:bar", bar="variant: bar\nforbid:\n  may_play: card.value == 9")
    assert Table(rules, deck=["9B"]).result.outcome == "stuck"


@pytest.mark.parametrize(
    ("recipe", "led", "hand", "card"),
    [
        ("briscola", "5B", "6B 10B 1R", "6B"),
        ("briscola+lowest-wins", "5B", "4B 0B 9R", "4B"),
        ("briscola+trump+card-points", "10B", "2P 9P 1R", "2P"),
        ("briscola+trump+card-points", "2B", "2P 9R 1R", "1R"),
    ],
)
def test_casual_wins_cheaply_and_keeps_trumps_for_tricks_worth_taking(recipe, led, hand, card):
    assert play(with_hands(recipe, f"{led} 1Y 2Y", hand, then="5P"), led).suggest() == card


@pytest.mark.parametrize(
    ("recipe", "players", "least"),
    [
        ("briscola", 2, 0.8),
        ("briscola+trump+card-points", 2, 0.8),
        ("briscola+trump+card-points+lowest-wins", 2, 0.75),
        ("briscola+trump", 3, 0.6),
        ("briscola+trump+card-points", 4, 0.4),
        ("briscola+trump+card-points+teams", 4, 0.75),
    ],
)
def test_casual_beats_random(recipe, players, least):
    assert share_of_wins(load(recipe, players)) > least
