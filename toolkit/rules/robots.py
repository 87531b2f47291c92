"""A game's or a family's robots, kept in a file of their own: strategies, and the rules that only they use.

The robots of `NAME.yaml` are in `NAME.robots.yaml`, or in `robots.yaml`, in the same folder. They are read as part of
the file that they serve.
"""

from __future__ import annotations

import re
from contextlib import suppress
from pathlib import Path

from toolkit.core import limits
from toolkit.core.errors import RuleError
from toolkit.core.located import Map
from toolkit.core.messages import _
from toolkit.rules.reading.document import Document, read_file
from toolkit.rules.sections import with_entries

ROBOTS_FILE = "robots.yaml"
_KIND_LINE = re.compile(rb"^robots *:", re.MULTILINE)
_SECTION = re.compile(r"^(?P<key>\w+):.*\n(?P<body>(?:\n*+ .*\n)*)", re.MULTILINE)


def robots_of(document: Document) -> Document | None:
    if document.path is None or document.kind not in ("game", "family"):
        return None
    own = document.path.with_name(f"{document.path.name.partition('.')[0]}.{ROBOTS_FILE}")
    for path in (own, own.with_name(ROBOTS_FILE)):
        if holds_robots(path) and (robots := read_file(path)).kind == "robots":
            if robots.id == document.id:
                return robots
            if path == own:
                problem = _("These robots are for `{name}`, but their file is named after another.", name=robots.id)
                remedy = _("Write it like `{usage}`.", usage=f"robots: {document.id}")
                raise RuleError("wrong-robots", problem, remedy, robots.data.place_of("robots"))
    return None


def holds_robots(path: Path) -> bool:
    """The file's name is not enough: a user may have a variant, or anything else, that is called `robots`."""
    with suppress(OSError):
        if path.name.endswith(ROBOTS_FILE) and path.is_file():
            with path.open("rb") as file:
                return _KIND_LINE.search(file.read(limits.FILE_BYTES)) is not None
    return False


def with_robots(data: Map, robots: Document | None) -> Map:
    if robots is None:
        return data
    changes = {}
    for section in ("rules", "strategies"):
        own, added = data.get(section, Map()), robots.data.get(section, {})
        if twice := next((name for name in added if name in own), None):
            problem = _("The name `{name}` is already used, in {place}.", name=twice, place=own.place_of(twice))
            raise RuleError("name-taken", problem, _("Keep one of them."), twice.place)
        changes[section] = with_entries(own, added)
    return with_entries(data, changes)


def text_with_robots(text: str, document: Document) -> str:
    """The text of a shipped file with its robots written into it, so that a copy needs no second file."""
    robots = robots_of(document)
    if robots is None or robots.path is None:
        return text
    added = {found["key"]: found for found in _SECTION.finditer(robots.path.read_text("utf-8"))}
    rules = next(found for found in _SECTION.finditer(text) if found["key"] == "rules")
    more_rules = added["rules"]["body"] if "rules" in added else ""
    strategies = added["strategies"][0] if "strategies" in added else ""
    return text[: rules.end()] + more_rules + strategies + text[rules.end() :]


def game_served_by(robots: Document) -> Path:
    """The game or family that a robots file belongs to. Their rules can only be checked together."""
    for path in sorted(robots.path.parent.glob("*.y*ml*")) if robots.path else ():
        try:
            document = read_file(path)
        except RuleError:
            continue
        if document.id == robots.id and robots_of(document) == robots:
            return path
    problem = _("No game or family `{name}` beside this file uses these robots.", name=robots.id)
    remedy = _("Name this file `robots.yaml`, and put it in the same folder as the game.")
    raise RuleError("wrong-robots", problem, remedy, robots.data.place_of("robots"))
