import itertools
import random

import pytest

from tests.games.trick_games import COLOURS, check_against_referee, hand_seen, share_of_wins, variable, with_hands
from tests.support.tables import cards_in, dealt, events, load, load_with, many, play
from toolkit import IllegalMove, RuleError, Table

# With purple trumps, seat 1 takes the first two tricks and seat 2 the third.
HANDS = ["10B 9B 1Y", "1B 2B 9Y", "3B 4B 2Y", "5B 6B 3Y"]
TRICKS = ["10B", "1B", "3B", "5B", "9B", "2B", "4B", "6B", "1Y", "9Y", "2Y", "3Y"]


def measures(rules, games, bots):
    return dict(zip((tally.id for tally in rules.metadata.tallies), many(rules, games, bots).tallies.T, strict=True))


@pytest.mark.parametrize(("bids", "scores"), [("0 1 0 3", (-10, 15, 10, -15)), ("3 0 1 0", (-5, -5, -5, 10))])
def test_scoring(bids, scores):
    assert play(with_hands("whist", *HANDS, then="1P"), *bids.split(), *TRICKS).result.scores == scores


def test_three_tricks_bid_and_taken_score_25():
    table = with_hands("whist", "10B 9B 10Y", *HANDS[1:], then="1P")
    play(table, "3", "0", "0", "0", *(card.replace("1Y", "10Y") for card in TRICKS))
    assert table.result.scores == (25, 10, 10, 10)


@pytest.mark.parametrize(
    ("recipe", "bids", "legal"),
    [
        ("whist+hook", "1 0 0", "0 2"),
        ("whist+hook", "2 1 0", "0 1 2"),
        ("whist+hook", "2 0 0", "1 2"),
        ("whist+hook", "1 0", "0 1 2"),
        ("whist", "1 0 0", "0 1 2"),
    ],
)
def test_the_hook_binds_only_the_last_bidder(recipe, bids, legal):
    assert play(Table(load(f"{recipe}+hand-size=2")), *bids.split()).legal_moves() == legal.split()


def test_a_hooked_bid_is_refused_with_the_rule():
    with pytest.raises(IllegalMove, match="The last bidder may not"):
        play(Table(load("whist+hook+hand-size=2")), "1", "0", "0", "1")


def test_a_zero_turned_up_gives_its_printed_colour():
    table = play(with_hands("whist", "10B", "1P", "1R", then="0P"), "0", "0", "0")
    assert variable(table, "trump_colour") == "purple"
    assert events(play(table, "10B", "1P", "1R"), "round_won")[0][0] == 2


@pytest.mark.parametrize("players", [3, 4])
def test_with_eleven_cards_the_first_player_chooses_the_trump(players):
    table = Table(load("whist+hand-size=11", players))
    assert (table.to_move, sorted(table.legal_moves())) == (1, sorted(COLOURS.values()))
    assert cards_in(table, "turned_up") == []
    assert (play(table, "red").to_move, len(table.legal_moves())) == (1, 12)


@pytest.mark.parametrize(("players", "deals", "tricks"), [(4, 14, 99), (3, 13, 88)])
def test_the_series(players, deals, tricks):
    table = Table(load("whist", players), bots="random")
    assert (len(events(table, "deal_ended")), table.result.length) == (deals, tricks)
    assert [seat for seat, _ in events(table, "deal_started")] == [deal % players + 1 for deal in range(deals)]


def test_other_robots_get_the_same_deals():
    one, other = (Table(load("whist"), bots=bots) for bots in ("random", "casual"))
    assert events(one, "card_turned_up")[:10] == events(other, "card_turned_up")[:10]
    assert len({cards[0] for _, cards in events(one, "card_turned_up")}) > 5


def test_a_deal_stopped_half_way_scores_nothing():
    """The first two deals have three tricks in all."""
    whole, cut = (Table(load(f"whist+round-limit={limit}"), bots="casual") for limit in (3, 5))
    assert (cut.result.length, cut.result.scores) == (5, whole.result.scores)
    assert any(whole.result.scores)
    assert len(events(whole, "deal_started")) == 2


@pytest.mark.parametrize(
    ("recipe", "players", "needed", "held"),
    [
        ("whist+max-value=9", 4, 44, 40),
        ("whist+max-value=7", 3, 33, 32),
        ("whist+max-value=9+hand-size=10", 4, 41, 40),
        ("whist+max-value=9+hand-size=11", 4, 44, 40),
    ],
)
def test_a_deck_too_small_is_refused_with_the_numbers(recipe, players, needed, held):
    with pytest.raises(RuleError, match=rf"{needed} cards.* {held}\b"):
        load(recipe, players)


@pytest.mark.parametrize("size", [0, 12])
def test_a_deal_has_one_to_eleven_cards(size):
    with pytest.raises(RuleError, match="11"):
        load(f"whist+hand-size={size}")


def test_a_failure_to_follow_tells_the_others():
    table = play(with_hands("whist", "5B 1Y", "6R 2Y", "7B 3Y", then="1P"), "0", "0", "0", "5B", "6R")
    could_be = hand_seen(table, 2, by=3)["could_be"]
    assert [card for card in could_be if card.endswith("B")] == ["0B"]
    assert "1P" not in could_be


def test_hidden_cards_change_no_view_and_no_bid():
    one = with_hands("whist", *HANDS, then="1P")
    other = with_hands("whist", HANDS[0], "10P 9P 8P", "7P 6P 5P", "0B 0Y 0R", then="1P")
    assert (one.view(1), one.suggest()) == (other.view(1), other.suggest())


def test_a_class_can_give_the_cards_points():
    nines = "variant: nines\nexcept:\n  points: {if: card.value == 9, is: 2}"
    table = Table(load_with("whist+hand-size=3+my:nines", nines=nines), deck=dealt(*HANDS, then="1P"))
    assert play(table, "2", "1", "0", "0", *TRICKS).result.scores == (22, 17, 10, 10)


def test_the_measures_of_a_deal_of_one_card():
    """A wrong bid is then wrong by one, and under the hook someone always misses."""
    taken = measures(load("whist+hand-size=1+hook"), 200, "random")
    assert set(taken["exact-bids"] + taken["tricks-off"]) == {4}
    assert set(taken["all-exact"]) == {0}
    assert set(measures(load("whist+hand-size=1"), 200, "random")["all-exact"]) == {0, 1}


@pytest.mark.slow_except("whist-3")
@pytest.mark.parametrize(
    ("recipe", "players"),
    [
        *itertools.product(["whist", "whist+hook+lowest-wins", "whist+plain-zero+round-limit=12"], [3, 4]),
        *itertools.product(["whist+hand-size=11+hook", "whist+hand-size=3+max-value=3"], [3, 4]),
        ("whist+max-value=8+plain-zero", 3),
        ("whist+max-value=0+hand-size=1", 3),
    ],
)
def test_every_move_agrees_with_the_referee(recipe, players):
    check_against_referee(recipe, players, games=3)


@pytest.mark.parametrize(("players", "size"), [(4, 1), (4, 2), (4, 5), (4, 10), (3, 7), (3, 10)])
def test_every_move_agrees_with_open_spiel(players, size):
    """Its last bidder is always hooked. It scores a point a trick, and 10 for an exact bid."""
    pyspiel = pytest.importorskip("pyspiel")
    game = pyspiel.load_game(f"oh_hell(players={players},num_suits=4,num_cards_per_suit=11,num_tricks_fixed={size})")
    rules = load(f"whist+hand-size={size}+plain-zero+hook", players)
    moves = [f"{rank}{suit}" for rank in range(11) for suit in COLOURS] + [str(bid) for bid in range(size + 1)]
    for seed in range(15):
        chance, state = random.Random(seed), game.new_initial_state()
        deck = chance.sample(range(44), size * players + 1)
        for action in (size, players - 1, *deck):  # the number of tricks, the dealer, then the cards
            state.apply_action(action)
        table, bids = Table(rules, deck=[moves[card] for card in deck]), []
        while not state.is_terminal():
            assert table.to_move == state.current_player() + 1
            assert sorted(table.legal_moves()) == sorted(moves[action] for action in state.legal_actions())
            action = chance.choice(state.legal_actions())
            bids += [action - 44] if action >= 44 else []
            state.apply_action(action)
            table.play(moves[action])
        tricks = variable(table, "tricks_taken")
        assert table.result.length == size
        assert state.returns() == [made + 10 * (made == bid) for made, bid in zip(tricks, bids, strict=True)]


@pytest.mark.parametrize(
    ("recipe", "hand", "bid"),
    [
        ("whist", "10P 9P 8P", "3"),
        ("whist", "1B 2Y 3R", "0"),
        ("whist+lowest-wins", "1B 1Y 2R", "2"),
        ("whist+lowest-wins", "10B 9Y 0R", "0"),
    ],
)
def test_casual_bids_on_its_hand(recipe, hand, bid):
    assert with_hands(recipe, hand, "4B 5B 6B", "4Y 5Y 6Y", "4R 5R 6R", then="1P").suggest() == bid


@pytest.mark.parametrize(("bid", "card"), [("1", "9B"), ("0", "4B")])
def test_casual_plays_for_its_bid(bid, card):
    table = with_hands("whist", "5B 1Y 2Y", "9B 4B 1B", "1R 2R 3R", then="1P")
    assert play(table, "0", bid, "0", "5B").suggest() == card


@pytest.mark.parametrize(
    ("recipe", "players", "least"),
    [("whist", 4, 0.9), ("whist+hook+lowest-wins", 3, 0.9), ("whist+hand-size=5", 4, 0.45)],
)
def test_casual_beats_random(recipe, players, least):
    assert share_of_wins(load(recipe, players), games=600) > least
