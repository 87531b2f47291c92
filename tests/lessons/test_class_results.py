from concurrent.futures import ThreadPoolExecutor

import pytest

from toolkit import load
from toolkit.core.errors import RuleError
from toolkit.lessons.checking.claim_text import measure_in
from toolkit.lessons.in_class import results
from toolkit.lessons.in_class.results import ClassResults
from toolkit.study.simulation import simulate


@pytest.fixture(scope="module")
def rules():
    return load("bataille+small-deck")


def test_results_are_kept_apart_by_lesson_recipe_and_measure(rules):
    for value in (12, None, 30):
        ClassResults("a").add(rules, "length", value)
    ClassResults("a").remove(rules, "length", list(ClassResults("a").games_by_id(rules, "length"))[-1])
    assert ClassResults("a").games(rules, "length") == [12, None]
    assert ClassResults("my:a").games(rules, "length") == []
    assert ClassResults("a").games(load("bataille"), "length") == []
    assert ClassResults("a").games(rules, "total-score") == []


def test_any_result_is_corrected_or_removed_once_however_often_it_is_asked(rules):
    kept = ClassResults("a")
    for id, value in (("x", 5), ("y", 5), ("z", 7), ("x", 5), ("y", 6)):
        kept.add(rules, "length", value, id)
    assert kept.games(rules, "length") == [5, 6, 7]
    for _tap in range(2):
        kept.remove(rules, "length", "x")
    assert kept.games(rules, "length") == [6, 7]


def test_results_stored_without_ids_open_whole_and_can_be_corrected(rules):
    kept = ClassResults("a")
    kept.path.parent.mkdir(parents=True)
    kept.path.write_text(
        '{"format": 1, "lesson": "a", "lists": {"length 2 bataille+small-deck": [4, null, 9], "h": [3]}}'
    )
    first = next(iter(kept.games_by_id(rules, "length")))
    for _tap in range(2):
        kept.remove(rules, "length", first)
    assert (kept.games(rules, "length"), kept.hands("h")) == ([None, 9], 3)


def test_two_windows_lose_no_result(rules):
    with ThreadPoolExecutor(4) as windows:
        list(windows.map(lambda value: ClassResults("a").add(rules, "length", value), range(20)))
    assert sorted(ClassResults("a").games(rules, "length")) == list(range(20))


def test_one_lesson_or_all_can_be_erased():
    for name in "abc":
        ClassResults(name).count_hands("longer", 7)
    ClassResults("a").erase()
    assert [ClassResults(name).hands("longer") for name in "abc"] == [0, 7, 7]
    results.erase_all()
    assert not any(ClassResults(name).exist() for name in "abc")


@pytest.mark.parametrize("content", ["", "[]", '{"format": 2, "lists": {}}', '{"format": 1, "lists": {"a": ["x"]}}'])
def test_a_damaged_file_is_reported_and_not_written_over(rules, content):
    kept = ClassResults("a")
    kept.add(rules, "length", 1)
    kept.path.write_text(content)
    with pytest.raises(RuleError, match="cannot be read"):
        kept.add(rules, "length", 2)
    assert kept.path.read_text() == content


@pytest.mark.parametrize(("typed", "value"), [("12", 12), (" 7/2", 3.5), ("2,5", 2.5), ("−3", -3)])
def test_a_score_is_read_as_a_class_writes_it(rules, typed, value):
    assert results.read_result(typed, measure_in(rules, "score-1")) == value


@pytest.mark.parametrize("typed", ["", "x", "1/0", "−3", "7/2", "99999999"])
def test_a_length_that_no_game_has_is_refused(rules, typed):
    with pytest.raises(RuleError):
        results.read_result(typed, measure_in(rules, "length"))


def test_robot_games_are_reported_as_a_table_would_report_them():
    simulation = simulate(load("bataille+small-deck+ordered-pickup"), 200)
    endings = [simulation.table(game).result for game in range(1, 61)]
    ended = [ending.outcome in ("won", "tied") for ending in endings]
    assert True in ended
    assert False in ended
    lengths = [ending.length if over else None for ending, over in zip(endings, ended, strict=True)]
    assert results.robot_games(simulation, "length", 60) == lengths
    for winner, ending, over in zip(results.robot_games(simulation, results.WINNER, 60), endings, ended, strict=True):
        one, two = ending.scores if over else (0, 0)
        assert winner == (None if not over else results.TIE if one == two else 1 if one > two else 2)
