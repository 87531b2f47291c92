"""Games that nobody wins, and games that only one player loses."""

import io
from fractions import Fraction

import openpyxl
import pytest

import toolkit
from tests.support.rows import rows_of
from tests.support.tables import load, load_with
from toolkit.lessons.in_class.predictions import winners
from toolkit.lessons.in_class.results import NOBODY, WINNER, robot_games
from toolkit.render.story import story
from toolkit.study.skill import luck_or_skill
from toolkit.study.spreadsheet import workbook

KEEP_ONE = """
    game: keep-one
    deck: dots
    players: [{players}]
    zones:
      hand: {{per: player, seen_by: owner}}
      kept: {{per: player, seen_by: owner}}
    rules:
      setup: {{do: [deal: {{to: hand, count: {hand}}}]}}
      keep: {{do: [choose: {{card: hand, then: [move: card to kept]}}]}}
      play: {{do: [keep: {{who: players}}]}}
      game_over: length >= 1
      value_kept: {{score: sum(card.value for card in kept)}}
      winners: {winners}
"""
A_TEN_WINS = "(player for player in players if player.score == 10)"
LOWEST_LOSES = "everyone - first(with_lowest(player.score for player in players))"


def keep_one(players, winning, hand=1):
    return load_with("my:keep", keep=KEEP_ONE.format(players=players, winners=winning, hand=hand))


def test_a_game_that_nobody_wins_is_lost_and_not_tied():
    rules = keep_one(1, "nobody")
    simulation = toolkit.simulate(rules, games=50)
    assert {name: count for name, count in simulation.to_dict()["outcomes"].items() if count} == {"lost": 50}
    assert {(row["outcome"], row["winners"]) for row in rows_of(simulation)} == {("lost", "")}
    assert simulation.to_dict()["measures"]["length"]["mean"] == 1
    said = " ".join(map(str, simulation.observations))
    assert ("nobody wins" in said, "tie" in said, "lead" in said) == (True, False, False)
    table = simulation.table(1)
    assert (table.result.outcome, story(table)[-1].text.render("en")) == ("lost", "Nobody wins.")


def test_a_patience_is_won_as_often_as_its_card_comes():
    outcomes = toolkit.simulate(keep_one(1, A_TEN_WINS), games=4400).outcomes
    assert (outcomes["won"], outcomes["tied"]) == (pytest.approx(400, abs=60), 0)  # 4 tens in 44 cards
    assert outcomes["lost"] == 4400 - outcomes["won"]


def test_a_class_can_say_that_nobody_won():
    rules = keep_one(2, A_TEN_WINS)
    simulation = toolkit.simulate(rules, games=100)
    assert [str(name) for name in winners([rules]).values()] == ["Seat 1", "Seat 2", "Tie", "Nobody"]
    assert [game == NOBODY for game in robot_games(simulation, WINNER, 100)] == [
        not row["winners"] for row in rows_of(simulation)
    ]


def test_players_who_win_together_do_not_tie():
    together = "(player for player in players if any(other.score == 10 for other in players))"
    simulation = toolkit.simulate(keep_one(2, together), games=200)
    assert str(simulation.measures["ties"].title) == "Games with several winners"
    assert str(simulation.measures["wins-1"].title) == "Seat 1 alone wins"


def test_a_game_with_one_loser_says_who_loses():
    simulation = toolkit.simulate(keep_one(4, LOWEST_LOSES), games=200)
    rows = rows_of(simulation)
    losses = [sum(str(seat) not in row["winners"] for row in rows) for seat in (1, 2, 3, 4)]
    assert [simulation.count(measure) for measure in simulation.other_outcomes.values()] == losses
    assert "tie" not in " ".join(map(str, simulation.observations))
    (loser,) = set("1234") - set(rows[0]["winners"])
    assert story(simulation.table(1))[-1].text.render("en") == f"Seat {loser} loses, and the others share the win."
    changed = toolkit.compare(keep_one(4, "first(everyone)"), simulation.rules, games=200).others[0]
    assert ("is the only loser more often" in str(changed.summary), "wins less" in str(changed.summary)) == (
        True,
        False,
    )
    assert not toolkit.simulate(load("scopa", 3), games=200).has_one_loser


@pytest.mark.slow_except("1-nobody-1-no-winner")
@pytest.mark.parametrize(
    ("players", "winners", "hand", "verdict"),
    [
        (1, "nobody", 1, "no-winner"),
        (1, "nobody", 3, "no-winner"),
        (1, "everyone", 3, "no-loser"),
        (2, "everyone", 3, "no-loser"),
        (1, A_TEN_WINS, 1, "pure-luck"),
        (4, LOWEST_LOSES, 6, "skill"),
    ],
)
def test_luck_asks_for_no_games_that_cannot_help(players, winners, hand, verdict):
    found = luck_or_skill(keep_one(players, winners, hand))
    assert found.verdict == verdict
    assert "More games" not in str(found.summary)


def test_luck_cannot_be_told_where_no_game_ends():
    found = luck_or_skill(keep_one(2, "in_seat(1 / (length - 1))", 3), games=40)
    assert (found.verdict, "More games" in str(found.summary)) == ("no-end", False)


def test_the_workbook_holds_numbers_and_text_that_no_excel_can_misread():
    raw = "variant: raw\nneeds: [thirds]\nreplace: {final_score: total}\nmeasures: {odd: {title: '=1+1', add: 1}}"
    simulation = toolkit.simulate(load_with("tressette+thirds+my:raw", 4, raw=raw), games=60)
    heading, *cells = openpyxl.load_workbook(io.BytesIO(workbook(simulation, "fr"))).active.iter_rows()
    assert [cell.value for cell in heading[:2]] == ["Numéro de la partie", "Résultat"]
    assert ("=1+1", "s") in [(cell.value, cell.data_type) for cell in heading]
    for row, (game, _outcome, seats, length, score, *_rest) in zip(rows_of(simulation), cells, strict=True):
        assert (game.value, seats.value, length.value) == (int(row["game"]), row["winners"], int(row["length"]))
        assert score.value == pytest.approx(float(Fraction(row["score_1"])))
        assert score.number_format == ("?/?" if "/" in row["score_1"] else "General")
