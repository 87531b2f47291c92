"""A recipe is a game and its variants on one line: `game+variant+setting=2`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from toolkit.rules import limits
from toolkit.rules.errors import RuleError
from toolkit.rules.i18n import Wording, _
from toolkit.rules.library import SAVED, is_path
from toolkit.rules.model import SettingValue
from toolkit.rules.reading.scalars import as_id

_QUOTED = re.compile(r"""\s*(?:"((?:[^"\\]|\\["\\]|\\)*?)"|[“„]([^”“]*)[”“]|«\s*([^»]*?)\s*»|'([^']*)'(?=\s|\+|$))""")
_WORD = re.compile(r"\s*([^\s+=]+)")
_FILE = re.compile(r"\s*([^+=\"]+?\.ya?ml(?:\.txt)?)(?=\s*(?:[+=]|$)|\s)", re.IGNORECASE)
_EQUALS = re.compile(r"\s*=")
_NUMBER = re.compile(r"\s*([^\s+=/]+(?:\s*/\s*[^\s+=]+)?)")
_SEPARATOR = re.compile(r"[\s+]*")
_LONGEST_NAME = 6  # words


@dataclass(frozen=True)
class Part:
    name: str
    value: str | None = None


class RecipeReader:
    """Reads part after part. Spaces may stand for `+`, as in a web address, or for the hyphens of a known name."""

    def __init__(self, text: str) -> None:
        if len(text) > limits.RECIPE_CHARACTERS:
            remedy = _("Keep to {most} characters.", most=limits.RECIPE_CHARACTERS)
            raise RuleError("long-recipe", _("This recipe is too long."), remedy)
        self._text = text
        self._at = 0

    def read(self, known: Iterable[str], takes_text: Callable[[str], bool] = lambda _name: False) -> Part | None:
        self._take(_SEPARATOR)
        if self._at == len(self._text):
            return None
        name = self._name(set(known))
        if not self._take(_EQUALS):
            return Part(name)
        value = self._quoted()
        if value is None:
            found = self._take(re.compile(r"\s*([^+]*[^\s+])") if takes_text(name) else _NUMBER)
            if not found:
                problem = _("`{name}=` has no value.", name=name)
                raise RuleError("no-value", problem, _("Write a value after the `=`, or leave it out."))
            value = found[1]
        return Part(name, value)

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        found = pattern.match(self._text, self._at)
        if found:
            self._at = found.end()
        return found

    def _quoted(self) -> str | None:
        found = self._take(_QUOTED)
        if found is None:
            return None
        return re.sub(r'\\(["\\])', r"\1", found[1]) if found[1] is not None else found[found.lastindex or 0]

    def _name(self, known: set[str]) -> str:
        if (quoted := self._quoted()) is not None:
            return quoted if is_path(quoted) else _as_ref(quoted)
        start = self._at
        words: list[str] = []
        ends = []
        while len(words) < _LONGEST_NAME and (word := self._take(_WORD)):
            words.append(word[1])
            ends.append(self._at)
        if not words:
            raise RuleError("no-name", _("This recipe has a `=` with no name before it."), _("Write `name=value`."))
        for count in range(len(words), 0, -1):
            if (name := _as_ref("-".join(words[:count]))) in known:
                self._at = ends[count - 1]
                return name
        self._at = start
        if path := self._take(_FILE):
            return path[1]
        self._at = ends[0]
        return _as_ref(words[0])


def _as_ref(written: str) -> str:
    saved = written.lower().startswith(SAVED)
    return SAVED + as_id(written[len(SAVED) :].lstrip("-")) if saved else as_id(written)


def write_value(value: SettingValue | str) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Wording | str):
        return _quote(value if isinstance(value, str) else value.render())
    return str(value)


def _quote(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def write_recipe(game: str, parts: Mapping[str, SettingValue | str | None]) -> str:
    """The one spelling of a recipe: its parts in alphabetical order."""

    def name(ref: str) -> str:
        return _quote(ref) if re.search(r'[+="]', ref) else ref

    written = [name(ref) + ("" if value is None else f"={write_value(value)}") for ref, value in sorted(parts.items())]
    return "+".join([name(game), *written])
