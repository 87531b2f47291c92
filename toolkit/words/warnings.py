"""Warnings for mistakes that do not stop a game, but make its words untrue."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from toolkit.compiler.placeholders import Filled, placeholders_in
from toolkit.compiler.ruleset import RuleSet
from toolkit.core.errors import RuleError, suggest
from toolkit.core.located import Text
from toolkit.core.messages import Wording, _
from toolkit.rules.model import Event, Layer, Rule
from toolkit.rules.rewording import reworded
from toolkit.words.points import scoring_warnings

_Words = tuple[Layer, Wording, Collection[str]]  # with the names that it is given


def wording_warnings(rules: RuleSet) -> list[RuleError]:
    return [*placeholder_warnings(rules), *scoring_warnings(rules), *_outdated_words(rules)]


def _outdated_words(rules: RuleSet) -> Iterator[RuleError]:
    problem = _("These words were written before the rule was changed, so they are no longer shown.")
    for layer in rules.composition.layers:
        for place in () if layer.is_shipped else reworded(layer.document).outdated:
            yield RuleError("outdated-words", problem, _("Write your own in their place, or delete them."), place)


def placeholder_warnings(rules: RuleSet) -> list[RuleError]:
    """A warning for each unknown placeholder in the recipe's files, in any language."""
    warnings: dict[object, RuleError] = {}
    for layer, words, given in _all_words(rules):
        filled = Filled(words, layer, rules.composition, rules.deck)
        for text in words.versions.values():
            for name in placeholders_in(text):
                if name not in given and filled.look_up(name) is None:
                    place = text.place_at(max(text.find("{" + name), 0)) if isinstance(text, Text) else None
                    problem = _("The placeholder `{name}` names nothing that can be written here.", name=name)
                    remedy = suggest(name, {*given, *rules.composition.names(layer)} - {name})
                    warnings[place, name] = RuleError("unknown-placeholder", problem, remedy, place)
    return list(warnings.values())


def _all_words(rules: RuleSet) -> Iterator[_Words]:
    composition = rules.composition
    for layer in composition.layers:
        checks = [check["text"] for check in layer.section("checks").values()]
        for written in (*layer.data.get("rulings", ()), *layer.data.get("departures", ()), *checks):
            yield layer, Wording.of(written), ()
        yield layer, layer.text, ()
    for rule in composition.all(Rule):
        for clause in rule.clauses:
            yield clause.layer, clause.text, ()
            yield clause.layer, clause.phrase, _given(rule) if rule.kind == "action" else ()
    for event in composition.all(Event):
        yield event.layer, Wording.of(event.data.get("story")), _given(event)
    for moment in rules.metadata.moments:
        if moment.kind == "say" and isinstance(moment.words, Wording):
            yield moment.layer, moment.words, moment.values.keys()
    for decision in rules.metadata.decisions:
        yield decision.layer, decision.question, ()


def _given(callee: Rule | Event) -> list[str]:
    return ["player", *(parameter.name for parameter in callee.given)]
