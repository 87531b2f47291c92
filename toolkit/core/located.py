"""Text, lists and maps that remember where they were written, so that any later check can point there."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from toolkit.core.errors import Place

NOWHERE = Place("")


class Text(str):
    """A scalar or a key. `place` is that of its first character, inside any quotes."""

    place: Place

    def __new__(cls, value: str, place: Place = NOWHERE) -> Text:
        text = super().__new__(cls, value)
        text.place = place
        return text

    def place_at(self, offset: int) -> Place:
        """The place of one character, or of the start where the text runs over several lines."""
        column = self.place.column + offset
        return replace(self.place, column=column) if column <= len(self.place.source_line) else self.place

    def part(self, start: int, end: int | None = None) -> Text:
        """A slice without the spaces round it, which keeps its place."""
        piece = self[start:end]
        return Text(piece.strip(), self.place_at(start + len(piece) - len(piece.lstrip())))


class Map(dict[str, Any]):
    """A YAML map, in the order written. Its keys are `Text`."""

    place: Place = NOWHERE

    def place_of(self, key: str) -> Place:
        return next((k.place for k in self if k == key and isinstance(k, Text)), self.place)


class Items(list[Any]):
    """A YAML list."""

    place: Place = NOWHERE
