"""Checking the names that a file gives under `notebook:` and `counting:`, which no game ever reads."""

from __future__ import annotations

from collections.abc import Sequence

from toolkit.compiler.ruleset import RuleSet
from toolkit.core.errors import RuleError
from toolkit.engine.table import Table
from toolkit.study.deduction import notebook_of
from toolkit.study.scoring import can_score_piles, explain_pile
from toolkit.userfiles.checking.report import Report
from toolkit.userfiles.checking.subject import Subject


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
