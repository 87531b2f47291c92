"""Turns one file's sections into definitions and clauses."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal

from toolkit.core.errors import Place, RuleError
from toolkit.core.located import Text
from toolkit.core.messages import Listed, Translatable, Wording, _
from toolkit.core.numbers import Number, exact
from toolkit.rules.cards.labels import Label
from toolkit.rules.model import (
    Clause,
    Definition,
    Event,
    Layer,
    Parameter,
    Rule,
    Setting,
    SettingValue,
    Table,
    Variable,
    Zone,
)
from toolkit.rules.reading.scalars import as_id, as_name, parse_number, parse_yes_no

_KINDS: dict[str, Literal["value", "action", "score", "words"]] = {"is": "value", "do": "action", "score": "score"}
_CHOICES_LISTED = 12


def definitions_in(layer: Layer) -> Iterator[Definition]:
    if "value" in layer.data:
        yield read_setting(Text("value", layer.data.place_of("value")), layer, layer.data["value"])
    for name, data in layer.section("settings").items():
        yield read_setting(name, layer, data)
    for name, data in layer.section("zones").items():
        if data["seen_by"] in ("owner", "others") and data.get("per", "table") == "table":
            problem = _("Who sees the zone `{name}` depends on its owner, but it has none.", name=name)
            raise RuleError("no-owner", problem, _("Add `per: player`."), name.place)
        yield Zone(name, layer, data)
    for name, data in layer.section("variables").items():
        variable = Variable(name, layer, _as_map(data, "start"))
        if variable.seen_by in ("owner", "others") and variable.per not in ("player", "team"):
            problem = _("Who sees the variable `{name}` depends on its owner, but it has none.", name=name)
            raise RuleError("no-owner", problem, _("Add `per: player`."), name.place)
        yield variable
    for name, data in layer.section("tables").items():
        _refuse_same_keys(data)
        yield Table(name, layer, {"entries": data})
    for name, data in layer.section("events").items():
        yield Event(name, layer, data, _parameters(data))
    for name, written in (layer.section("rules") or layer.section("add")).items():
        data = _as_map(written, "is")
        kind = _KINDS[key] if (key := body_key(name, data)) else "words"
        yield Rule(name, layer, data, kind, _parameters(data), [_clause("define", layer, name, data)])


def changes_in(layer: Layer) -> Iterator[tuple[Text, Clause]]:
    """Each rule that the file changes, by name, with the change."""
    for name, data in layer.section("replace").items():
        yield name, _clause("replace", layer, name, _as_map(data, "is"))
    for name in layer.section("remove"):
        yield name, Clause("remove", layer, name.place)
    for name, written in layer.section("except").items():
        for data in written if isinstance(written, list) else [written]:
            if not body_key(name, data):
                problem = _("This exception to `{name}` does not say what holds instead.", name=name)
                raise RuleError(
                    "empty-exception", problem, _("Add `is:` with a value, or `do:` with steps."), name.place
                )
            yield name, _clause("except", layer, name, data)
    for role in ("allow", "forbid"):
        for name, data in layer.section(role).items():
            yield name, _clause(role, layer, name, _as_map(data, "if"))


def body_key(name: Text, data: Mapping[str, Any]) -> str:
    keys = [key for key in _KINDS if key in data]
    if len(keys) > 1:
        problem = _("`{name}` has both `{first}` and `{second}`.", name=name, first=keys[0], second=keys[1])
        raise RuleError("two-bodies", problem, _("Keep one of them."), name.place)
    return keys[0] if keys else ""


def _refuse_same_keys(entries: Mapping[Text, Any]) -> None:
    """`7Y` and `7y`, or `1/2` and `0,5`, are one key, and the second entry would never be read."""
    seen: dict[tuple[type, object], Text] = {}
    for key in entries:
        meaning = next(read for read in (parse_number(key), parse_yes_no(key), as_name(key)) if read is not None)
        first = seen.setdefault((type(meaning), meaning), key)
        if first is not key:
            problem = _("`{second}` is the same key as `{first}`.", first=first[:40], second=key[:40])
            raise RuleError("duplicate-key", problem, _("Keep one of them."), key.place)


def _as_map(data: Any, key: str) -> Mapping[str, Any]:
    return data if isinstance(data, Mapping) else {key: data}


def _clause(role: Any, layer: Layer, name: Text, data: Mapping[str, Any]) -> Clause:
    body_key(name, data)
    return Clause(
        role,
        layer,
        name.place,
        condition=data.get("if"),
        value=data.get("is", data.get("score")),
        steps=data.get("do"),
        text=Wording.of(data.get("text")),
        phrase=Wording.of(data.get("phrase")),
        priority=data.get("priority", 0),
    )


def _parameters(data: Mapping[str, Any]) -> list[Parameter]:
    parameters: list[Parameter] = []
    for written in data.get("given", ()):
        name, has_default, _rest = written.partition("=")
        parameter = Parameter(as_name(name.strip()), written.part(len(name) + 1) if has_default else None)
        if not parameter.name.isidentifier() or any(parameter.name == other.name for other in parameters):
            problem = _("`{name}` cannot be a name here.", name=name.strip())
            raise RuleError("bad-name", problem, _("List different names, as in `[card, count = 1]`."), written.place)
        parameters.append(parameter)
    return parameters


def read_number(text: Text) -> Number:
    number = parse_number(text)
    if number is None:
        problem = _("`{text}` is not a number that can be used.", text=text[:40])
        raise RuleError("bad-number", problem, _("Write a number such as 3, 1/3 or 0.5."), text.place)
    return exact(number)


def read_setting(name: Text, layer: Layer, data: Mapping[str, Any]) -> Setting:
    written = data["default"]
    if "from" in data:
        if not isinstance(written, Text):
            problem = _("`{key}` must be a number.", key="default")
            raise RuleError("bad-number", problem, _("Write a number such as 3, 1/3 or 0.5."), written.place)
        step = read_number(data["step"]) if "step" in data else 1
        if step <= 0:
            raise RuleError("bad-step", _("A step must be above 0."), _("Write `step: 1`."), data["step"].place)
        setting = Setting(name, layer, data, 0, 0, read_number(data["from"]), read_number(data["to"]), step)
        if read_number(data["from"]) > read_number(data["to"]):
            raise RuleError("no-range", _("`from` is above `to`."), _("Exchange them."), data["from"].place)
        setting.default = setting.value = setting_value(setting, written, written.place)
        return setting
    if isinstance(written, str) and parse_number(written) is not None:
        problem = _("The number `{name}` has no range.", name=name)
        raise RuleError("no-range", problem, _("Add `from:` and `to:`."), name.place)
    answer = parse_yes_no(written) if isinstance(written, str) else None
    default = Wording.of(written) if answer is None else answer
    return Setting(name, layer, data, default, default)


def setting_value(setting: Setting, written: str, place: Place | None) -> SettingValue:
    """Parses a setting's value, from a file or a recipe, and checks its kind and range."""
    name = setting.layer.ref if setting.name == "value" else as_id(setting.name)
    problem = _("`{name}` cannot be `{text}`.", name=name, text=written[:40])
    if isinstance(setting.default, Wording):
        return Wording.of(str(written))
    if setting.low is None or setting.high is None:
        answer = parse_yes_no(written)
        if answer is None:
            raise RuleError("bad-value", problem, _("Write yes or no."), place)
        return answer
    number, whole = parse_number(written), setting.step == 1
    if setting.choices:
        return _card_number(number, setting.choices, problem, place)
    if number is not None and setting.low <= number <= setting.high and (number.denominator == 1 or not whole):
        return exact(number)
    if whole:
        remedy = _("Give a whole number from {low} to {high}.", low=setting.low, high=setting.high)
    else:
        remedy = _("Give a number from {low} to {high}.", low=setting.low, high=setting.high)
    raise RuleError("bad-value", problem, remedy, place)


def _card_number(number: Number | None, values: Sequence[Number], problem: Translatable, place: Place | None) -> Number:
    if number is not None and number in values:
        return exact(number)
    decimal = all(1000 % value.denominator == 0 for value in values)
    labels = [Label.of(value, decimal=decimal) for value in values]
    remedy = _("Give the number of one of the cards, from {low} to {high}.", low=labels[0], high=labels[-1])
    if len(labels) <= _CHOICES_LISTED:
        remedy = _("Give the number of one of the cards: {numbers}.", numbers=Listed(labels, "or"))
    raise RuleError("bad-value", problem, remedy, place)
