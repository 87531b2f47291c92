"""One line of a story."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from toolkit.core.languages import DEFAULT_LANGUAGE
from toolkit.core.messages import Translatable


@dataclass(frozen=True)
class Line:
    """`kind` is that of its moment, or at the end `score_part`, `score`, `result` or `cut_short`."""

    text: Translatable
    length: int  # the unit of the game's length that it belongs to; 0 for the set-up
    kind: str
    cards: tuple[str, ...] = ()  # those that the listener knew
    seat: int | None = None  # the player concerned, from 1
    event: str | None = None

    @property
    def is_ending(self) -> bool:
        return self.kind in ("score_part", "score", "result", "cut_short")

    def to_dict(self, lang: str = DEFAULT_LANGUAGE) -> dict[str, Any]:
        return {
            "text": self.text.render(lang),
            "length": self.length,
            "kind": self.kind,
            "cards": list(self.cards),
            "seat": self.seat,
            "event": self.event,
        }
