from tests.support.slow import slow
from toolkit.render.printing import Look, example
from toolkit.render.printing.pack import Pack
from toolkit.render.printing.records import scores_parts


def test_sheets_do_without_a_game_that_is_too_slow(monkeypatch):
    monkeypatch.setattr(example, "_SECONDS", 0.05)
    rules = slow("busy")
    assert example.pictured_round(rules, Pack(rules, Look("en"))) is None
    assert [part["rows"][:2] for part in scores_parts(rules)] == [["1", "2"]]
