import errno
from pathlib import Path

import pytest

import toolkit
from toolkit.rules.library import Library
from toolkit.teaching.lessons.catalogue import lesson_files
from toolkit.teaching.shelf import Shelf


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
    ],
)
def test_a_slip_in_a_recipe_is_named(typed, said):
    with pytest.raises(toolkit.RuleError, match=said):
        toolkit.load(typed)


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
        Shelf().check_readable()
