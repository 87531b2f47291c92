"""Reads gettext catalogues (.po files).

Every command reads some at its start. Babel's reader, which .ci/translations.py uses, takes twenty times as long.
"""

from __future__ import annotations

import functools
import json
import re
from pathlib import Path

# A context, which is usually empty, and an English text.
Key = tuple[str, str]

_HEADER_CHARACTERS = 8000
_STRINGS = r'(?:"[^\n]*"\s*)+'
_ENTRY = re.compile(
    rf"^(?P<comments>(?:#.*\n)*+)(?:msgctxt (?P<context>{_STRINGS}))?msgid (?P<english>{_STRINGS})"
    rf"(?:msgid_plural {_STRINGS})?(?P<forms>(?:msgstr\S* {_STRINGS})+)",
    re.MULTILINE,
)
_FORM = re.compile(r"^msgstr\S* ", re.MULTILINE)
_FUZZY = re.compile(r"^#,.*\bfuzzy\b", re.MULTILINE)


@functools.cache
def catalogues_in(folder: Path) -> dict[str, Path]:
    """By language code, in small letters."""
    return {path.stem.lower(): path for path in sorted(folder.glob("*.po"))}


def read_header(path: Path) -> dict[str, str]:
    with path.open(encoding="utf-8-sig") as file:
        first = _ENTRY.search(file.read(_HEADER_CHARACTERS))
    return dict(re.findall(r"([\w-]+): *(.*)", _unquoted(_FORM.split(first["forms"])[1]))) if first else {}


@functools.cache
def read_catalogue(path: Path) -> dict[Key, tuple[str, ...]]:
    """The finished translations, each with its plural forms. The header is that of the empty text."""
    found = {}
    for comments, context, english, written in _ENTRY.findall(path.read_text("utf-8-sig")):
        key = _unquoted(context), _unquoted(english)
        forms = tuple(map(_unquoted, _FORM.split(written)[1:]))
        if all(forms) and not (key[1] and "fuzzy" in comments and _FUZZY.search(comments)):
            found[key] = forms
    return found


def _unquoted(strings: str) -> str:
    text = "".join([line.strip()[1:-1] for line in strings.split("\n")])
    return json.loads(f'"{text}"', strict=False) if "\\" in text else text
