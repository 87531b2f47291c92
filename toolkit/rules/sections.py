"""The sections of a rule file, and how to make an altered copy of one. The original is shared, so it never changes."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from toolkit.core.located import Map, Text

RULE_SECTIONS = ("rules", "add", "replace", "except", "allow", "forbid")
WORD_KEYS = ("title", "text", "phrase")
UNPLAYED_KEYS = (*WORD_KEYS, "quiet", "say", "ask", "story")


def with_entries(data: Map, changes: Mapping[str, Any]) -> Map:
    """A copy in the same order, with the same places. None, or an empty list or map, takes its key out."""
    changed = Map(data)
    changed.place = data.place
    for key, value in changes.items():
        if value or isinstance(value, str):
            changed[key if isinstance(key, Text) else Text(key, data.place)] = value
        else:
            changed.pop(key, None)
    return changed
