import itertools
import random
from fractions import Fraction

import pytest

from tests.games.trick_games import check_against_referee, hand_seen, share_of_wins, value, with_hands
from tests.support.tables import PUPIL_RULES, cards_in, events, load, many, play
from toolkit import IllegalMove, RuleError, Table
from toolkit.engine.outcomes import WON


@pytest.mark.parametrize(
    ("recipe", "trick", "seat"),
    [
        ("tressette", "2B 8R", 1),
        ("tressette", "0B 1R", 2),
        ("tressette", "0B 0R", 1),
        ("tressette", "0B 2R 9B 1R", 2),
        ("tressette", "0R 0Y 0B 0P", 1),
        ("tressette", "0R 0Y 0B 1P", 4),
        ("tressette+lowest-wins", "5B 0B 2B 1R", 3),
        ("tressette+lowest-wins", "0B 10R", 2),
        ("tressette+plain-zero", "0B 1R", 1),
        ("tressette+plain-zero+lowest-wins", "5B 0B", 2),
    ],
)
def test_who_takes_the_trick(recipe, trick, seat):
    table = play(with_hands(recipe, *trick.split()), *trick.split())
    assert events(table, "round_won")[0][0] == table.to_move == seat


@pytest.mark.parametrize(
    ("recipe", "led", "hand", "legal"),
    [
        ("tressette", "2B", "5B 0R 8R", "0R 5B"),
        ("tressette", "2B", "0B 3Y 8R", "0B 3Y 8R"),
        ("tressette", "0B", "5B 3Y 8R", "3Y 5B 8R"),
        ("tressette+plain-zero", "2B", "5B 0R 8R", "5B"),
        ("tressette+plain-zero", "2B", "0B 3Y 8R", "0B"),
        ("tressette+plain-zero", "0B", "5B 3Y 8R", "5B"),
    ],
)
def test_what_may_be_played(recipe, led, hand, legal):
    assert sorted(play(with_hands(recipe, f"{led} 1P 2P", hand), led).legal_moves()) == legal.split()


def test_the_first_card_that_is_not_a_zero_must_be_followed():
    table = play(with_hands("tressette", "0B 1P", "2R 2P", "9B 1R", "3P 4P"), "0B", "2R")
    with pytest.raises(IllegalMove, match="Follow the colour led"):
        table.play("9B")
    assert table.legal_moves() == ["1R"]


def test_cards_drawn_are_shown():
    table = play(with_hands("tressette", "2B 3B", "5B 6B", then="8R 9Y"), "2B", "5B")
    assert hand_seen(table, 2, by=1)["cards"] == ["8R", None]
    assert hand_seen(table, 1, by=2)["cards"] == ["9Y", None]


@pytest.mark.parametrize(
    ("recipe", "answer", "blues"),
    [
        ("tressette", "8R", {"0B"}),
        ("tressette+plain-zero", "8R", set()),
        ("tressette", "0R", {"0B", *(f"{n}B" for n in range(3, 11))}),
        ("tressette+plain-zero", "0R", set()),
    ],
)
def test_what_a_failure_to_follow_gives_away(recipe, answer, blues):
    table = play(with_hands(recipe, "2B 1B 1P", "8R 0R 4Y", "2P 3P 4P", "5P 6P 7P"), "2B", answer)
    could_be = hand_seen(table, 2, by=1)["could_be"]
    assert {card for card in could_be if card.endswith("B")} == blues
    assert {"4Y", "9Y", "2P"} <= set(could_be)
    assert "9B" in hand_seen(table, 3, by=1)["could_be"]


@pytest.mark.parametrize("players", [2, 4])
def test_what_a_seat_knows_always_includes_the_truth(players):
    for seed in range(4):
        table, chance = Table(load("tressette", players), seed), random.Random(seed)
        while not table.result:
            table.play(chance.choice(table.legal_moves()))
            seen = hand_seen(table, 2, by=1)
            assert set(cards_in(table, "hand", 2)) <= {*seen["cards"], *seen["could_be"]}


def test_hidden_cards_change_no_view_and_no_choice():
    hands = ["2B 1B 10P", "8R 3R 4Y", "2P 3P 4P", "5P 6P 7P"]
    others = ["2B 1B 10P", "8R 0B 9P", "2P 9Y 9R", "5P 1Y 2Y"]
    one, other = (
        play(with_hands("tressette+thirds", *each, then="5Y 6Y 7Y 8Y"), "2B", "8R", "2P", "5P")
        for each in (hands, others)
    )
    assert (one.view(1), one.suggest()) == (other.view(1), other.suggest())


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize(
    ("variant", "totals"),
    [("", {44}), ("+eights", {4, 5}), ("+last-trick", {5, 6}), ("+thirds", {11}), ("+fraction", {9, 10})],
)
def test_the_totals(variant, totals, players):
    """Two players can take 22 cards each, and then nobody has the most; four cannot."""
    if players == 4 and variant in ("+eights", "+last-trick"):
        totals = {max(totals)}
    assert set(many(load(f"tressette{variant}", players), 500).scores[:, :2].sum(axis=1)) == totals


@pytest.mark.parametrize("players", [2, 4])
def test_nobody_ties_under_thirds(players):
    assert set(many(load("tressette+thirds", players), 2000).outcomes) == {WON}


def test_a_total_is_rounded_down():
    """Two 8s, the last trick and eight thirds make 5 2/3."""
    first, second = ["8B", "10B", "9B", "10Y", "9Y"], ["7B", "6B", "5B", "8Y", "7Y"]
    table = with_hands("tressette+thirds+round-limit=5", " ".join(first), " ".join(second))
    assert play(table, *itertools.chain(*zip(first, second, strict=True))).result.scores == (5, 0)


def test_a_deck_too_small_is_refused_with_the_numbers():
    with pytest.raises(RuleError, match=r"44 cards.* 40\b"):
        load("tressette+max-value=9", 4)
    with pytest.raises(RuleError, match=r"22 cards.* 20\b"):
        load("tressette+max-value=4", 2)


@pytest.mark.slow_except("-2", "+eights-4")
@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize(
    "more",
    [
        "",
        "+eights",
        "+last-trick+plain-zero",
        "+thirds+lowest-wins",
        "+fraction=4+plain-zero+lowest-wins",
        "+thirds+round-limit=7",
        "+last-trick+max-value=5+hand-size=4",
        "+max-value=0+hand-size=1",
    ],
)
def test_every_move_agrees_with_the_referee(more, players):
    check_against_referee(f"tressette{more}", players)


@pytest.mark.parametrize("seed", range(3))
def test_a_pupil_makes_a_five_worth_a_quarter(seed):
    table = Table(load(f"tressette+{PUPIL_RULES / 'tressette' / 'quarter-five.yaml'}"), seed, bots="random")
    piles = [cards_in(table, "taken", seat) for seat in (1, 2)]
    assert list(table.result.scores) == [sum(Fraction(1, 4) if value(c) == 5 else 1 for c in pile) for pile in piles]


@pytest.mark.parametrize(("recipe", "players"), [("tressette", 2), ("tressette+thirds", 4)])
def test_a_pupil_gives_two_more_points_for_the_last_trick(recipe, players):
    plain = Table(load(recipe, players), bots="random")
    table = Table(load(f"{recipe}+{PUPIL_RULES / 'tressette' / 'last-trick-bonus.yaml'}", players), bots="random")
    taker = events(table, "round_won")[-1][0]
    bonuses = [2 * (seat % 2 == taker % 2) for seat in range(1, players + 1)]
    assert [new - old for new, old in zip(table.result.scores, plain.result.scores, strict=True)] == bonuses


@pytest.mark.parametrize(("second", "thrown"), [("10B", "8R"), ("1B", "2R")])
def test_casual_throws_an_eight_only_to_its_partner(second, thrown):
    table = with_hands("tressette+eights", "5B 1P", f"{second} 2P", "3B 3P", "8R 2R")
    assert play(table, "5B", second, "3B").suggest() == thrown


@pytest.mark.parametrize(("recipe", "card"), [("tressette", "10B"), ("tressette+lowest-wins", "1R")])
def test_casual_leads_a_card_that_cannot_be_beaten(recipe, card):
    assert with_hands(recipe, "10B 1R 5Y", "2P 3P 4P").suggest() == card


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("more", ["", "+eights", "+thirds", "+thirds+lowest-wins"])
def test_casual_beats_random(more, players):
    assert share_of_wins(load(f"tressette{more}", players)) > 0.72
