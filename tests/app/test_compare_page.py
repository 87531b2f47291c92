"""The corners of the Compare page that need no browser."""

import time

import pytest

from tests.support.pages import open_page
from toolkit import load, simulate
from toolkit.app.compare.running import Held
from toolkit.app.kit.jobs import Job


def test_a_misspelt_game_is_explained_and_nonsense_in_the_address_is_ignored(tmp_path):
    nonsense = dict.fromkeys(("view", "players", "measure", "robots", "pace", "lang"), "x")
    app = open_page(tmp_path, "compare", recipe="batalle", seed="-1", side="Z", **nonsense)
    assert "Did you mean “bataille”?" in app.error[0].value
    assert "Bataille" in app.get("plotly_chart")[0].proto.spec


def test_a_file_in_the_address_is_refused_and_can_be_unticked(tmp_path):
    app = open_page(tmp_path, "compare", recipe="bataille+rules.yaml")
    assert "cannot name a file" in app.error[0].value
    next(box for box in app.checkbox if box.label == "rules.yaml").uncheck().run()
    assert not [*app.error, *app.exception]
    assert app.get("plotly_chart")


@pytest.mark.parametrize(("unwatched", "goal"), [(True, 10_000), (False, 0)])
def test_games_go_on_after_the_teacher_looks_away_but_not_after_they_stop_them(unwatched, goal):
    held = Held("key", simulate(load("bataille+face-down=1"), 10), lambda _study: False)
    job = Job("key", while_watched=True, last_seen=time.monotonic() - 60)
    if not unwatched:
        job.stop.set()
    held.take(*held.play_on(1_000_000, progress=job.report, stop=job.stop))
    assert held.study.games < 1_000_000
    assert held.goal == goal
