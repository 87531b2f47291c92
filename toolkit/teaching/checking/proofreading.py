"""Slips that do not stop a game: rules that nothing uses, and placeholders that nothing fills."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from toolkit.rules.errors import RuleError
from toolkit.rules.i18n import _
from toolkit.rules.model import Layer, Rule
from toolkit.rules.ruleset import RuleSet
from toolkit.rules.words.slips import placeholder_slips
from toolkit.teaching.checking.report import Report
from toolkit.teaching.checking.subject import Subject


def proofread(subject: Subject, rule_sets: Sequence[RuleSet], report: Report) -> None:
    """Only a slip that shows in every rule set is one: a rule may serve with four players alone."""
    found = []
    for rules in rule_sets:
        if layer := subject.among(rules.composition):
            unfilled = (
                slip for slip in placeholder_slips(rules) if slip.place and slip.place.file == layer.document.file
            )
            slips = (*_unused_rules(rules, layer), *unfilled)
            found.append({(slip.code, slip.place): slip for slip in slips})
    for key, slip in found[0].items() if found else ():
        if all(key in others for others in found):
            report.warn(slip)


def _unused_rules(rules: RuleSet, layer: Layer) -> Iterator[RuleError]:
    if layer.hidden or layer.document.kind not in ("game", "variant"):
        return  # its rules are there for other files
    for rule in rules.composition.all(Rule):
        has_words = rule.current.text or rule.current.phrase
        if rule.layer is not layer or rule in rules.used or rule.removed or rule.kind == "words":
            continue
        if rule.when:
            problem = _("The rule `{rule}` waits for `{event}`, which never happens.", rule=rule.name, event=rule.when)
            yield RuleError("unused-rule", problem, _("Choose another event after `when:`."), rule.place)
        elif not (has_words and rule.kind == "value"):  # a sentence may show it
            remedy = _("Use it in another rule, give it a `when:`, or take it out.")
            yield RuleError("unused-rule", _("Nothing uses the rule `{rule}`.", rule=rule.name), remedy, rule.place)
