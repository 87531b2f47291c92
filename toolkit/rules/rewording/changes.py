"""Comparing a file with what it once was, and taking words out of it."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from toolkit.core.errors import Place
from toolkit.core.languages import DEFAULT_LANGUAGE, LANGUAGES
from toolkit.core.located import Map, Text
from toolkit.core.messages import Translatable, Wording, _
from toolkit.rules.cases import sentences_in

Written = str | Mapping[str, str] | None

RULE_SECTIONS = ("rules", "add", "replace", "except", "allow", "forbid")
WORD_KEYS = ("title", "text", "phrase")
_PLAYED = (*RULE_SECTIONS, "remove", "set", "needs", "variables", "tables")
_UNPLAYED_KEYS = (*WORD_KEYS, "quiet", "say", "ask")
_MOST_COPIES = 4


@dataclass(frozen=True)
class Reworded:
    data: Map
    outdated: Sequence[Place] = ()  # the words of the file that are no longer shown
    tiles: Sequence[str] | None = None  # those that make an edited rule as it now is, if they lose nothing of it
    edited_rules: Collection[str] = ()  # of a copy: those that the original's words no longer tell


def copy_title(title: Translatable) -> Translatable:
    return _("{title} (copy)", title=title)


def without_words(data: Any) -> Any:
    if isinstance(data, Mapping):
        return {key: without_words(value) for key, value in data.items() if key not in _UNPLAYED_KEYS}
    return [without_words(item) for item in data] if isinstance(data, list) else data


def played(data: Mapping[str, Any]) -> dict[str, Any]:
    """The parts of a variant that its title and its text describe."""
    return {key: without_words(data[key]) for key in _PLAYED if data.get(key)}


def typed_by_author(written: Written, original: Written) -> dict[str, str]:
    """The languages of these words that are neither the original's nor the name given to a copy of it."""
    words: Translatable = Wording.of(original)
    known = set(map(sentences_in, Wording.of(original).versions.values()))
    for _copies in range(_MOST_COPIES):
        known |= {(words.render(lang),) for lang in LANGUAGES}
        words = copy_title(words)
    return {lang: text for lang, text in Wording.of(written).versions.items() if sentences_in(text) not in known}


def is_copy_of(written: Any, original: Any) -> bool:
    """Whether part of a file is the same as the shipped one. Its texts may be in only some of the languages."""
    if isinstance(original, Mapping) and DEFAULT_LANGUAGE in original and isinstance(written, str | Mapping):
        return all(text in original.values() for text in Wording.of(written).versions.values())
    if isinstance(original, Mapping) and isinstance(written, Mapping):
        return written.keys() == original.keys() and all(is_copy_of(written[key], original[key]) for key in written)
    if isinstance(original, list) and isinstance(written, list):
        return len(written) == len(original) and all(map(is_copy_of, written, original))
    return bool(written == original)


def with_entries(data: Map, changes: Mapping[str, Any]) -> Map:
    """A copy in the same order, with the same places. An empty value takes its key out."""
    changed = Map(data)
    changed.place = data.place
    for key, value in changes.items():
        if value:
            changed[Text(key, data.place)] = value
        else:
            changed.pop(key, None)
    return changed
