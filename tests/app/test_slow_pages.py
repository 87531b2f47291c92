"""Compare, when one game takes minutes."""

from concurrent.futures import wait

import pytest

from tests.support.pages import open_page
from tests.support.slow import save
from toolkit.app.compare import skill, studies


@pytest.fixture
def slow_page(tmp_path, home, monkeypatch):
    monkeypatch.setattr(studies, "_FIRST_SECONDS", 0)
    opened = []

    def open_it(name="far-end", **address):
        recipes = ["dernier", save(home, name)]
        opened.append(open_page(tmp_path, "compare", recipe=recipes, robots="thinker", **address))
        return opened[-1]

    yield open_it
    for app in opened:
        for job in jobs_of(app):
            job.abandon()


def jobs_of(app):
    return list(app.session_state["kit-jobs"].values())


def settled(app):
    assert not wait([job.future for job in jobs_of(app)], 60).not_done
    assert not app.run().exception
    return app


def button(app, label):
    (found,) = (each for each in app.button if each.label == label)
    return found


def test_the_first_game_has_a_bar_and_a_stop_and_can_be_started_again(slow_page):
    app = slow_page()
    assert app.get("progress")
    button(app, "Stop here").click().run()
    assert "You stopped the robots" in settled(app).warning[0].value
    assert not app.get("plotly_chart")
    assert button(button(app, "Start the robots again").click().run(), "Stop here")


def test_out_of_time_the_page_says_so_and_what_to_do(slow_page, monkeypatch):
    monkeypatch.setattr(studies, "_MORE_SECONDS", 0.01)
    app = settled(slow_page())
    assert "did not finish a single game" in app.warning[0].value
    assert "Choose another robot" in app.warning[0].value
    assert button(app, "Give them more time")


def test_another_view_stops_the_games(slow_page):
    app = slow_page()
    (job,) = jobs_of(app)
    app.query_params["view"] = "rules"
    app.run()
    assert job.abandoned
    assert job.future.result(60).games == 0


@pytest.mark.parametrize("question", ["skill", "play"])
def test_the_thinkers_questions_claim_nothing_when_their_time_runs_out(slow_page, question, monkeypatch):
    monkeypatch.setattr(skill, "_SECONDS", 0.01)
    app = settled(slow_page("busy", view="explore", ask=question))
    assert "ran out of time" in app.warning[0].value


def test_luck_or_skill_offers_more_games_while_it_cannot_tell(tmp_path, monkeypatch):
    monkeypatch.setattr(skill, "_GAMES", 4)
    app = settled(open_page(tmp_path, "compare", recipe="dernier+hand-size=2", view="explore", ask="skill"))
    assert "Games played: 4" in [each.value.replace("\\", "") for each in app.caption]
    button(app, "Play more games").click().run()
    assert "Games played: 16" in [each.value.replace("\\", "") for each in settled(app).caption]
