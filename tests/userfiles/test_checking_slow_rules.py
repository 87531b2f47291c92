from tests.support.slow import text_of
from toolkit.rules.reading.document import read_text
from toolkit.userfiles.checking import check, playtest


def test_games_that_outlast_the_time_are_dropped_with_a_warning(monkeypatch):
    monkeypatch.setattr(playtest, "_EXTRA_SECONDS", 0.1)
    report = check(read_text(f"format: 1\n{text_of('busy')}", "busy.yaml"), seconds=0)
    assert report.ok
    assert [finding.code for finding in report.warnings if finding.code == "too-slow"] == ["too-slow"]
