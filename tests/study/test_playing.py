import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import toolkit
from tests.support.slow import slow
from tests.support.tables import load
from toolkit.engine.runner import Runner
from toolkit.study import api, pool
from toolkit.study.comparison import compare
from toolkit.study.good_play import good_play
from toolkit.study.skill import luck_or_skill


def timeless(simulation):
    return {**simulation.to_dict(), "seconds": None}, simulation.to_csv()


@pytest.mark.parametrize("recipe", ["dernier+skip", "bataille+ordered-pickup"])
def test_workers_change_nothing(recipe):
    one, *more = (timeless(toolkit.simulate(load(recipe), 700, workers=workers)) for workers in (1, 2, 500))
    assert more == [one, one]


def test_out_of_time_every_recipe_has_the_same_first_games():
    recipes = load("bataille+small-deck"), load("bataille+face-down=0")
    comparison = toolkit.compare(*recipes, games=5_000_000, seconds=0)
    assert 1 <= comparison.games < comparison.wanted == 5_000_000
    for rules, simulation in zip(recipes, comparison.simulations, strict=True):
        assert timeless(simulation) == timeless(toolkit.simulate(rules, comparison.games))


def test_extending_plays_only_the_new_games(monkeypatch):
    recipes = load("dernier"), load("dernier+skip")
    start, whole = toolkit.compare(*recipes, games=100), toolkit.compare(*recipes, games=400)
    played, begin = [], Runner.start

    def noting(runner, state, first, count):
        played.extend(range(first, first + count))
        return begin(runner, state, first, count)

    monkeypatch.setattr(Runner, "start", noting)
    extended = start.extended(400)
    assert sorted(played) == sorted(2 * list(range(101, 401)))
    assert extended.others[0].effects == whole.others[0].effects
    assert timeless(extended.first(100).baseline) == timeless(start.baseline)


def test_a_stop_keeps_the_games_so_far_and_they_can_be_added_to():
    stop, seen = threading.Event(), []

    def progress(done, wanted):
        seen.append((done, wanted, threading.current_thread()))
        if done >= 50:
            stop.set()

    simulation = toolkit.simulate(load("dernier"), 5_000_000, progress=progress, stop=stop)
    assert seen[-1] == (simulation.games, 5_000_000, threading.current_thread())
    assert 50 <= simulation.games < 5_000_000
    assert simulation.extended(simulation.games + 10).games == simulation.games + 10


def test_stopped_before_any_game_nothing_is_claimed():
    stop = threading.Event()
    stop.set()
    found = toolkit.compare(load("bataille"), load("bataille+sums"), stop=stop)
    assert (found.games, found.to_dict()["others"][0]["relation"], found.others[0].effects) == (0, "distinct", {})
    assert found.extended(100).others[0].relation == "distinct"


def test_an_exception_from_progress_ends_the_work():
    def interrupt(_done, _wanted):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        toolkit.simulate(load("whist"), 1_000_000, bots="thinker", progress=interrupt)
    assert toolkit.simulate(load("dernier"), 10).games == 10


@pytest.mark.slow
def test_short_studies_finish_while_long_ones_fill_the_pool():
    stop, rules = threading.Event(), load("dernier")
    with ThreadPoolExecutor(30) as callers:
        long = [callers.submit(toolkit.simulate, rules, 5_000_000, workers=99, stop=stop) for _ in range(2)]
        try:
            short = list(callers.map(lambda _: timeless(toolkit.simulate(rules, 20)), range(28), timeout=120))
            assert not any(study.done() for study in long)
        finally:
            stop.set()
    assert short == [timeless(toolkit.simulate(rules, 20))] * 28


@pytest.mark.parametrize(("name", "bot"), [("far-end", "thinker"), ("busy", "casual")])
def test_a_game_that_outlasts_the_time_is_dropped_whole(name, bot):
    found = compare(load("dernier"), slow(name), bots=bot, seconds=0)
    assert (found.games, found.mirrors, found.others[0].effects) == (0, (None,), {})


@pytest.mark.slow
def test_a_program_still_gets_one_game_from_too_short_a_time(monkeypatch):
    monkeypatch.setattr(api, "_FIRST_GAME_SECONDS", 600)
    found = toolkit.simulate(load("whist"), 50, bots="thinker", workers=1, seconds=0)
    assert (found.games, found.wanted) == (1, 50)


def test_the_thinkers_questions_keep_to_their_time():
    assert luck_or_skill(slow("far-end"), seconds=0).games == 0
    found = good_play(load("dernier"), slow("busy"), seconds=0.1)
    assert (found.positions, found.cut_short) == (0, True)
    assert "stopped before" in found.to_dict()["summary"]


def test_short_studies_finish_while_single_games_fill_the_pool():
    stop, begun, rules = threading.Event(), threading.Event(), slow("far-end")
    playing = {"bots": "thinker", "workers": pool.size(), "stop": stop, "progress": lambda *_done: begun.set()}
    with ThreadPoolExecutor(2) as callers:
        long = callers.submit(toolkit.simulate, rules, 100, **playing)
        try:
            assert begun.wait(60)
            assert callers.submit(toolkit.simulate, load("dernier"), 20).result(60).games == 20
        finally:
            stop.set()
    assert long.result().games == 0
