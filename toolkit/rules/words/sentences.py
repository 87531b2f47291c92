"""The sentence of one rule, or of one change to it."""

from __future__ import annotations

from toolkit.rules.i18n import Translatable
from toolkit.rules.model import Clause, Rule
from toolkit.rules.ruleset import RuleSet


def sentence_of(rules: RuleSet, rule: Rule, clause: Clause | None = None) -> Translatable:
    clause = clause or rule.current
    own_words = rules.composition.is_variant(clause.layer) and clause.layer.text
    return rules.filled(clause.text or own_words or rule.title, clause.layer)
