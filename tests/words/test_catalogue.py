import json
from fractions import Fraction

import pytest

from tests.support.commands import write
from toolkit.compiler.ruleset import load_recipe
from toolkit.core.errors import RuleError
from toolkit.core.paths import shipped
from toolkit.rules.library import Library
from toolkit.words import catalogue


def test_a_game_has_its_words_age_and_players():
    game = catalogue.games().get("dernier")
    assert (game.players, game.age, game.saved) == ((4, 2, 3, 5), 4, False)
    assert "Dernier" in game.title.render("fr")
    assert catalogue.game("Dernier + skip").id == "dernier"


@pytest.mark.slow_except("dernier")
@pytest.mark.parametrize("game", Library().game_ids())
def test_no_shipped_file_is_damaged_and_every_option_loads(game):
    options = catalogue.options(game)
    assert list(options.damaged) == []
    for option in options:
        assert load_recipe(f"{game}+{option.part()}").players == option.players[0]
        assert all("{" not in option.text.render(lang) for lang in ("en", "fr", "it"))


def test_only_what_fits_is_offered():
    offered = {option.id for option in catalogue.options("dernier")}
    assert {"reverse", "round-limit", "hand-size", "max-value"} <= offered
    assert not {"threats", "sums", "lowest-wins", "thirds", "game"} & offered


def test_a_number_has_its_range_and_its_text_follows_the_value():
    reverse = catalogue.options("dernier").get("reverse")
    value = reverse.value
    assert (reverse.kind, value.kind, value.default, value.low, value.high) == ("variant", "number", 10, 0, 10)
    assert "10" in reverse.text.render("fr")
    assert reverse.text_for(7).render("fr") == reverse.text.render("fr").replace("10", "7")
    assert reverse.text_for(99).render("en") == reverse.text.render("en")
    assert reverse.part(7) == "reverse=7"


def test_settings_and_needs():
    call = catalogue.options("bataille").get("call")
    assert (call.kind, call.value.kind, call.part("1+1")) == ("setting", "text", 'call="1+1"')
    assert set(catalogue.options("tressette").get("thirds").needs) == {"eights", "last-trick"}
    assert catalogue.options("dernier").get("skip").needs == ()  # what it needs is hidden


def test_every_skill_has_a_label():
    assert catalogue.SKILLS["place-value"].render("it") == "valore posizionale"
    skills = json.loads((shipped("schemas") / "parts.schema.json").read_bytes())["$defs"]["skills"]
    assert list(catalogue.SKILLS) == skills["items"]["enum"]


def test_saved_files_are_listed_last_and_a_damaged_one_is_reported(home):
    folder = home / "rules"
    write(folder, "part", "for: [dernier]\nvalue: {default: 1/2, from: 0, to: 1, step: 1/4}")
    write(folder, "elsewhere", "add:\n  x: {when: round_won, do: []}")
    write(folder, "misspelt", "for: [dernier]\nreplace:\n  may_pley: yes")
    write(folder, "mine", "extends: [dernier]\nwith: [skip]\nset: {hand_size: 3}", "game")
    (folder / "broken.yaml").write_text("format: [")

    options = catalogue.options("dernier")
    assert [option.id for option in options if option.saved] == [options.entries[-1].id] == ["my:part"]
    assert options.get("my:part").value.step == Fraction(1, 4)
    assert {damaged.id for damaged in options.damaged} == {"my:broken", "my:misspelt"}

    games = catalogue.games()
    assert (games.entries[-1].id, [damaged.id for damaged in games.damaged]) == ("my:mine", ["my:broken"])
    assert catalogue.options("my:mine").get("hand-size").value.default == 3
    assert catalogue.options("my:mine").get("skip") is None


def test_an_unknown_game_is_refused():
    with pytest.raises(RuleError, match="Did you mean `dernier`"):
        catalogue.options("dernir")
