"""Work in the background stops when it is told to, and when nobody waits for it."""

import threading

import pytest

import toolkit
from tests.support.slow import slow
from toolkit.app.kit.jobs import Job
from toolkit.engine.budget import Interrupted


def one_long_game(**_unused):
    return toolkit.Table(slow("far-end"), bots="thinker")


def test_work_that_takes_no_notice_of_stop_is_interrupted_in_its_game():
    job = Job("key")
    job.stop.set()
    job.run(one_long_game)
    assert isinstance(job.future.exception(), Interrupted)
    assert not job.abandoned


def test_work_stops_when_its_visitor_has_gone():
    job = Job("key", is_connected=lambda: False)
    job.run(one_long_game)
    assert isinstance(job.future.exception(), Interrupted)
    assert job.abandoned


def test_work_that_heeds_stop_hands_in_its_games():
    job = Job("key")

    def work(progress, stop: threading.Event):
        return toolkit.simulate(
            toolkit.load("dernier"), 10**6, progress=lambda done, _all: done and stop.set(), stop=stop
        )

    job.run(work)
    assert 0 < job.future.result().games < 10**6


def test_the_bar_shows_the_work_or_the_time_whichever_is_further():
    job = Job("key", seconds=10**6)
    job.report(1, 4)
    assert job.share_done == 0.25
    job.started -= 500_000
    assert job.share_done == pytest.approx(0.5, abs=0.01)
