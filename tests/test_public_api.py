"""What programs may rely on. A line here may gain an optional argument; it may never lose or change one."""

import dataclasses
import inspect
import pickle
import re

import pytest

import toolkit

SIGNATURES = {
    "load": "(recipe, players=None)",
    "Table": "(rules, seed=1, deck=None, *, game=1, bots=None)",
    "Table.legal_moves": "(self)",
    "Table.view": "(self, seat)",
    "Table.play": "(self, move)",
    "Table.suggest": "(self, bot='casual')",
    "Table.copy": "(self)",
    "simulate": "(rules, games=10000, seed=1, bots='casual', workers=None, *, seconds=None, progress=None, stop=None)",
    "compare": "(rules, *others, games=10000, seed=1, bots='casual', workers=None, "
    "seconds=None, progress=None, stop=None)",
    "RuleError.render": "(self, lang='en')",
    "IllegalMove.render": "(self, lang='en')",
}


def test_the_public_names():
    released = ["IllegalMove", "RuleError", "RuleSet", "Table", "compare", "load", "simulate"]
    assert sorted(toolkit.__all__) == sorted([*released, "find", "practice"])
    assert all(getattr(toolkit, name).__name__ == name for name in toolkit.__all__)


@pytest.mark.parametrize(("path", "expected"), SIGNATURES.items())
def test_signatures(path, expected):
    found = toolkit
    for name in path.split("."):
        found = getattr(found, name)
    bare = [p.replace(annotation=p.empty) for p in inspect.signature(found).parameters.values()]
    assert str(inspect.Signature(bare)) == expected


def test_what_a_game_gives_back():
    rules = toolkit.load("whist+hand-size=5+hook", players=4)
    table = toolkit.Table(rules, seed=1, deck=["7Y", "0B"])
    assert (rules.recipe, rules.players) == ("whist+hand-size=5+hook", 4)
    assert set(table.view(1)) >= {"seat", "to_move", "legal_moves", "length", "players", "zones", "variables"}
    while table.result is None:
        table.play(table.legal_moves()[0])
    assert [field.name for field in dataclasses.fields(table.result)][:4] == ["outcome", "winners", "scores", "length"]
    assert (table.result.length, len(table.result.scores)) == (5, 4)


def test_errors_cross_between_processes():
    with pytest.raises(toolkit.RuleError) as raised:
        toolkit.load("dernier+skpi")
    assert re.search("skpi.*skip", str(pickle.loads(pickle.dumps(raised.value))))  # noqa: S301
