"""Adds their translations to the shipped files, which hold only English.

The translations of `variants/` and of `lessons/` are in that folder's `locale/LANG.po`.
"""

from __future__ import annotations

import functools
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from toolkit.core.catalogues import catalogues_in, read_catalogue
from toolkit.core.languages import DEFAULT_LANGUAGE, plural_index
from toolkit.core.located import Map, Text
from toolkit.rules.reading.cases import CaseMap, Plural, WordsWithCases, plural_pairs
from toolkit.rules.reading.nodes import PureParser
from toolkit.rules.reading.scalars import parse_number, parse_yes_no
from toolkit.rules.reading.schemas import DEFINITION, PROSE, Schema, value_schema

# Tiles hold pieces of variants, which their schema leaves open. There, a text is known by its key.
_TEXT_KEYS = ("title", "text", "phrase", "story", "say", "ask")


class Slot(NamedTuple):
    """Where a file has words for people: `parent[key]`."""

    parent: Any
    key: str | int
    path: str  # such as "rules.setup.text"
    plural_key: str | None = None  # of the case that is this one's plural; the two are one entry of a catalogue

    @property
    def texts(self) -> dict[str | int, Any]:
        return {key: self.parent[key] for key in (self.key, self.plural_key) if key is not None}

    def contexts(self, file: str) -> tuple[str, str, str]:
        """The values of `msgctxt` that apply here, the narrowest first. `file` is such as "families/turns"."""
        return f"{file}: {self.path}", file, ""


def text_slots(data: Any, schema: Schema, path: str = "") -> Iterator[Slot]:
    """Every text of a file, in the order written."""
    is_map = isinstance(data, dict)
    plurals: dict[Any, Text] = plural_pairs(data) if isinstance(data, CaseMap) else {}
    for key, value in data.items() if is_map else enumerate(data):
        inner = value_schema(schema, str(key)) if is_map else schema.get("items", {})
        is_text = inner.get(DEFINITION) in PROSE or (key in _TEXT_KEYS and not inner) or _is_worded(key, value, schema)
        if is_text and not isinstance(value, WordsWithCases):
            if key not in plurals.values():
                yield Slot(data, key, f"{path}{key}", plurals.get(key))
        elif isinstance(value, dict | list):
            yield from text_slots(value, inner, f"{path}{key}.")


def _is_worded(key: str | int, value: Any, schema: Schema) -> bool:
    """Whether this is a setting's default, and neither a number nor yes or no."""
    if key != "default" or schema.get(DEFINITION) != "setting":
        return False
    return not isinstance(value, str) or (parse_number(value) is None and parse_yes_no(value) is None)


def add_translations(data: Map, schema: Schema, path: Path, folder: Path) -> None:
    """Make each translated text a map by language, as a user would write it. `folder` holds the file and `locale`."""
    catalogues = {lang: read_catalogue(each) for lang, each in catalogues_in(folder / "locale").items()}
    file = path.relative_to(folder).with_suffix("").as_posix()
    for slot in text_slots(data, schema):
        english = slot.parent[slot.key]
        if not (isinstance(english, Text) and english):
            continue
        contexts = slot.contexts(file)
        for lang, catalogue in catalogues.items():
            forms = next(filter(None, (catalogue.get((context, english)) for context in contexts)), None)
            if forms and slot.plural_key:
                _add_version(slot.parent, slot.key, lang, Text(forms[min(plural_index(1, lang), len(forms) - 1)]))
                _add_version(slot.parent, slot.plural_key, lang, plural := Plural(forms[-1]))
                plural.forms = tuple(Text(form, plural.place) for form in forms)
            elif forms:
                _add_version(slot.parent, slot.key, lang, Text(forms[0]))


def _add_version(parent: Any, key: str | int, lang: str, translation: Text) -> None:
    if isinstance(english := parent[key], Text):
        parent[key] = Map({Text(DEFAULT_LANGUAGE, english.place): english})
        parent[key].place = english.place
    translation.place = parent[key].place
    parent[key][Text(lang, translation.place)] = translation


def in_language(source: str, data: Map, schema: Schema, lang: str) -> str:
    """A shipped file's `source`, with each text in `lang`. `data` is the file as it was read."""
    translated = {}
    for versions in (each for slot in text_slots(data, schema) for each in slot.texts.values()):
        if isinstance(versions, Map) and versions.get(lang, english := versions[DEFAULT_LANGUAGE]) != english:
            translated[english.place.line - 1, english.place.column - 1] = versions[lang]
    pieces, done, places = [], 0, sorted(translated, reverse=True)
    events: Iterator[Any] = yaml.parse(source, PureParser)
    for event in events:
        start, end = event.start_mark, event.end_mark
        if places and places[-1] < (end.line, end.column) and isinstance(event, yaml.ScalarEvent):
            pieces += [source[done : start.index], json.dumps(translated[places.pop()], ensure_ascii=False)]
            done = len(source[: end.index].rstrip())
    return "".join(pieces) + source[done:]


@functools.cache
def english_originals(folder: Path) -> dict[str, str]:
    """The English of every translation in a folder's catalogues."""
    catalogues = map(read_catalogue, catalogues_in(folder / "locale").values())
    return {form: key[1] for catalogue in catalogues for key, forms in catalogue.items() for form in forms}
