"""Adding a language is adding its catalogues. The made-up one is English after a Þ, with a dual number."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from tests.support.commands import ROOT, environment
from tests.test_translations import run, translations

UNTRANSLATED = ("Show this help.", "The game that never ends")


def made_up(message):
    if message.pluralizable:
        return [f"Þ{message.id[0]}", f"ÞÞ{message.id[1]}", f"Þ{message.id[1]}"]
    return "zu + dem = zum" if "= contraction" in message.id else f"Þ{message.id}"


@pytest.fixture(scope="module")
def said(tmp_path_factory):
    root = tmp_path_factory.mktemp("language")
    for folder in translations.FOLDERS:
        shutil.copytree(ROOT / folder, root / folder, ignore=shutil.ignore_patterns("__pycache__", "*.po"))
    translations.add_language("qq", root)
    for folder in translations.FOLDERS:
        path = root / folder / "locale" / "qq.po"
        header = path.read_text("utf-8").replace("Name: Qq", "Name: Qoqo")
        path.write_text(re.sub(r"nplurals=.*;", "nplurals=3; plural=(n == 1 ? 0 : n == 2 ? 1 : 2);", header), "utf-8")
        wanted = [each for each in translations.template(root / folder) if each.id not in UNTRANSLATED]
        run(root, folder, fill={translations.key_of(each)[1]: {"qq": made_up(each)} for each in wanted})
    shutil.copy(ROOT / "tests/stored/format-1/rules/from-tiles.yaml", root / "stored.yaml")
    command = [sys.executable, "-m", "tests.support.made_up_language", root]
    done = subprocess.run(command, cwd=ROOT, env=environment(), capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_commands_offer_it_and_speak_it(said):
    assert "|qq" in said["help"]
    assert "ÞThe language to speak." in said["help"]
    assert "ÞDernier" in said["list"]


def test_what_is_not_translated_is_in_english(said):
    for text, output in zip(UNTRANSLATED, (said["help"], said["lessons"]), strict=True):
        assert f" {text}" in output
    assert "title: My rule" in said["starts"][0]


def test_a_story_tiles_a_lesson_a_pdf_and_a_copy_are_in_it(said):
    assert len(said["story"]) > 10
    assert [line for line in said["story"] if "Þ" not in line] == []
    assert "Þit is Þa 7" in said["tiles"]
    assert said["lesson"] == "ÞShuffle what you win"
    for output in (said["sheet"], said["pdf"], said["starts"][1]):
        assert re.search(r"Þ[^Þ]*last card!", output)


def test_the_app_has_it_in_its_menu(said):
    assert {"English", "Français", "Italiano", "Qoqo"} <= set(said["menu"])
    assert "Þ" in said["page"]


def test_it_has_its_own_plural_forms_and_contractions(said):
    assert said["plurals"] == ["Þ1 card", "ÞÞ2 cards", "Þ5 cards", "Þ1/2 cards"]
    assert [re.search(r"Þ+Deal \w+", sheet)[0] for sheet in said["deals"]] == ["ÞDeal one", "ÞÞDeal 2", "ÞDeal 5"]
    assert said["formats"] == ["a, b and c", "1,234.5", "zum Tisch"]


def test_a_rule_built_before_it_came_is_still_known_as_built(said):
    assert said["stored"] == [False, True]
    text, tiles = said["edited"]
    assert tiles == ["card-played", "is-number 6", "swap-hands chosen"]
    assert [("6" in text[lang], "7" in text[lang]) for lang in ("en", "fr", "it", "qq")] == [(True, False)] * 4
