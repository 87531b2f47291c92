"""Generates a sentence for a clause that has no `text`, from its expression or steps."""

from __future__ import annotations

import ast
from dataclasses import replace

from toolkit.compiler.ruleset import RuleSet
from toolkit.core.errors import RuleError
from toolkit.core.grammar import Capitalised, Unstopped, said
from toolkit.core.messages import Translatable, Wording, _
from toolkit.rules.braces import names_in
from toolkit.rules.model import Clause, Event, Rule
from toolkit.rules.names import RANK
from toolkit.rules.reading.cases import has_cases
from toolkit.rules.reading.scalars import parse_yes_no
from toolkit.words import vocabulary
from toolkit.words.expressions import Describer, distance_in, item_name
from toolkit.words.steps import describe_points, describe_steps
from toolkit.words.vocabulary import quoted


def generated(rules: RuleSet, rule: Rule, clause: Clause) -> Translatable:
    event = rules.composition.need(Event, rule.when, rule.layer) if rule.when else None
    given = frozenset(parameter.name for parameter in (*rule.given, *(event.given if event else ())))
    describer = Describer(
        rules, clause.layer, given, None if clause.role == "define" else rule, given == {"card", "other"}
    )
    try:
        if clause.role == "remove":
            return _("The rule “{rule}” no longer applies.", rule=rule.title)
        if clause.steps is not None:
            return Capitalised(_action(describer, rule, clause, event))
        return Capitalised(_value(describer, rule, clause))
    except RuleError:  # a clause that nothing uses may never have been compiled
        return _("Follow the rule “{rule}”.", rule=rule.title)


def _occasion(describer: Describer, rule: Rule, event: Event | None) -> object:
    occasion = event or rule
    if not describer.rules.composition.is_variant(occasion.layer) and occasion.name in vocabulary.OCCASIONS:
        return vocabulary.OCCASIONS[occasion.name]
    if event is None:
        return quoted(rule.title)
    story = Wording.of(event.data.get("story"))
    # Only a story that starts with its subject can follow "when", and only with plain things in it.
    plain = all(text.startswith("{player}") and "|" not in text for text in story.versions.values())
    if not story or not plain or has_cases(story) or not set(names_in(story)) <= set(vocabulary.ITEMS):
        return vocabulary.OCCASIONS.get(event.name) or _("when “{event}” is announced", event=event.title)
    someone = {name: item_name(name, 1) for name in vocabulary.ITEMS}
    return said(_("when {event}"), event=Unstopped(describer.rules.filled(story, event.layer, someone)))


def _action(describer: Describer, rule: Rule, clause: Clause, event: Event | None) -> object:
    occasion, steps = _occasion(describer, rule, event), describe_steps(describer, clause.steps or ())
    tested = clause if clause.role == "except" else rule.clauses[0]
    if tested.condition is None:
        return said(_("{occasion}: {steps}."), occasion=occasion, steps=steps)
    of_condition = Describer(describer.rules, tested.layer, describer.given)
    test = of_condition.condition(of_condition.parse(tested.condition))
    if clause.role == "except":
        return said(_("{occasion}, if {test}, do this instead: {steps}."), occasion=occasion, test=test, steps=steps)
    return said(_("{occasion}, if {test}: {steps}."), occasion=occasion, test=test, steps=steps)


def _value(describer: Describer, rule: Rule, clause: Clause) -> object:
    # The rule as its own subject: called with the names that it is given.
    plain = replace(describer, layer=rule.layer, changing=None)
    arguments: list[ast.expr] = [ast.Name(each.name) for each in rule.given if each.default is None]
    itself = ast.Call(ast.Name(rule.name), arguments, []) if arguments else ast.Name(rule.name)
    test = describer.condition(describer.parse(clause.condition)) if clause.condition is not None else None
    if clause.value is None and test is None:
        return _("Follow the rule “{rule}”.", rule=rule.title)
    if clause.value is None:
        words = _("Also, {statement} if {test}.") if clause.role == "allow" else _("However, {statement} if {test}.")
        if clause.role == "allow" and parse_yes_no(rule.current.value or "") is False:
            words = _("{statement} if {test}.")
        return said(words, statement=plain.condition(itself, clause.role == "forbid"), test=test)
    tree = describer.parse(clause.value)
    fact: object
    if rule.kind == "score":
        fact = said(
            _("for {part}, each player gets {amount}"), part=quoted(rule.title), amount=describe_points(describer, tree)
        )
    elif (answer := describer.answer(tree)) is not None:
        fact = plain.condition(itself, not answer)
    elif plain.is_yes_no(itself):
        fact = said(_("{statement} if {test}"), statement=plain.condition(itself), test=describer.condition(tree))
    elif plain.shared_name(rule) in vocabulary.SETTINGS and describer.given == {"card"}:
        values = {
            "card": item_name("card", 2),
            "value": describer.value(tree),
            "amount": describe_points(describer, tree),
        }
        fact = said(vocabulary.SETTINGS[rule.name], **values)
    elif plain.shared_name(rule) == RANK and (ends := _nearness_in(tree)):
        fact = said(_("what counts is how near {a} is to {b}"), a=describer.value(ends[0]), b=describer.value(ends[1]))
    else:
        name = plain.value(itself) if plain.shared_name(rule) in vocabulary.VALUES or arguments else quoted(rule.title)
        fact = said(_("{name}: {value}"), name=name, value=describer.value(tree))
    return (
        said(_("{fact}."), fact=fact) if test is None else said(_("However, if {test}, {fact}."), test=test, fact=fact)
    )


def _nearness_in(tree: ast.expr) -> tuple[ast.expr, ast.expr] | None:
    """The two numbers of `-abs(a - b)`."""
    return distance_in(tree.operand) if isinstance(tree, ast.UnaryOp) and isinstance(tree.op, ast.USub) else None
