"""The corners of the Compare page that need no browser."""

import threading

from tests.support.pages import open_page
from toolkit import load, simulate
from toolkit.app.compare.studies import StudyState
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


def test_games_played_while_the_teacher_looked_away_are_kept():
    held = StudyState("key", simulate(load("bataille+face-down=1"), 10), lambda _study: False)
    held.play_on(50, progress=Job("key").report, stop=threading.Event())
    assert (held.study.games, held.goal) == (10, 10_000)
    stopped = threading.Event()
    stopped.set()
    held.take(held.play_on(1_000_000, progress=Job("key").report, stop=stopped))
    assert (held.study.games, held.goal) == (50, 0)
