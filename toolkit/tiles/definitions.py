"""Loads the tile definitions from variants/tiles/, where new tiles go."""

from __future__ import annotations

import functools
import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from toolkit.core.errors import RuleError
from toolkit.core.messages import Wording, _
from toolkit.rules.reading.document import read_file

# In the order of a sentence, each with how many of its tiles a sentence may have.
PARTS = {"when": 1, "if": 3, "then": 2, "unless": 1}
SLOT = re.compile(r"\$(\w+)")

Data = Mapping[str, Any]


@dataclass(frozen=True, eq=False)
class Tile:
    id: str
    part: str
    position: int
    group: Wording  # the title of its file
    ways: Sequence[Data]  # the first that fits the game and the sentence holds


@dataclass(frozen=True)
class TileSet:
    tiles: Mapping[str, Tile]
    blanks: Mapping[str, Data]
    names: Mapping[str, Sequence[Data]]


@functools.cache
def read_tiles(folder: Path) -> TileSet:
    files = [read_file(path).data for path in sorted(folder.glob("*.yaml"))]
    tiles: dict[str, Tile] = {}
    for part, file in itertools.product(PARTS, files):
        for name, data in file.get(part, {}).items():
            if name in tiles:
                problem = _("Two tiles are named `{name}`.", name=name)
                raise RuleError("name-taken", problem, _("Rename the newer tile."), name.place)
            usual = {key: value for key, value in data.items() if key != "instead"}
            ways = [*({**usual, **other} for other in data.get("instead", ())), usual]
            tiles[name] = Tile(str(name), part, len(tiles), Wording.of(file.get("title")), ways)
    blanks, names = ({k: v for file in files for k, v in file.get(key, {}).items()} for key in ("blanks", "names"))
    return TileSet(tiles, blanks, names)


def strings_in(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, Mapping):
        yield from strings_in([*data, *data.values()])
    elif isinstance(data, list):
        for item in data:
            yield from strings_in(item)


def slots_in(data: Data) -> set[str]:
    """The `$names` in the rules of a tile or a choice."""
    rules = [data.get(key) for key in ("if", "is", "do", "afterwards", "before", "writes")]
    return {name for text in strings_in(rules) for name in SLOT.findall(text)}
