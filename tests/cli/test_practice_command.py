"""`cardlab practice`, and `--pace`."""

import pytest

import toolkit
from tests.support.commands import answer, run


def test_its_json_is_that_of_the_function():
    measured = toolkit.practice(toolkit.load("bataille+products"), games=50, seed=3)
    assert answer("practice bataille+products --games 50 --seed 3") == measured.to_dict()


def test_two_recipes_get_a_sentence_and_their_tables():
    said = run("practice bataille+products bataille+products+cards=6..9 --games 300").stdout
    assert "times as often" in said
    assert "B · Never met in 300 games: those with 0 to 5 or 10" in said
    assert "Minutes are an assumption" in said
    assert "two recipes" in run("practice bataille bataille bataille", status=2).stderr


def test_the_pace_is_seconds_or_a_timed_game():
    def minutes(pace):
        return answer("simulate bataille --games 50 --pace", pace)["measures"]["minutes"]["mean"]

    assert minutes("4,5") == pytest.approx(1.5 * minutes("3"))
    assert minutes("12min") == pytest.approx(12, rel=0.01)
    assert minutes("12min/30") == pytest.approx(2 * minutes("12min/60"), rel=0.01)
    assert "12min/30" in run("simulate bataille --pace nan", status=2).stderr


@pytest.mark.parametrize(
    "line", ["compare bataille bataille+sums", "sweep bataille face-down=1,2", "grid bataille sums face-down=2"]
)
def test_every_study_takes_the_pace(line):
    def minutes(pace):
        found = answer(f"{line} --games 20 --pace {pace}")
        return (found.get("baseline") or found["points"][0])["measures"]["minutes"]["mean"]

    assert minutes(6) == pytest.approx(3 * minutes(2))
