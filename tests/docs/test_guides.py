"""The teacher's guides use the words that the app shows."""

import re
from pathlib import Path

import pytest
from babel.messages.pofile import read_po

from toolkit.core.messages import LANGUAGES
from toolkit.lessons import catalogue

ROOT = Path(__file__).parents[2]


def plain(text):
    return " ".join(text.split())


def on_the_screen(lang):
    for path in (ROOT / "toolkit").rglob("fr.po" if lang == "en" else f"{lang}.po"):
        with path.open("rb") as file:
            yield from (plain(m.id if lang == "en" else m.string) for m in read_po(file) if not m.pluralizable)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_bold_words_are_the_apps_and_italic_ones_are_lessons(lang):
    guide = plain((ROOT / "docs" / "teachers" / lang / "start.md").read_text(encoding="utf-8"))
    bold, italic = set(re.findall(r"\*\*(.+?)\*\*", guide)), set(re.findall(r"(?<= )\*([^*]+)\*", guide))
    assert bold
    assert bold - set(on_the_screen(lang)) == set()
    assert len(italic) == 4
    assert italic <= {plain(lesson.title.render(lang)) for lesson in catalogue.lessons()}
