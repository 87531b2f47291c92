"""Checking the names that a file gives under `notebook:` and `counting:`, which no game ever reads."""

from __future__ import annotations

from collections.abc import Sequence

from toolkit.engine.table import Table
from toolkit.rules.errors import RuleError
from toolkit.rules.ruleset import RuleSet
from toolkit.teaching.checking.report import Report
from toolkit.teaching.checking.subject import Subject
from toolkit.teaching.deduction import notebook_of
from toolkit.teaching.scoring import can_score_piles, explain_pile


def check_views(subject: Subject, rule_sets: Sequence[RuleSet], report: Report) -> None:
    for rules in rule_sets:
        layer = subject.among(rules.composition)
        try:
            if layer and "notebook" in layer.data:
                notebook_of(rules, Table(rules, seed=1).view(1))
            if layer and "counting" in layer.data and can_score_piles(rules):
                explain_pile(rules, [card.id for card in rules.deck.cards], last=True)
        except RuleError as error:
            report.fail(error)
