import pytest

from tests.support.tables import load, load_with
from toolkit.study.good_play import good_play
from toolkit.study.skill import luck_or_skill

# Each player keeps one of six cards, and the highest card kept wins.
KEEP_ONE = """
    game: keep-one
    deck: dots
    players: [2]
    zones:
      hand: {per: player, seen_by: owner}
      kept: {per: player, seen_by: owner}
    rules:
      setup: {do: [deal: {to: hand, count: 6}]}
      keep: {do: [choose: {card: hand, then: [move: card to kept]}]}
      play: {do: [keep: {who: players}]}
      game_over: length >= 1
      value_kept: {score: sum(card.value for card in kept)}
"""
LOW = "variant: low\nreplace:\n  winners: with_lowest(player.score for player in players)"
BLIND = "variant: blind\nreplace:\n  final_score: top(stock).value if player == first(everyone) else 5"


def keep_one(more=""):
    return load_with(f"my:keep{more}", keep=KEEP_ONE, low=LOW, blind=BLIND)


@pytest.mark.parametrize("recipe", ["bataille", "un-deux-trois+penalty-cards"])
def test_a_game_without_choices_is_pure_luck(recipe):
    found = luck_or_skill(load(recipe)).to_dict()
    assert found["verdict"] == "pure-luck"
    assert "pure luck" in found["summary"]


def test_keeping_the_best_of_six_cards_is_skill():
    found = luck_or_skill(keep_one(), games=300)
    # The best of six cards beats a seventh 6 times in 7, equal values being split.
    assert found.low < 6 / 7 < found.high
    assert (found.verdict, found.games, found.fair_share) == ("skill", 300, 0.5)


def test_choices_that_change_nothing_are_luck():
    found = luck_or_skill(keep_one("+my:blind"), games=100)
    assert (found.verdict, found.share) == ("luck", 0.5)


def test_good_play_turns_round_when_the_lowest_wins():
    found = good_play(keep_one(), keep_one("+my:low"), games=8)
    assert found.verdict == "changes"
    for turn in found.turns:
        values = [int(move[:-1]) for move in turn.tables[0].legal_moves()]
        assert [int(move[:-1]) for move in turn.moves] == [max(values), min(values)]
        assert turn.tables[1].to_move == turn.seat


def test_good_play_does_not_change_without_a_reason():
    found = good_play(keep_one(), keep_one(), games=4)
    assert (found.verdict, found.positions) == ("no-change-seen", 8)
    assert good_play(load("bataille"), load("bataille+sums"), games=2).verdict == "nothing-to-compare"
