from collections import Counter

import pytest

from tests.games.trick_games import COLOURS, check_against_referee, hand_seen, share_of_wins, variable, with_hands
from tests.support.tables import events, load, many, play
from toolkit import RuleError, Table
from toolkit.words.sheet import rule_sheet


@pytest.mark.parametrize(
    ("more", "trick", "seat"),
    [
        ("", "1Y 10Y 2P 5P", 4),
        ("", "1Y 10Y 10B 10R", 2),
        ("", "1Y 0P 2Y 3B", 3),
        ("", "0P 1Y 0B 0R", 2),
        ("+plain-zero", "1Y 0P 2Y 3B", 2),
        ("+lowest-wins", "1Y 0P 2P 5P", 3),
    ],
)
def test_who_takes_the_trick_with_purple_trumps(more, trick, seat):
    table = play(with_hands(f"triomphe+chosen-trump{more}", *trick.split()), "purple", *trick.split())
    assert events(table, "round_won")[0][0] == seat


def test_only_a_player_who_cannot_follow_may_trump_and_need_not():
    table = play(with_hands("triomphe+chosen-trump", "1Y 1B", "2Y 2P", "3P 3B", "4B 5B"), "purple", "1Y")
    assert table.legal_moves() == ["2Y"]
    assert sorted(play(table, "2Y").legal_moves()) == ["3B", "3P"]


def test_each_colour_is_as_likely_to_be_the_trump():
    drawn = Counter(variable(Table(load("triomphe"), game=game), "trump_colour") for game in range(1, 401))
    assert set(drawn) == set(COLOURS.values())
    assert all(65 < times < 135 for times in drawn.values())


def test_the_holder_of_the_yellow_one_chooses_and_seat_one_still_leads():
    table = with_hands("triomphe+chosen-trump", "1B 2B 3B", "4B 5B 6B", "1Y 9R 8R", "7B 8B 9B")
    assert (table.to_move, sorted(table.legal_moves()), table.suggest()) == (3, sorted(COLOURS.values()), "red")
    assert "1Y" in hand_seen(table, 3, by=1)["cards"]
    play(table, "blue")
    assert (table.to_move, variable(table, "trump_colour")) == (1, "blue")


def test_the_trump_is_drawn_when_nobody_holds_the_yellow_one():
    table = with_hands("triomphe+chosen-trump", "1B", "2B", "3B", "4B")
    assert table.legal_moves() == ["1B"]
    assert variable(table, "trump_colour") in COLOURS.values()


@pytest.mark.parametrize(("recipe", "drawn"), [("triomphe", True), ("triomphe+chosen-trump", False)])
def test_the_sheet_gives_one_way_to_find_the_trump(recipe, drawn):
    sheet = " ".join(sentence.text.render("en") for sentence in rule_sheet(load(recipe)).sentences)
    assert ("at random" in sheet, "yellow 1" in sheet) == (drawn, not drawn)


def test_it_is_for_four():
    with pytest.raises(RuleError, match="Choose 4 players"):
        load("triomphe", 2)


def test_thirds_add_up_to_eleven():
    assert set(many(load("triomphe+thirds"), 500).scores[:, :2].sum(axis=1)) == {11}


@pytest.mark.parametrize(
    "more",
    [
        "",
        "+eights+plain-zero",
        "+chosen-trump+thirds",
        "+chosen-trump+fraction=5+lowest-wins",
        "+last-trick+round-limit=4",
        "+chosen-trump+max-value=6+hand-size=4",
        "+chosen-trump+max-value=0+hand-size=1",
    ],
)
def test_every_move_agrees_with_the_referee(more):
    check_against_referee(f"triomphe{more}", 4)


@pytest.mark.parametrize("more", ["", "+thirds+chosen-trump", "+eights+lowest-wins"])
def test_casual_beats_random(more):
    assert share_of_wins(load(f"triomphe{more}")) > 0.72
