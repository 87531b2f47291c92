from streamlit.testing.v1 import AppTest

from tests.support.lessons import lesson_text
from tests.support.slow import save


def test_the_projector_keeps_its_buttons_once_the_robots_are_stopped(tmp_path, home):
    step = f"recipes: [dernier, '{save(home, 'far-end')}']\nbots: thinker\nshow: {{comparison: {{measures: [length]}}}}"
    (home / "lessons").mkdir()
    (home / "lessons" / "trial.yaml").write_text(lesson_text(step))
    (script := tmp_path / "page.py").write_text("from toolkit.app.kit import shell\nshell.run('projector')\n")
    app = AppTest.from_file(str(script), default_timeout=120)
    app.query_params.update({"lang": "en", "lesson": "my:trial", "shown": "1"})
    app.session_state["kit-stopped"] = True
    assert not app.run().exception
    assert {"Start the robots again", "Previous"} <= {button.label for button in app.button}
