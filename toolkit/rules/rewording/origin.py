"""The `built_from` key of a rule made with tiles, and the fingerprint that shows whether it was edited since."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Collection, Mapping
from typing import Any

from toolkit.core.languages import LANGUAGES
from toolkit.core.messages import Translatable, Wording

KEY = "built_from"
CUT = "…"
_NAMES = ("variant", "title", KEY)  # renaming or copying a rule is no edit
_TITLE_CHARACTERS = 60
_FEWEST_BUILT_LANGUAGES = 3


def fingerprint(data: Mapping[str, Any]) -> str:
    """A digest of a file's content, without layout or comments. Stored files hold it: never change it."""
    rules = {key: value for key, value in data.items() if key not in _NAMES}
    content = json.dumps([rules, data[KEY].get("tiles")], sort_keys=True, default=str)
    return hashlib.blake2b(content.encode(), digest_size=4).hexdigest()


def builder_languages(words: Any) -> Collection[str]:
    """The languages of words that look like the builder's: it writes all that it has, and people seldom write three."""
    return words.keys() if isinstance(words, Mapping) and len(words) >= _FEWEST_BUILT_LANGUAGES else ()


def in_languages(data: Any, languages: Collection[str]) -> Any:
    """A built rule as it would have been written before other languages were added."""
    if isinstance(data, Mapping):
        keys = [key for key in data if key in languages] if data.keys() >= LANGUAGES.keys() else data
        return {key: in_languages(data[key], languages) for key in keys}
    return [in_languages(item, languages) for item in data] if isinstance(data, list) else data


def title_from_words(text: str) -> str:
    return text if len(text) <= _TITLE_CHARACTERS else text[: _TITLE_CHARACTERS - 1].rstrip() + CUT


def written(words: Translatable) -> Wording:
    return Wording({lang: words.render(lang) for lang in LANGUAGES})
