import pytest

from tests.support.refereeing import casual_share
from tests.support.tables import cards_in, dealt, events, load, load_with, many, play
from toolkit import Table
from toolkit.engine.outcomes import TIED, as_floats


def start(*hands, then=""):
    return Table(load(f"tens-go-fish+hand-size={len(hands[0].split())}", len(hands)), deck=dealt(*hands, then=then))


def held(table, zone, seat):
    return sorted(cards_in(table, zone, seat))


def test_pairs_that_are_dealt_are_laid_at_once():
    table = start("0B 10B 5B 1B", "5Y 5P 5R 2B")
    assert (held(table, "taken", 1), held(table, "hand", 1)) == (["0B", "10B"], ["1B", "5B"])
    assert len(held(table, "taken", 2)) == 2


def test_the_player_asked_gives_one_card_and_the_turn_ends():
    table = play(start("3B 1B", "7B 7Y", "7P 2B"), "3B")
    assert table.legal_moves() == ["2", "3"]
    table.play("2")
    assert [card[0] for card in held(table, "taken", 1)] == ["3", "7"]
    assert (held(table, "hand", 1), len(held(table, "hand", 2)), table.to_move) == (["1B"], 1, 2)


@pytest.mark.parametrize(("drawn", "hand", "taken"), [("4B", ["1B", "3B", "4B"], []), ("9B", ["3B"], ["1B", "9B"])])
def test_a_miss_draws_a_card_which_may_make_a_pair(drawn, hand, taken):
    table = play(start("3B 1B", "8B 8Y", "7P 2B", then=drawn), "3B", "2")
    assert (held(table, "hand", 1), held(table, "taken", 1), table.to_move) == (hand, taken, 2)


def test_a_player_with_no_card_or_nobody_to_ask_draws():
    table = start("3B 7B", "8B 1Y", then="4B")
    assert (held(table, "hand", 1), events(table, "cannot_play"), table.to_move) == (["4B"], [(1, [])], 2)
    table = start("8B 1Y", "3B 7B", then="4B 0B")
    assert (held(table, "hand", 1), table.to_move) == (["1Y", "4B", "8B"], 1)


@pytest.mark.parametrize("bots", ["random", "casual"])
@pytest.mark.parametrize(("highest", "seats"), [(10, 2), (10, 3), (10, 4), (5, 3)])
def test_every_card_ends_in_a_pair(highest, seats, bots):
    games = many(load(f"tens-go-fish+max-value={highest}", seats), 300, bots)
    assert games.outcomes.max() <= TIED
    assert set(as_floats(games.scores).sum(axis=1)) == {2 * (highest + 1)}


def test_it_ends_when_a_house_rule_bars_a_pair():
    rules = load_with("tens-go-fish+my:bar", bar="variant: bar\nforbid:\n  may_play: card.value == 5")
    assert set(as_floats(many(rules, 100).scores).sum(axis=1)) == {20}


def test_casual_remembers_a_card_that_was_shown():
    table = play(start("3B 1B", "8B 8Y", "7P 4B", then="0B 0Y"), "3B", "2", "8B", "1")
    assert table.suggest() == "7P"
    assert play(table, "7P").suggest() == "1"


@pytest.mark.slow_except("2")
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_casual_beats_random(seats):
    assert casual_share(load("tens-go-fish", seats)) > 1 / seats + 0.1
