"""Checks made once a game is compiled: its files' own `checks:`, and the rankings and rules that it never uses."""

from __future__ import annotations

import ast

from toolkit.compiler.codegen.emitter import Emitter
from toolkit.compiler.codegen.resolver import Resolver
from toolkit.compiler.codegen.scope import Scope
from toolkit.compiler.language.expressions import Expression, new_resolver
from toolkit.compiler.language.functions import FUNCTIONS
from toolkit.compiler.nodes.base import Constant
from toolkit.compiler.placeholders import Filled
from toolkit.compiler.types import Type
from toolkit.core.errors import RuleError, suggest
from toolkit.core.located import Text
from toolkit.core.messages import Wording, _
from toolkit.rules.composition import Composition
from toolkit.rules.deck import Deck
from toolkit.rules.model import Event, Rule
from toolkit.rules.reading.scalars import parse_yes_no

# Keys of a rule, which become rules of their own when their indentation is lost.
_KEYS = ("text", "title", "phrase", "priority", "quiet", "given", "when", "if", "is", "do")


def check_rules(emitter: Emitter) -> None:
    # Afresh, since compiling may have spent all that a resolver allows for working values out.
    check_requirements(emitter.composition, emitter.resolver.deck)
    _check_rankings(emitter)
    _check_unused(emitter.resolver)


def check_requirements(composition: Composition, deck: Deck) -> None:
    for layer in composition.layers:
        for name, check in layer.section("checks").items():
            resolver = new_resolver(composition, deck)
            holds = resolver.read(check["is"], Scope(layer, name), Type.YES_NO)
            # A pupil's rule may make a shipped check depend on the game, which is no fault of either.
            if layer.is_shipped and not isinstance(holds, Constant) and not composition.selection.has_usual_cards:
                continue
            if not resolver.fixed_value(holds, check["is"]):
                raise RuleError("check-failed", Filled(Wording.of(check["text"]), layer, composition, deck))


def _check_rankings(emitter: Emitter) -> None:
    """A ranking that no choice uses is a typing mistake, unless a variant has changed the choice."""
    for rules in emitter.composition.strategies.values():
        for rule, rankings in rules.items():
            for ranking in rankings.values():
                if (
                    ranking not in emitter.rankings_used
                    and rule.current.layer is ranking.layer
                    and rule in emitter.resolver.used
                ):
                    words = [word for decision in emitter.metadata.decisions for word in decision.words]
                    problem = _("The rule `{rule}` has no choice of `{name}`.", rule=rule.name, name=ranking.key)
                    raise RuleError("unknown-name", problem, suggest(ranking.key, ["card", *words]), ranking.key.place)


def _check_unused(resolver: Resolver) -> None:
    """Report a mistake now, and not only when some variant begins to use the rule."""
    composition = resolver.composition
    for rule in composition.all(Rule):
        if rule.when:
            composition.need(Event, rule.when, rule.layer)
        if rule in resolver.used or rule.layer.document.kind in ("family", "deck"):
            continue
        if rule.name in _KEYS:
            problem = _("`{name}` stands outside any rule.", name=rule.name)
            raise RuleError("indentation", problem, _("Indent it under the rule that it belongs to."), rule.place)
        is_users_variant = composition.is_variant(rule.layer) and not rule.layer.is_shipped
        if is_users_variant and not rule.when and rule.name in composition.names(composition.game):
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
