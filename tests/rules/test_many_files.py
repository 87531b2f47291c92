"""Lists of the user's files read only what has changed, and never show what is no longer so."""

import os
import subprocess
import sys
from collections import Counter

import pytest

from tests.support.homes import fill
from toolkit.compiler.ruleset import load_recipe
from toolkit.core import file_index
from toolkit.core.errors import RuleError
from toolkit.lessons.files import catalogue as lessons
from toolkit.rules.reading import document
from toolkit.userfiles import FileStore, preview, summaries
from toolkit.words import catalogue
from toolkit.words.catalogue import listing, outlines

RULES = 50


@pytest.fixture(autouse=True)
def cache(home, tmp_path, monkeypatch):
    monkeypatch.setenv("CARDLAB_CACHE", str(tmp_path / "cache"))
    restart()
    fill(home, rules=RULES, lessons=0)
    return tmp_path / "cache" / "index"


def restart():
    file_index._in_memory.clear()
    outlines._outlines.cache_clear()
    document._read_cached.cache_clear()


@pytest.fixture
def work(home, monkeypatch):
    """How many of the user's files were parsed, and how many recipes that name one were composed."""
    counts, read, select = Counter(), document.read_text, listing.select

    def counted_read(text, file):
        counts["parsed"] += not file.startswith(("variants/", "lessons/"))
        return read(text, file)

    def counted_select(recipe, library):
        counts["composed"] += "my:" in recipe
        return select(recipe, library)

    monkeypatch.setattr(document, "read_text", counted_read)
    monkeypatch.setattr(listing, "select", counted_select)
    return counts


def offered(game="dernier", lang="en"):
    return {option.id: option.to_dict(lang) for option in catalogue.options(game) if option.saved}


def rewrite(path, old, new):
    """In place, with the same size and date, as a restored backup may be."""
    before = path.stat()
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def test_each_file_is_read_once_and_not_again_after_a_restart(work):
    first = offered()
    assert (len(first), first["my:rule-7"]["text"]) == (39, "After a 7, the next player draws 2 cards.")
    assert +work == {"parsed": RULES, "composed": 39}
    restart()
    work.clear()
    assert offered() == first
    assert +work == {}
    assert catalogue.options("dernier").get("my:rule-7").text_for(3).render("en").endswith("draws 3 cards.")


def test_only_a_changed_file_is_read_again(home, work):
    offered()
    restart()
    rewrite(home / "rules" / "rule-7.yaml", "Rule 7", "Rule X")
    (home / "rules" / "rule-8.yaml").unlink()
    work.clear()
    now = offered()
    assert (now["my:rule-7"]["title"], "my:rule-8" in now) == ("Rule X of table 0", False)
    assert +work == {"parsed": 1, "composed": 1}


@pytest.mark.slow
def test_a_change_in_what_a_rule_builds_on_shows(home):
    FileStore().add("format: 1\nvariant: top\nfor: dernier\nneeds: base\n", "top")
    assert [each.id for each in catalogue.options("dernier").damaged] == ["my:top"]
    FileStore().add("format: 1\nvariant: base\nplayers: 3\n", "base")
    assert offered()["my:top"]["players"] == [3]
    restart()
    rewrite(home / "rules" / "base.yaml", "3", "4")
    assert offered()["my:top"]["players"] == [4]


@pytest.mark.slow
@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-9], lambda data: data.replace(b"le 7", b"le 9")]
)
def test_a_damaged_index_changes_nothing(cache, damage):
    first = offered()
    assert len(list(cache.iterdir())) == 2
    for path in cache.iterdir():
        path.write_bytes(damage(path.read_bytes()))
    restart()
    assert offered() == first


@pytest.mark.slow
def test_an_index_from_other_code_is_not_used(work, monkeypatch):
    offered()
    restart()
    monkeypatch.setattr(file_index, "_code_version", lambda: b"another release")
    work.clear()
    offered()
    assert work["parsed"] == RULES


def test_a_cache_that_cannot_be_written_changes_nothing(cache):
    cache.parent.write_text("a file where the folder should be")
    assert len(offered()) == 39


@pytest.mark.slow
def test_the_command_lists_the_same_from_the_index():
    command = [sys.executable, "-m", "toolkit.cli", "list", "dernier", "--json", "--lang", "fr"]
    first, second = (subprocess.run(command, capture_output=True, check=True).stdout for _twice in range(2))
    assert first == second
    assert b"my:rule-48" in second


def test_saving_a_variant_compiles_no_other_again():
    entry = FileStore().get("rule-7")
    before = preview.preview(entry.content, entry.file_name, entry.ref)
    FileStore().add("format: 1\nvariant: other\n")
    assert preview.preview(entry.content, entry.file_name, entry.ref) is before


@pytest.mark.slow
def test_a_page_of_my_rules_is_not_compiled_again_after_another_page_and_a_restart(home, monkeypatch):
    def page(*numbers):
        return summaries.summaries(
            [FileStore().get(f"rule-{each}") for each in numbers], outlines.outlines(home / "rules")
        )

    first = page(0, 5, 10, 15)
    assert first[1].by_game["bataille"].recipe == "bataille+my:rule-5"
    page(20)
    restart()
    monkeypatch.setattr(summaries, "preview", lambda *_file: pytest.fail("compiled again"))
    assert page(0, 5, 10, 15) == first


def test_a_list_of_lessons_reads_none_again_and_says_what_the_whole_lessons_do(home, work):
    fill(home, rules=0, lessons=8)
    whole = [each.to_dict("fr") for each in lessons.lessons()]
    lessons.overviews()
    restart()
    work.clear()
    assert [each.to_dict("fr") for each in lessons.overviews()] == whole
    assert +work == {}


@pytest.mark.parametrize(
    ("text", "recipe"),
    [
        ("", "dernier+my:rule-1"),
        ("variant: top\nneeds: rule-1", "dernier+my:top"),
        ("game: top\nextends: rule-49", "my:top"),
        ("game: top\nextends: bataille\ndeck: rule-1", "my:top"),
    ],
)
def test_a_deleted_file_is_said_to_be_in_the_bin(text, recipe):
    FileStore().add(f"format: 1\n{text}\n", "top")
    FileStore().delete("rule-1")
    FileStore().delete("rule-49")
    with pytest.raises(RuleError, match=r"“(Rule 1 of table 1|Game 49)” is in the bin\. To bring it back"):
        load_recipe(recipe)
    FileStore().empty_bin()
    with pytest.raises(RuleError, match=r"There is no|has no variant"):
        load_recipe(recipe)
