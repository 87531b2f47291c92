"""Language codes, plural forms, and texts in languages that cardlab does not have."""

from fractions import Fraction

import pytest

from toolkit.core.catalogues import read_catalogue, read_header
from toolkit.core.errors import RuleError
from toolkit.core.languages import is_one, language_named, plural_form
from toolkit.core.messages import Wording
from toolkit.rules.reading.document import read_text


@pytest.mark.parametrize(
    ("count", "singular_in"),
    [(0, "fr"), (1, "en fr it"), (1.0, "en fr it"), (-1, "en fr it"), (Fraction(3, 2), "fr"), (0.5, "fr"), (2.5, "")],
)
def test_which_numbers_take_the_singular(count, singular_in):
    assert [lang for lang in ("en", "fr", "it") if is_one(count, lang)] == singular_in.split()


def test_a_single_form_serves_every_number():
    assert [plural_form(["go"], count, "fr") for count in (1, 2)] == ["go", "go"]


@pytest.mark.parametrize(
    ("written", "code"),
    [("fr-CA", "fr"), ("IT_ch.UTF-8", "it"), ("francais", "fr"), ("Inglese", "en"), ("italien", "it"), ("C", None)],
)
def test_a_language_is_known_by_its_tag_or_any_of_its_names(written, code):
    assert language_named(written) == code


def test_a_catalogue_is_read_as_poedit_saves_it(tmp_path):
    lines = [
        *("#, fuzzy", 'msgid ""', 'msgstr ""', r'"X-Language-"', r'"Name: Čeština\n"', ""),
        *("# A note.", 'msgctxt "a"', 'msgid ""', '"One "', r'"\"card\""', 'msgstr ""', r'"Jedna\n"', '"karta"', ""),
        *("#, fuzzy", '#| msgid "Old"', 'msgid "New"', 'msgstr "Starý"', ""),
        *('msgid "a"', 'msgid_plural "b"', 'msgstr[0] "x"', 'msgstr[1] ""', ""),
        *('#~ msgid "Gone"', '#~ msgstr "Pryč"'),
    ]
    (path := tmp_path / "cs.po").write_bytes("\r\n".join(lines).encode("utf-8-sig"))
    assert read_header(path) == {"X-Language-Name": "Čeština"}
    assert {key: forms for key, forms in read_catalogue(path).items() if key[1]} == {
        ("a", 'One "card"'): ("Jedna\nkarta",)
    }


def text_of(written):
    return Wording.of(read_text(f"format: 1\nvariant: a\ntext: {written}", "a.yaml").data["text"])


def test_a_user_may_write_in_any_language():
    words = text_of("{de: Zieh!, pt_br: Compre!, FR: Pioche !}")
    assert [words.render(lang) for lang in ("de", "pt_br", "fr", "it")] == ["Zieh!", "Compre!", "Pioche !", "Zieh!"]


@pytest.mark.parametrize("written", ["{en: Draw., is: card.value}", "{NB: draw}", "{tip: draw}", "{de: [a, b]}"])
def test_a_stray_key_is_not_taken_for_a_language(written):
    with pytest.raises(RuleError):
        text_of(written)
