"""Names of recipes that are short enough for a class to read."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from toolkit.compiler.ruleset import RuleSet
from toolkit.core.messages import Listed, Translatable, _
from toolkit.rules.cards.keys import DECK
from toolkit.rules.model import Setting
from toolkit.rules.reading.scalars import as_name
from toolkit.words.titles import Part, cards_part, parts_of


def short_names(recipes: Sequence[RuleSet]) -> list[Translatable]:
    """Recipes of one game are named by what tells them apart; any other, by its game and its variants."""
    if len(recipes) < 2 or len({rules.composition.game.ref for rules in recipes}) > 1:
        return [plain_name(rules) for rules in recipes]
    named = {ref: part for rules in recipes for ref, part in parts_of(rules.composition).items()}
    named = {ref: part for ref, part in named.items() if not any(_is_cards(rules, ref) for rules in recipes)}
    parts = [{ref: _as_in(rules, part) for ref, part in named.items()} for rules in recipes]
    if len({rules.deck.key for rules in recipes}) > 1:
        for rules, some in zip(recipes, parts, strict=True):
            some[DECK] = named[DECK] = cards_part(rules.composition) or Part(DECK, rules.deck.layer.title, None)
    differing = [ref for ref in named if any(some[ref] != parts[0][ref] for some in parts)]
    names: list[Translatable] = []
    for some in parts:
        if own := [some[ref] for ref in differing if some[ref]]:
            names.append(Listed(own))
        elif names and differing:
            names.append(_("Without “{rules}”", rules=Listed([named[ref].title for ref in differing])))
        else:
            names.append(_("Before the change"))
    return names


def plain_name(rules: RuleSet) -> Translatable:
    """The game, its variants and its cards, without settings."""
    composition = rules.composition
    asked = [part for ref, part in parts_of(composition).items() if ref in composition.selection.values]
    variants = [part for part in asked if part.ref in composition.selection.variants or _is_cards(rules, part.ref)]
    game = composition.game.title
    return _("{name}: {value}", name=game, value=Listed(variants)) if variants else game


def _is_cards(rules: RuleSet, ref: str) -> bool:
    return ref in rules.composition.selection.card_parts


def _as_in(rules: RuleSet, part: Part) -> Part | None:
    """The part as this rule set has it. A setting has a value even if the recipe does not name it."""
    composition = rules.composition
    setting = composition.names(composition.game).get(as_name(part.ref))
    unnamed = replace(part, value=setting.value) if isinstance(setting, Setting) else None
    return parts_of(composition).get(part.ref, unnamed)
