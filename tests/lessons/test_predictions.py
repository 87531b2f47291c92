from toolkit import load
from toolkit.lessons.checking.claim_text import measure_in
from toolkit.lessons.in_class.predictions import deal_by_deal, winners


def test_every_deal_is_counted_once_even_if_a_game_did_not_end():
    counts = deal_by_deal(measure_in(load("bataille"), "length"), [5, 5, 5, None, 9, 2], [4, 5, 6, 3, 1, None])
    assert {str(name): count for name, count in counts} == {"Shorter": 2, "Longer": 1, "Equal": 1, "Never ended": 2}


def test_partners_win_as_a_team():
    assert [str(name) for name in winners([load("triomphe")]).values()] == ["Team 1", "Team 2", "Tie"]
