"""Generates a variant's rules from a complete sentence."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import Any

from toolkit.tiles.clauses import Clause, of_part
from toolkit.tiles.definitions import SLOT, slots_in

_REACTION = "power"  # the name under which the steps are added; a choice's strategy refers to it
_SECTIONS = ("needs", "variables", "set", "add", "replace", "except", "allow", "forbid", "strategies")
_ALWAYS = "yes"
# What is left of a condition that always holds.
_NEEDLESS = re.compile(r" if yes else 0$| if yes(?=\))|\byes and | and yes\b")
_LOOSE = re.compile(r" (or|if) ")
_CARD = re.compile(r"\bcard\b")
_WHOLE_NUMBER = re.compile(r"-?\d+")


def rules_of(clauses: Sequence[Clause]) -> dict[str, Any]:
    moment = clauses[0]
    terms = [term for clause in [moment, *of_part(clauses, "if")] for term in _terms(clause)]
    rules: dict[str, Any] = {}
    steps: list[Any] = []
    for clause in [*of_part(clauses, "then"), *of_part(clauses, "unless")]:
        choices = [choice.data for choice in clause.chosen.values()]
        before = [step for choice in choices for step in choice.get("before", ())]
        steps += _filled([*before, *clause.data.get("do", ()), *clause.data.get("afterwards", ())], clause, terms)
        for data in (clause.data, *choices):
            _merge(rules, _filled(data.get("writes", {}), clause, terms))
    if steps:
        condition = _all_of([moment.data.get("guard", _ALWAYS), *terms])
        reaction = {"when": moment.data["event"], "if": None if condition == _ALWAYS else condition, "do": steps}
        _merge(rules, {"add": {_REACTION: reaction}})
    return {section: rules[section] for section in (*_SECTIONS, *rules) if section in rules}


def _terms(clause: Clause) -> list[str]:
    """The clause's condition, preceded by the guards that make it safe to evaluate."""
    if "if" not in clause.data:
        return []
    guards = [way["if"] for name, way in clause.stand_ins.items() if "if" in way and name in slots_in(clause.data)]
    return [*guards, _expression(clause.data["if"], clause, [])]


def _all_of(terms: Sequence[str], *, alone: bool = True) -> str:
    kept = [term for term in dict.fromkeys(terms) if term != _ALWAYS]
    if alone and len(kept) == 1:
        return kept[0]
    return " and ".join(f"({term})" if _LOOSE.search(term) else term for term in kept) or _ALWAYS


def _expression(written: str, clause: Clause, terms: Sequence[str]) -> str:
    def meaning(slot: re.Match[str]) -> str:
        name = slot[1]
        if name in clause.chosen:
            return _expression(clause.chosen[name].expression, clause, terms)
        if name in clause.stand_ins:
            return str(clause.stand_ins[name]["is"])
        condition = _all_of(terms, alone=slot[0] == written)
        return _CARD.sub("other", condition) if name == "if_other" else condition

    filled = SLOT.sub(meaning, written)
    return _NEEDLESS.sub("", filled) if filled != written else filled


def _filled(data: Any, clause: Clause, terms: Sequence[str]) -> Any:
    if isinstance(data, Mapping):
        return {_expression(key, clause, terms): _filled(value, clause, terms) for key, value in data.items()}
    if isinstance(data, list):
        return [_filled(item, clause, terms) for item in data]
    text = _expression(data, clause, terms)
    return int(text) if _WHOLE_NUMBER.fullmatch(text) else {"yes": True, "no": False}.get(text, text)


def _merge(into: dict[str, Any], more: Mapping[str, Any]) -> None:
    for key, value in more.items():
        if isinstance(value, dict) and key in into:
            _merge(into[key], value)
        elif isinstance(value, list) and key in into:
            into[key] += [item for item in value if item not in into[key]]
        else:
            into[key] = value
