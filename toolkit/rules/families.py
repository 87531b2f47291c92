"""Families with parameters. A game gives them values under `extends`:

    extends:
      - shedding: {laid_to: table}

The family writes `$laid_to` in its expressions and steps. Values are substituted as the file is loaded, so a parameter
adds no name to the game. A game may give a family's settings their defaults in the same way.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from toolkit.core.errors import Place, RuleError, suggest
from toolkit.core.located import Items, Map, Text
from toolkit.core.messages import _
from toolkit.rules.reading.scalars import as_name
from toolkit.rules.sections import RULE_SECTIONS, UNPLAYED_KEYS, with_entries

_PARAMETER = re.compile(r"\$(\w+)")
_NEEDS_NO_BRACKETS = re.compile(r"[\w.]+(\([\w., ]*\))?")
_SECTIONS = (*RULE_SECTIONS, "extends", "set", "events", "measures", "checks", "strategies", "mistakes")
_MAX_LENGTH = 10_000  # families that pass a value on could otherwise double it at each step


@dataclass(frozen=True)
class Arguments:
    """What a file gives to a family."""

    values: Mapping[Text, Any] = field(default_factory=dict)
    age: int | None = None  # the file's own, which the settings that it gives take on
    place: Place | None = None  # where it names the family


class _Substituted(Text):
    """An expression with a value put into it. Any fault in it is reported where the value was written."""

    def place_at(self, offset: int) -> Place:
        return self.place

    def part(self, start: int, end: int | None = None) -> Text:
        return _Substituted(super().part(start, end), self.place)


def parents_of(data: Mapping[str, Any]) -> Iterator[tuple[Text, Arguments]]:
    """The families and games under `extends`."""
    for item in data.get("extends", ()):
        for name, values in (item if isinstance(item, Mapping) else {item: {}}).items():
            yield name, Arguments(values, data.get("age"), name.place)


def with_arguments(family: Map, name: str, arguments: Arguments) -> Map:
    """The family's file with its parameters and settings filled in."""
    parameters, settings = family.get("parameters", {}), family.get("settings", {})
    # A default may name something that the game lacks, and then the game is the file to mend.
    defaults = {key: each["default"] for key, each in parameters.items()}
    values: dict[str, Text] = {key: _Substituted(each, arguments.place or each.place) for key, each in defaults.items()}
    changed_settings: dict[str, Map] = {}
    for key, value in arguments.values.items():
        if key in settings:
            changed_settings[key] = _setting(settings[key], key, value, arguments.age)
        elif key not in parameters:
            problem = _("`{family}` has no parameter `{name}`.", family=name, name=key)
            known = [*parameters, *settings]
            remedy = suggest(key, known) if known else _("Give it nothing.")
            raise RuleError("unknown-parameter", problem, remedy, key.place)
        elif isinstance(value, Mapping):
            problem = _("`{key}` takes a single value, not keys.", key=key)
            raise RuleError("wrong-type", problem, _("Write the value on the same line, after the colon."), key.place)
        else:
            values[key] = value
    changes = {key: _substitute(family[key], values) for key in _SECTIONS if values and key in family}
    if changed_settings:
        changes["settings"] = with_entries(settings, changed_settings)
    return with_entries(family, changes) if changes else family


def _setting(usual: Map, name: Text, given: Any, age: int | None) -> Map:
    entries = dict(given) if isinstance(given, Mapping) else {"default": given}
    if "from" not in usual and entries.keys() & {"from", "to", "step"}:
        problem = _("The setting `{name}` is not a number, so it has no range.", name=name)
        raise RuleError("no-range", problem, _("Give it only a `default`."), name.place)
    return with_entries(usual, {"age": usual.get("age", age), **entries})


def _substitute(written: Any, values: Mapping[str, Text]) -> Any:
    copy: Map | Items
    if isinstance(written, Text):
        return _in_expression(written, values) if "$" in written else written
    if isinstance(written, Map):
        copy = Map({key: each if key in UNPLAYED_KEYS else _substitute(each, values) for key, each in written.items()})
    elif isinstance(written, Items):
        copy = Items(_substitute(each, values) for each in written)
    else:
        return written
    copy.place = written.place
    return copy


def _in_expression(written: Text, values: Mapping[str, Text]) -> Text:
    used: list[Text] = []

    def value_of(found: re.Match[str]) -> str:
        name = as_name(found[1])
        if name not in values:
            problem = _("This family has no parameter `{name}`.", name=name[:60])
            raise RuleError("unknown-parameter", problem, suggest(name, values), written.place_at(found.start()))
        used.append(values[name])
        return values[name] if _NEEDS_NO_BRACKETS.fullmatch(values[name]) else f"({values[name]})"

    text = _PARAMETER.sub(value_of, written)
    if _PARAMETER.fullmatch(written):
        return used[0]
    if len(text) > _MAX_LENGTH:
        problem = _("These rules are too long once every rule is written out where it is used.")
        remedy = _("Use fewer rules, or fewer rules that call one another.")
        raise RuleError("too-big", problem, remedy, written.place)
    given = (value.place for value in used if value.place.file != written.place.file)
    return _Substituted(text, next(given, written.place))
