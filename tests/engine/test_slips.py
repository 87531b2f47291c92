"""Robots that slip in a calculation."""

import pytest

import toolkit
from tests.support.commands import run
from tests.support.contract import check_many_games
from tests.support.refereeing import measured
from tests.support.tables import CLASSROOM_GAMES, load, load_with, many
from toolkit.engine.outcomes import as_floats
from toolkit.engine.table import story_events_of

SALUTE = CLASSROOM_GAMES / "salute.yaml"
GUESSES = 3 * 14  # in a game: three players, and 44 cards


@pytest.mark.parametrize(("rate", "share"), [("0", 0), ("1/10", 0.1), ("25%", 0.25), ("1", 1)])
def test_they_slip_at_the_stated_rate(rate, share):
    games = many(load(f"{SALUTE}+robots-slip={rate}"), 500, "casual")
    wrong = GUESSES - as_floats(games.scores).sum(axis=1)
    assert wrong.mean() / GUESSES == pytest.approx(share, abs=0.012 if 0 < share < 1 else 0)  # four standard errors
    assert not share or (measured(games, "fired-robots-slip") == wrong).all()


def test_a_slip_is_a_near_miss():
    rules = load_with("my:count+robots-slip=1", count=COUNT)
    assert set(as_floats(many(rules, 50, "casual").scores)[:, 0]) == {6, 8}


COUNT = """
game: count
deck: dots
rules:
  play: {do: [choose: {number: 'numbers(0, 10)'}, gain: number]}
  game_over: length == 1
strategies:
  casual:
    play: {number: -abs(number - 7)}
"""


def test_the_thinker_slips_but_a_hint_and_a_person_never_do():
    rules = load_with("my:count+robots-slip=1", count=COUNT.replace("gain: number", "gain: number - 5"))
    assert set(as_floats(many(rules, 3, "thinker").scores)[:, 0]) == {4}
    table = toolkit.Table(rules)
    assert (table.suggest("casual"), table.suggest("thinker")) == ("7", "10")
    table.play("10")
    assert table.result.scores[0] == 5


def test_slips_leave_the_cards_and_the_other_chances_alone():
    def sums(recipe):
        table = toolkit.Table(load(recipe), seed=3, bots="casual")
        return [told.values["value"] for told in story_events_of(table) if told.moment.kind == "told"]

    assert sums(f"{SALUTE}+robots-slip=1/2") == sums(str(SALUTE)) != []
    assert (many(load("scopa+robots-slip=0"), 50, "casual").rows == many(load("scopa"), 50, "casual").rows).all()
    check_many_games(load("scopa+robots-slip=1/2"), games=20)


@pytest.mark.parametrize(
    ("written", "code"), [("10", "bad-chance"), ("count(stock)", "not-fixed"), ("red", "wrong-type")]
)
def test_a_rate_must_be_a_fixed_chance(written, code):
    with pytest.raises(toolkit.RuleError) as refused:
        load_with("my:count", count=f"{COUNT}mistakes: {{slip: {written}}}")
    assert refused.value.code == code


def test_a_variant_changes_a_games_rate_but_two_cannot():
    game, other = f"{COUNT}mistakes: {{slip: 1}}", "variant: other\nmistakes: {slip: 1/2}"
    assert set(as_floats(many(load_with("my:count+robots-slip=0", count=game), 9, "casual").scores)[:, 0]) == {7}
    with pytest.raises(toolkit.RuleError, match="cannot go together"):
        load_with("my:count+robots-slip+my:other", count=game, other=other)


@pytest.mark.parametrize("command", ["simulate --games 5", "play"])
def test_results_say_so_where_they_name_the_robots(command):
    assert "casual (chance of a slip at each choice: 1/4)" in run(command, "scopa+robots-slip=1/4").stdout
    assert "chance of a slip" not in run(command, "scopa+robots-slip=1/4", "--bots", "random").stdout
