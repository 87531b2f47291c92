"""A rule with `branches`: one meaning for each value of something that it is given.

    reward:
      given: [colour, card]
      by: colour
      branches:
        red: {is: 2 * card.value}
      is: card.value

This is short for a rule `colour_red`, given `card`, which `reward` follows when `colour` is red. Each branch is a rule
of its own so that it can have words, and so that a variant can change it alone.
"""

from __future__ import annotations

from typing import Any

from toolkit.core.errors import RuleError, suggest
from toolkit.core.located import Items, Map, Text
from toolkit.core.messages import _
from toolkit.rules.reading.scalars import as_name
from toolkit.rules.sections import with_entries


def with_branches_written_out(data: Map) -> Map:
    section = "add" if "add" in data else "rules"
    written = data.get(section) or {}
    branching = {name for name, rule in written.items() if isinstance(rule, Map) and "branches" in rule}
    if not branching:
        return data
    rules = Map()
    rules.place = data[section].place
    for name, rule in written.items():
        for each, body in (_written_out(name, rule) if name in branching else {name: rule}).items():
            if each in rules:
                problem = _("The name `{name}` is already used, in {place}.", name=each, place=rules.place_of(each))
                raise RuleError("name-taken", problem, _("Choose another name."), each.place)
            rules[each] = body
    return with_entries(data, {section: rules})


def branch_name(by: str, value: str) -> str:
    return as_name(f"{by}_{value}")


def _written_out(name: Text, rule: Map) -> dict[Text, Any]:
    by = rule["by"]
    given = {as_name(each.partition("=")[0].strip()): each for each in rule.get("given", ())}
    if by not in given:
        problem = _("`{rule}` is not given `{name}`.", rule=name, name=by)
        remedy = suggest(by, given) if given else _("Write it like `{usage}`.", usage=f"given: [{by}]")
        raise RuleError("unknown-name", problem, remedy, by.place)
    del given[by]
    names = {value: Text(branch_name(by, value), value.place) for value in rule["branches"]}
    passed = f"({', '.join(given)})" if given else ""
    chain = "".join(f"{branch}{passed} if {by} == {value} else " for value, branch in names.items())
    value = Text(f"{chain}({rule['is']})", rule.place_of("branches"))
    rules = {name: with_entries(rule, {"by": None, "branches": None, "is": value})}
    for key, branch in rule["branches"].items():
        body = branch if isinstance(branch, Map) else Map({Text("is", key.place): branch})
        rules[names[key]] = with_entries(body, {"given": Items(given.values())})
    return rules
