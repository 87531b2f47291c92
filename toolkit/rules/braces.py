"""The syntax of placeholders in a file's words. A doubled brace stands for a single one."""

from __future__ import annotations

import re
from collections.abc import Iterator

from toolkit.core.messages import Wording
from toolkit.rules.reading.cases import Cases, sentences_in
from toolkit.rules.reading.scalars import as_name

FORM = r"\|((?:[^{}|]|\{[^{}]*\})*)"
# A doubled brace, `{name}`, `{count(name)}`, or `{name|form|form}`.
BRACES = re.compile(
    r"\{\{|\}\}|\{\s*(?P<count>count\()?(?P<name>[^\W\d][\w-]*)(?(count)\))\s*(?P<forms>(?:" + FORM + r")*)\}"
)


def escaped(typed: str) -> str:
    """What to write as a `text`, for it to be shown as it was typed."""
    return re.sub(r"[{}]", r"\g<0>\g<0>", typed) if BRACES.search(typed) else typed


def unfilled(text: str, gap: str | None = None) -> str:
    """A text as it reads without a recipe. Its placeholders stay, or are replaced by `gap`."""
    return BRACES.sub(lambda found: (gap or found[0]) if found["name"] else found[0][0], text)


def as_written(words: Wording) -> Wording:
    """`unfilled`, in each language."""
    return Wording({lang: unfilled(text) for lang, text in words.versions.items()})


def placeholders_in(text: str, *, but_changes: bool = False) -> Iterator[str]:
    """The names in a text's placeholders, and those that its cases test. `but_changes` skips `is changed` tests."""
    if isinstance(text, Cases):
        yield from (each.name for each in text.conditions() if not (but_changes and each.kind == "changed"))
        yield from (name for sentence in sentences_in(text) for name in placeholders_in(sentence))
        return
    for found in BRACES.finditer(text):
        if found["name"]:
            yield as_name(found["name"])
            yield from placeholders_in(found["forms"])


def names_in(words: Wording, *, but_changes: bool = False) -> list[str]:
    """`placeholders_in` every language, each name once."""
    texts = words.versions.values()
    return list(dict.fromkeys(name for text in texts for name in placeholders_in(text, but_changes=but_changes)))
