"""The names that expressions and steps mention."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping

from toolkit.rules.reading.scalars import as_name

_NAME = re.compile(r"[^\W\d]\w*")
_HYPHENATED = re.compile(r"[^\W\d]\w*(?:-\w+)+")
_PROSE = ("say", "ask", "stop")


def texts_in(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, Mapping):
        yield from texts_in([part for key, value in data.items() if key not in _PROSE for part in (key, value)])
    elif isinstance(data, list):
        for item in data:
            yield from texts_in(item)


def words_in(data: object) -> list[str]:
    """Whatever could be a name in these expressions or steps."""
    return [as_name(word) for text in texts_in(data) for word in (*_NAME.findall(text), *_HYPHENATED.findall(text))]
