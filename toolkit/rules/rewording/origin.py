"""What a built rule's file keeps of its making."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping
from typing import Any

from toolkit.core.messages import LANGUAGES, Translatable, Wording

KEY = "built_from"
CUT = "…"
_NAMES = ("variant", "title", KEY)  # renaming or copying a rule is no edit
_TITLE_CHARACTERS = 60


def fingerprint(data: Mapping[str, Any]) -> str:
    """Of a file as it is read, so that layout and comments do not count. Stored files hold it: never change it."""
    rules = {key: value for key, value in data.items() if key not in _NAMES}
    content = json.dumps([rules, data[KEY].get("tiles")], sort_keys=True, default=str)
    return hashlib.blake2b(content.encode(), digest_size=4).hexdigest()


def title_from_words(text: str) -> str:
    return text if len(text) <= _TITLE_CHARACTERS else text[: _TITLE_CHARACTERS - 1].rstrip() + CUT


def written(words: Translatable) -> Wording:
    return Wording({lang: words.render(lang) for lang in LANGUAGES})
