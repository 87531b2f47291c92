"""Every message has its French and Italian, and the script that keeps the catalogs works."""

import importlib.util
import json
from pathlib import Path

import pytest

_spec = importlib.util.spec_from_file_location("translations", Path(__file__).parents[1] / ".ci" / "translations.py")
translations = importlib.util.module_from_spec(_spec)
_spec.loader.exec_module(translations)

PACKAGE = translations.PACKAGE
LOCALES = translations.locales_under(PACKAGE, PACKAGE)


@pytest.mark.parametrize("locale", LOCALES, ids=lambda locale: locale.parent.relative_to(PACKAGE).as_posix())
def test_every_message_is_translated_with_its_placeholders(locale):
    assert list(translations.faults(locale, PACKAGE)) == []


def test_no_message_is_translated_in_two_ways():
    assert list(translations.disagreements(LOCALES, PACKAGE)) == []


@pytest.fixture
def package(tmp_path):
    package = tmp_path.resolve() / "toolkit"
    (package / "outer" / "inner" / "locale").mkdir(parents=True)
    (package / "outer" / "a.py").write_text('_("Hi {who}", who=_("you"))\nngettext("A card", "{count} cards", n)')
    (package / "outer" / "inner" / "b.py").write_text('i18n._("you")')
    return package


def run(package, *folders, fill=None):
    file = package.parent / "fill.json"
    file.write_text(json.dumps(fill or {}))
    return translations.main([*(str(package / folder) for folder in folders), "--fill", str(file)], package)


WORDS = {
    "Hi {who}": ["Salut {who} !", "Ciao {who}"],
    "you": ["toi", "tu"],
    "A card": [["{count} carte", "{count} cartes"], ["Una carta", "{count} carte"]],
}


def test_what_is_untranslated_is_listed_under_the_nearest_locale(package, capsys):
    assert run(package, "outer/inner") == 1
    assert capsys.readouterr().out == f'{Path("toolkit/outer/inner/locale")}: untranslated (fr, it): "you"\n'
    assert not (package / "outer" / "locale").exists()


def test_filled_translations_are_kept_and_a_second_run_changes_nothing(package):
    assert run(package, fill=WORDS) == 0
    locale = package / "outer" / "locale"
    before = (locale / "fr.po").read_bytes()
    assert run(package) == 0
    assert (locale / "fr.po").read_bytes() == before
    assert translations.read(locale, "fr") == {
        ("Hi {who}",): ("Salut {who} !",),
        ("you",): ("toi",),
        ("A card", "{count} cards"): ("{count} carte", "{count} cartes"),
    }


def test_a_message_that_moves_keeps_its_translation_and_leaves_no_trace(package):
    run(package, fill=WORDS)
    (package / "outer" / "a.py").rename(package / "outer" / "inner" / "a.py")
    assert run(package) == 0
    assert "Salut" not in (package / "outer" / "locale" / "fr.po").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("fill", "said"),
    [
        ({"Hi {who}": ["Salut {qui}", "Ciao {who}"]}, "other placeholders or plural forms (fr)"),
        ({"Hi {who}": ["Salut {who}", "Ciao {who"]}, "other placeholders or plural forms (it)"),
        ({"you": ["vous", "tu"]}, "translated in two ways (fr)"),
        ({"Bye": ["Salut", "Ciao"]}, "not in the code: Bye"),
    ],
)
def test_faulty_translations_are_named(package, capsys, fill, said):
    run(package, fill=WORDS)
    assert run(package, "outer", fill=fill) == 1
    assert said in capsys.readouterr().out


def test_a_message_built_from_pieces_is_refused(package):
    (package / "outer" / "a.py").write_text('_(f"Hi {who}")')
    with pytest.raises(SyntaxError, match=r"a\.py:1"):
        run(package)
