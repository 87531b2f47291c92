"""The teacher's guide is the same in each language, and uses the words that the app shows."""

import functools
import re
from collections import defaultdict
from pathlib import Path

import pytest
from babel.messages.pofile import read_po

from toolkit.lessons.files import catalogue

ROOT = Path(__file__).parents[2]
GUIDES = ROOT / "docs" / "teachers"
LANGUAGES = sorted(folder.name for folder in GUIDES.iterdir() if folder.is_dir())
TRANSLATED = [lang for lang in LANGUAGES if lang != "en"]
PAGES = sorted(page.name for page in (GUIDES / "en").glob("*.md"))
JARGON = re.compile(
    r"termina(l|le|ux|li)\b|command line|ligne de commande|riga di comando|python3|pip\b|CARDLAB_|(?<!\S)--\w|```"
    r"|\b(json|yaml|csv|sqlite|bonferroni|student|wilson|seed|recipe|server|serveur)\b",
    re.IGNORECASE,
)


def plain(text):
    return " ".join(text.split())


def read(lang, page):
    return (GUIDES / lang / page).read_text("utf-8")


def bold(lang, page):
    return re.findall(r"\*\*(.+?)\*\*", plain(read(lang, page)))


def italic(lang, page):
    return re.findall(r"(?<= )\*([^*]+)\*", plain(read(lang, page)))


def outline(lang, page):
    """The headings' levels, list items and table rows, in order."""
    return re.findall(r"^(?:#+|-|\d+\.|\||>|!)", read(lang, page), re.MULTILINE)


@functools.cache
def on_the_screen(lang):
    """The translations of each English label."""
    labels = defaultdict(set)
    for folder in ("toolkit", "variants"):  # the titles of games and variants are labels too
        with (ROOT / folder / "locale" / f"{lang}.po").open("rb") as file:
            for message in read_po(file):
                if not message.pluralizable:
                    labels[plain(message.id)].add(plain(message.string))
    return labels


def test_each_language_has_the_same_pages():
    assert {"en", "fr", "it"} <= set(LANGUAGES)
    assert PAGES
    for lang in TRANSLATED:
        assert sorted(page.name for page in (GUIDES / lang).glob("*.md")) == PAGES


@pytest.mark.parametrize("page", PAGES)
@pytest.mark.parametrize("lang", TRANSLATED)
def test_a_translation_has_the_same_headings_lists_and_tables(lang, page):
    assert outline(lang, page) == outline("en", page)


@pytest.mark.parametrize("page", PAGES)
@pytest.mark.parametrize("lang", TRANSLATED)
def test_bold_words_are_the_same_labels_of_the_app(lang, page):
    pairs = list(zip(bold("en", page), bold(lang, page), strict=True))
    assert pairs
    assert [(english, said) for english, said in pairs if said not in on_the_screen(lang)[english]] == []


@pytest.mark.parametrize("lang", TRANSLATED)
def test_italic_words_are_the_same_lessons(lang):
    titles = {(plain(each.title.render("en")), plain(each.title.render(lang))) for each in catalogue.lessons()}
    named = {pair for page in PAGES for pair in zip(italic("en", page), italic(lang, page), strict=True)}
    assert len(named) == 4
    assert named <= titles


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_page_needs_a_programmer_or_a_statistician(lang):
    assert [(page, found[0]) for page in PAGES for found in JARGON.finditer(read(lang, page))] == []
