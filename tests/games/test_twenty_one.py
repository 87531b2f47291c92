import pytest

from tests.support.refereeing import casual_share, measured
from tests.support.tables import load, many, play
from toolkit import Table
from toolkit.engine.outcomes import as_floats


@pytest.mark.parametrize(
    ("variants", "deck", "moves", "scores", "winners"),
    [
        ("", "10B 9B 8B 10Y", "draw draw stop stop", (18, 19), (2,)),
        ("", "10B 9B 8B 10Y 3B", "draw draw draw stop stop", (21, 19), (1,)),
        ("", "10B 2B 8B 4B", "draw stop draw", (0, 2), (2,)),
        ("", "10B 0B 8B 4B", "draw stop draw", (0, 0), (2,)),
        ("", "7B 7Y", "stop stop", (7, 7), (1, 2)),
        ("+target=10", "6B 7B 5B 4B", "draw draw", (0, 0), (1, 2)),
        ("+target=5", "6B 1B 4B", "draw stop", (0, 5), (2,)),
        ("+max-value=0", "0B", "draw draw", (0, 0), (1, 2)),
        ("+round-limit=1", "1B 5B 9B", "draw", (10, 5), (1,)),
    ],
)
def test_nearest_without_going_over_wins(variants, deck, moves, scores, winners):
    result = play(Table(load(f"twenty-one{variants}"), deck=deck), *moves.split()).result
    assert (result.scores, result.winners, result.length) == (scores, winners, len(moves.split()))


def test_those_who_stopped_or_went_over_take_no_more_turns():
    table = play(Table(load("twenty-one+target=12", 4), deck="1B 9B 10B 2B 3B 8B"), "draw", "stop", "draw", "stop")
    assert (table.to_move, table.legal_moves()) == (1, ["draw", "stop"])
    assert play(table, "stop").result.scores == (4, 9, 0, 2)


def test_exact_hits_are_measured():
    games = many(load("twenty-one", 3), 200, "casual")
    assert list(measured(games, "exact-hits")) == list((as_floats(games.scores) == 21).sum(axis=1))


@pytest.mark.parametrize(("variants", "seats"), [("", 2), ("", 5), ("+target=10", 2), ("+target=50", 3)])
def test_casual_beats_random(variants, seats):
    assert casual_share(load(f"twenty-one{variants}", seats)) > 1 / seats + 0.15
