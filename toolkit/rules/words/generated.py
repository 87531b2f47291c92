"""A sentence for a clause that has no words."""

from __future__ import annotations

from toolkit.rules.i18n import Translatable
from toolkit.rules.model import Clause, Rule
from toolkit.rules.ruleset import RuleSet


def generated(rules: RuleSet, rule: Rule, clause: Clause) -> Translatable:
    return rule.title
