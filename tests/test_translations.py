"""Everything shipped is translated, and the script that keeps the catalogues works."""

import importlib.util
import json
from pathlib import Path

import pytest

from toolkit.core.catalogues import read_catalogue

_spec = importlib.util.spec_from_file_location("translations", Path(__file__).parents[1] / ".ci" / "translations.py")
translations = importlib.util.module_from_spec(_spec)
_spec.loader.exec_module(translations)

ROOT = translations.ROOT


@pytest.mark.parametrize("folder", translations.FOLDERS)
def test_every_text_has_its_french_and_italian_and_no_catalogue_has_more(folder):
    wanted = translations.template(ROOT / folder)
    for lang in ("fr", "it"):
        path = ROOT / folder / "locale" / f"{lang}.po"
        assert list(translations.faults(path, wanted)) == []
        assert read_catalogue(path).keys() - {("", "")} == set(map(translations.key_of, wanted))


@pytest.mark.parametrize("path", sorted(ROOT.glob("*/locale/*.po")), ids=lambda path: path.relative_to(ROOT).as_posix())
def test_our_reader_agrees_with_babel(path):
    entries = [entry for entry in translations.read(path) if entry.id and not entry.fuzzy]
    expected = {translations.key_of(entry): translations.forms(entry.string) for entry in entries}
    found = {key: forms for key, forms in read_catalogue(path).items() if key[1]}
    assert found == {key: forms for key, forms in expected.items() if all(forms)}


VARIANT = "format: 1\nvariant: {0}\nfor: [dernier]\ntitle: Trump\ntext: {1}\n"
WORDS = {
    "Hi {who}": ["Salut {who} !", "Ciao {who}"],
    "you": {"fr": "toi", "it": "tu"},
    "A card": [["{count} carte", "{count} cartes"], ["Una carta", "{count} carte"]],
    "Trump": ["Atout", "Briscola"],
    "Draw two cards.": ["Pioche deux cartes.", "Pesca due carte."],
}


@pytest.fixture
def root(tmp_path):
    for folder in translations.FOLDERS:
        (tmp_path / folder / "locale").mkdir(parents=True)
    (tmp_path / "toolkit/a.py").write_text('_("Hi {who}", who=i18n._("you"))\nngettext("A card", "{count} cards", n)')
    for name in ("a", "b"):
        (tmp_path / f"variants/{name}.yaml").write_text(VARIANT.format(name, "Draw two cards."))
    for lang in ("fr", "it"):
        header = translations.HEADER.format(name=lang, own_name=lang, lang=lang, plural="nplurals=2; plural=(n > 1);")
        for folder in translations.FOLDERS:
            (tmp_path / folder / "locale" / f"{lang}.po").write_text(header)
    return tmp_path


def run(root, *arguments, fill=None):
    file = root / "fill.json"
    file.write_text(json.dumps(fill or {}))
    return translations.main([*arguments, "--fill", str(file)], root)


def finished(root, folder, lang="fr"):
    found = read_catalogue.__wrapped__(root / folder / "locale" / f"{lang}.po")
    return {translations.label(key): forms for key, forms in found.items() if key[1]}


def test_what_is_untranslated_is_listed_with_its_catalogue(root, capsys):
    assert run(root, "variants", fill={"Trump": WORDS["Trump"], "Draw two cards.": {"fr": "Pioche."}}) == 1
    assert capsys.readouterr().out == 'variants/locale/it.po: untranslated: "Draw two cards."\n'
    assert "Hi" not in (root / "toolkit/locale/fr.po").read_text("utf-8")


def test_filled_translations_are_kept_and_a_second_run_changes_nothing(root):
    assert run(root, fill=WORDS) == 0
    before = [path.read_bytes() for path in sorted(root.glob("*/locale/*.po"))]
    assert run(root) == 0
    assert [path.read_bytes() for path in sorted(root.glob("*/locale/*.po"))] == before
    assert finished(root, "toolkit") == {
        "Hi {who}": ("Salut {who} !",),
        "you": ("toi",),
        "A card": ("{count} carte", "{count} cartes"),
    }


def test_a_text_that_moves_keeps_its_translation_and_one_that_goes_leaves_no_trace(root):
    run(root, fill=WORDS)
    (root / "variants/a.yaml").rename(root / "variants/c.yaml")
    (root / "toolkit/a.py").write_text('_("you")')
    assert run(root) == 0
    assert "#: variants/b.yaml variants/c.yaml" in (root / "variants/locale/fr.po").read_text("utf-8")
    assert "Salut" not in (root / "toolkit/locale/fr.po").read_text("utf-8")


def test_a_reworded_text_is_offered_its_old_translation_which_is_not_shown_until_checked(root, capsys):
    run(root, fill=WORDS)
    for name in ("a", "b"):
        (root / f"variants/{name}.yaml").write_text(VARIANT.format(name, "Draw three cards."))
    assert (run(root), run(root)) == (1, 1)
    assert capsys.readouterr().out.count('to check: "Draw three cards.", which had "Pioche deux cartes."') == 2
    assert finished(root, "variants") == {"Trump": ("Atout",)}
    assert run(root, fill={"Draw three cards.": ["Pioche trois cartes.", "Pesca tre carte."]}) == 0


def test_a_sentence_that_gets_a_plural_is_to_be_checked(root, capsys):
    run(root, fill=WORDS)
    (root / "toolkit/a.py").write_text('ngettext("you", "you {count}", n)')
    assert run(root) == 1
    assert 'to check: "you", which had ["toi", "toi"]' in capsys.readouterr().out


def test_a_context_gives_one_file_a_translation_of_its_own(root):
    run(root, fill=WORDS)
    assert run(root, fill={"b :: Trump": {"fr": "L’atout"}}) == 0
    assert run(root) == 0
    assert [finished(root, "variants")[name] for name in ("Trump", "b :: Trump")] == [("Atout",), ("L’atout",)]
    assert finished(root, "variants", "it")["b :: Trump"] == ("Briscola",)


def test_a_new_language_gets_empty_catalogues_with_its_own_plural_forms(root):
    assert run(root, "new", "pl") == 1
    assert translations.read(root / "toolkit/locale/pl.po")["A card"].string == ("", "", "")
    assert 'msgid "Trump"' in (root / "variants/locale/pl.po").read_text("utf-8")


@pytest.mark.parametrize(
    ("fill", "said"),
    [
        ({"Hi {who}": ["Salut {qui}", "Ciao {who}"]}, "fr.po: other placeholders"),
        ({"Hi {who}": ["Salut {who}", "Ciao {who"]}, "it.po: other placeholders"),
        ({"A card": {"fr": ["Une carte", "Des cartes"]}}, "fr.po: other placeholders"),
        ({"Bye": ["Salut", "Ciao"]}, "in no file: Bye"),
    ],
)
def test_faulty_translations_are_named(root, capsys, fill, said):
    run(root, fill=WORDS)
    assert run(root, fill=fill) == 1
    assert said in capsys.readouterr().out


def test_a_message_built_from_pieces_is_refused(root):
    (root / "toolkit/a.py").write_text('_(f"Hi {who}")')
    with pytest.raises(SyntaxError, match=r"a\.py:1"):
        run(root)


def test_a_shipped_file_with_inline_translations_is_refused(root):
    (root / "variants/a.yaml").write_text(VARIANT.format("a", "{en: Draw., fr: Pioche.}"))
    with pytest.raises(SyntaxError, match=r"a\.yaml: text"):
        run(root)
