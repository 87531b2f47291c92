"""The engine knows no game."""

import re
from pathlib import Path

import pytest

import toolkit
from tests.support.tables import load, many
from toolkit.compiler.language.builtins import BUILTINS
from toolkit.compiler.language.functions import FUNCTIONS
from toolkit.compiler.language.steps import STEPS
from toolkit.compiler.ruleset import load_recipe
from toolkit.core import paths
from toolkit.rules.definitions import definitions_in
from toolkit.rules.library import Library
from toolkit.rules.model import Layer
from toolkit.rules.reading.document import read_file


@pytest.mark.slow_except("tressette")
@pytest.mark.parametrize("game", Library().game_ids())
def test_the_engine_knows_no_game_by_its_names(game, renamed):
    library, rename = renamed
    for bots in ("random", "casual"):
        original, copy = (many(rules, 100, bots) for rules in (load(game), load_recipe(rename(game), None, library)))
        assert (original.rows == copy.rows).all()


@pytest.fixture(scope="module")
def renamed(tmp_path_factory):
    """A copy of variants/ in which every game, family and deck, and every name but the base family's, is another."""
    source, root = paths.shipped("variants"), tmp_path_factory.mktemp("renamed")
    layers = [Layer("", read_file(path)) for path in source.rglob("*.yaml")]
    names = {str(found.name) for layer in layers for found in definitions_in(layer)}
    names |= {layer.document.id for layer in layers if layer.document.kind != "variant"}
    base = next(layer for layer in layers if layer.document.id == "any-game")
    schemas = " ".join(path.read_text(encoding="utf-8") for path in paths.shipped("schemas").glob("*.json"))
    names -= {*(found.name for found in definitions_in(base)), "any-game", "in_deck", *BUILTINS, *FUNCTIONS, *STEPS}
    names -= {*re.findall(r'"(\w+)"', schemas)}
    assert {"battle", "trick", "trump", "bataille"} <= names
    pattern = re.compile(r"(?<!\w)(?<!\w-)(" + "|".join(sorted(names, key=len, reverse=True)) + r")(?![\w-])")

    def rename(text):
        return pattern.sub(lambda found: "x" + found[0][::-1], text)

    for path in source.rglob("*.yaml"):
        target = root / rename(path.relative_to(source).as_posix())
        target.parent.mkdir(exist_ok=True)
        target.write_text(rename(path.read_text(encoding="utf-8")), encoding="utf-8")
    return Library(root=root), rename


def test_the_source_names_no_game_and_no_idea_of_one():
    ideas = ["trump", "trick", "battle", "primiera", "settebello", "denari", "slap"]
    # A computer has a memory too, so that game is looked for as a title, an id or a recipe.
    games = [r"(?-i:\bMemory\b)|[\"'`/]memory\b" if game == "memory" else game for game in Library().game_ids()]
    pattern = re.compile("|".join([*games, *ideas]), re.IGNORECASE)
    sources = Path(toolkit.__file__).parent.rglob("*.py")
    assert not [
        (path.name, found[0]) for path in sources if (found := pattern.search(path.read_text(encoding="utf-8")))
    ]
