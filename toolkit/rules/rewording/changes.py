"""Compares a file with its original, with and without its words."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from toolkit.core.errors import Place
from toolkit.core.languages import LANGUAGES
from toolkit.core.located import Map
from toolkit.core.messages import Translatable, Wording, _
from toolkit.rules.reading.cases import sentences_in
from toolkit.rules.sections import RULE_SECTIONS, UNPLAYED_KEYS

Written = str | Mapping[str, str] | None

PLAYED_SECTIONS = (*RULE_SECTIONS, "remove", "set", "needs", "variables", "tables")
NOTES = ("rulings", "departures")
_MOST_COPIES = 4


@dataclass(frozen=True)
class Reworded:
    data: Map
    outdated: Sequence[Place] = ()  # the words of the file that are no longer shown
    tiles: Sequence[str] | None = None  # the tiles that would build the edited rule exactly, if any do
    edited_rules: Collection[str] = ()  # in a copy, the rules that the original's words no longer describe


def copy_title(title: Translatable) -> Translatable:
    return _("{title} (copy)", title=title)


def without_words(data: Any) -> Any:
    if isinstance(data, Mapping):
        return {key: without_words(value) for key, value in data.items() if key not in UNPLAYED_KEYS}
    return [without_words(item) for item in data] if isinstance(data, list) else data


def played(data: Mapping[str, Any]) -> dict[str, Any]:
    """The parts of a variant that its title and its text describe."""
    return {key: without_words(data[key]) for key in PLAYED_SECTIONS if data.get(key)}


def spelt_out(written: Written) -> dict[str, str]:
    """In each language, the sentences of all the cases, one to a line."""
    return {lang: "\n".join(sentences_in(text)) for lang, text in Wording.of(written).versions.items()}


def typed_by_author(written: Written, original: Written) -> dict[str, str]:
    """The versions of these words that the author typed: not the original's, nor its title with "(copy)"."""
    words: Translatable = Wording.of(original)
    known = set(spelt_out(original).values())
    for _copies in range(_MOST_COPIES):
        known |= {words.render(lang) for lang in LANGUAGES}
        words = copy_title(words)
    own = spelt_out(written)
    return {lang: text for lang, text in Wording.of(written).versions.items() if own[lang] not in known}
