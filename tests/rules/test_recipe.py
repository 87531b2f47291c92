import errno
from pathlib import Path

import pytest

import toolkit
from tests.support.commands import write
from toolkit.compiler.ruleset import load_recipe
from toolkit.lessons.files.catalogue import lesson_files
from toolkit.rules.library import Library
from toolkit.userfiles import FileStore


@pytest.mark.parametrize(
    ("typed", "recipe"),
    [
        ("bataille+round-limit=1 000 sums", "bataille+round-limit=1000+sums"),
        ("bataille+round-limit=1\u202f000", "bataille+round-limit=1000"),
        ("coverta+slips=0 ½", "coverta+slips=1/2"),
        ("bataille\u200b+lowest\u2011wins", "bataille+lowest-wins"),
        ("« Bataille + Lowest wins »", "bataille+lowest-wins"),
        ("""'bataille+call="1+1, go!"'""", 'bataille+call="1+1, go!"'),
        ("bataille+call=‘l’as+1’+sums", 'bataille+call="l’as+1"+sums'),
        ("coverta+slips=0,5+slips=1/2", "coverta+slips=1/2"),
        ("bataille call=as many as face-down=2 sums", 'bataille+call="as many as"+face-down=2+sums'),
        ("bataille+call=no more sums", 'bataille+call="no more sums"'),
        ("bataille+call=l'as", 'bataille+call="l\'as"'),
    ],
)
def test_a_recipe_as_typed(typed, recipe):
    assert toolkit.load(typed).recipe == recipe


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ('bataille+call="go+sums', "not closed"),
        ("bataille+call=« go", "not closed"),
        ('"bataille+sums', "not closed"),
        ("bataille+face-down 2", "`face-down=2`"),
        ("bataille+face-down=0+face-down=2", "given twice"),
        ("Battaglia", "Did you mean `bataille`"),
        ("Last card + skip", "Did you mean `dernier`"),
        ("bataille + Le plus petit gagne", "Did you mean `lowest-wins`"),
        ("bataille sommes lowest-wins", "Did you mean `sums`"),
        ("bataille + Plus grande carte = 4", "Did you mean `max-value`"),
        ("dernier+seven.txt", "ends in `.yaml`"),
    ],
)
def test_a_slip_in_a_recipe_is_named(typed, said):
    with pytest.raises(toolkit.RuleError, match=said):
        toolkit.load(typed)


def test_only_saved_files_that_a_recipe_can_name_are_offered(home):
    for name in ("good", "Capital", "two.dots", "under_score"):
        write(home / "rules", name, "title: Mine")
    assert Library().saved_refs() == ["my:good"]


def test_a_file_finds_its_neighbour_however_that_is_named(tmp_path):
    write(tmp_path, "Small hands", "set: {hand_size: 2}")
    needy = write(tmp_path, "needy", "needs: [Small hands]")
    assert len(toolkit.Table(toolkit.load(f"tressette+{needy}")).legal_moves()) == 2


@pytest.mark.parametrize("name", ["../secret", "{folder}/secret", "{folder}/secret.yaml", "my:../secret", "secret"])
@pytest.mark.parametrize(
    ("recipe", "text"),
    [
        ("dernier+{name}", "variant: sent"),
        ("dernier+my:sent", "variant: sent\nneeds: ['{name}']"),
        ("my:sent", "game: sent\nextends: ['{name}']"),
        ("my:sent", "game: sent\nextends: [dernier]\nwith: ['{name}']"),
        ("my:sent", "game: sent\nextends: [dernier]\ndeck: '{name}'"),
    ],
)
def test_what_comes_from_a_browser_reads_no_file_outside_the_saved_rules(home, monkeypatch, name, recipe, text):
    (home / "secret.yaml").write_text("a private line")
    name = name.format(folder=home)
    (home / "rules").mkdir()
    (home / "rules" / "sent.yaml").write_text(f"format: 1\n{text.format(name=name)}\n")
    monkeypatch.chdir(home)
    with pytest.raises(toolkit.RuleError) as refused:
        load_recipe(recipe.format(name=name), None, Library())
    assert refused.value.code.startswith(("unknown-", "bad-name", "path-refused"))
    assert "private" not in str(refused.value)


@pytest.mark.parametrize("recipe", ["{}", "my:{}", "bataille+{}", "bataille+my:{}"])
def test_a_name_too_long_for_the_disk_is_only_unknown(home, recipe):
    (home / "rules").mkdir()
    with pytest.raises(toolkit.RuleError, match=r"no (game|variant|saved rule)"):
        toolkit.load(recipe.format("字" * 100))


def test_a_home_that_cannot_be_read_leaves_the_shipped_games_and_lessons(home, monkeypatch):
    def closed(method):
        def call(path, *more, **options):
            if path.is_relative_to(home):
                raise PermissionError(errno.EACCES, "closed")
            return method(path, *more, **options)

        return call

    for name in ("stat", "iterdir"):
        monkeypatch.setattr(Path, name, closed(getattr(Path, name)))
    assert Library().saved_refs() == []
    assert toolkit.load("bataille+sums").recipe == "bataille+sums"
    with pytest.raises(toolkit.RuleError, match="no saved rule"):
        toolkit.load("bataille+my:mine")
    assert "smallest-wins" in lesson_files()
    with pytest.raises(toolkit.RuleError, match="CARDLAB_HOME"):
        FileStore().check_readable()
