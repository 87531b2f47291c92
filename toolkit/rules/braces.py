"""How braces are read in a file's words: as placeholders, or, when doubled, as themselves."""

from __future__ import annotations

import re

from toolkit.core.messages import Wording

FORM = r"\|((?:[^{}|]|\{[^{}]*\})*)"
# A doubled brace, or a placeholder with its name and its forms.
BRACES = re.compile(r"\{\{|\}\}|\{\s*(?P<name>[^\W\d][\w-]*)\s*(?P<forms>(?:" + FORM + r")*)\}")


def escaped(typed: str) -> str:
    """What to write as a `text`, for it to be shown as it was typed."""
    return re.sub(r"[{}]", r"\g<0>\g<0>", typed) if BRACES.search(typed) else typed


def unfilled(text: str, gap: str | None = None) -> str:
    """A text as it reads with no recipe to fill it from. Its placeholders stay, or give way to `gap`."""
    return BRACES.sub(lambda found: (gap or found[0]) if found["name"] else found[0][0], text)


def as_written(words: Wording) -> Wording:
    """The same, in each language."""
    return Wording({lang: unfilled(text) for lang, text in words.versions.items()})
