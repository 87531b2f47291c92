"""Checking rules that no game would reach, so that a slip in one is not kept for later."""

from __future__ import annotations

import ast

from toolkit.compiler.codegen.resolver import Resolver
from toolkit.compiler.codegen.scope import Scope
from toolkit.compiler.language.expressions import Expression
from toolkit.compiler.language.functions import FUNCTIONS
from toolkit.core.errors import RuleError, suggest
from toolkit.core.located import Text
from toolkit.core.messages import _
from toolkit.rules.model import Event, Rule
from toolkit.rules.reading.scalars import parse_yes_no

# Keys of a rule, which become rules of their own when their indentation is lost.
_KEYS = ("text", "title", "phrase", "priority", "quiet", "given", "when", "if", "is", "do")


def check_unused(resolver: Resolver) -> None:
    composition = resolver.composition
    for rule in composition.all(Rule):
        if rule.when:
            composition.need(Event, rule.when, rule.layer)
        if rule in resolver.used or rule.layer.document.kind in ("family", "deck"):
            continue
        if rule.name in _KEYS:
            problem = _("`{name}` stands outside any rule.", name=rule.name)
            raise RuleError("indentation", problem, _("Indent it under the rule that it belongs to."), rule.place)
        if composition.is_variant(rule.layer) and not rule.when and rule.name in composition.names(composition.game):
            problem = _("The game already has `{name}`, and this new rule of that name is never used.", name=rule.name)
            raise RuleError("name-taken", problem, _("To change the game's rule, put it under `replace:`."), rule.place)
        if (value := rule.clauses[0].value) is not None:
            _check_names(resolver, rule, value)


def _check_names(resolver: Resolver, rule: Rule, text: Text) -> None:
    """Its types depend on what it would be given, so only its syntax and names can be checked."""
    scope = Scope(rule.layer, rule.name)
    parts = list(ast.walk(Expression(resolver, text).tree(scope)))
    bound = [
        part.target.id for part in parts if isinstance(part, ast.comprehension) and isinstance(part.target, ast.Name)
    ]
    known, own = resolver.known_names(scope), {*FUNCTIONS, *bound, *(parameter.name for parameter in rule.given)}
    for part in parts:
        if not isinstance(part, ast.Name) or part.id in own or part.id in known:
            continue
        if parse_yes_no(part.id) is None and not resolver.deck.ever_had(part.id):
            problem = _("There is no zone, variable, rule or word `{name}`.", name=part.id)
            raise RuleError("unknown-name", problem, suggest(part.id, [*known, *own]), text.place_at(part.col_offset))
