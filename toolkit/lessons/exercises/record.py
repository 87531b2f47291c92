"""The forms in which pupils write down their calculations as they play, such as □ × □ = □."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from toolkit.compiler.machine.assembler import Purpose
from toolkit.compiler.ruleset import RuleSet
from toolkit.core.errors import RuleError
from toolkit.core.messages import Translatable, _
from toolkit.engine.bots import DEFAULT_BOT
from toolkit.engine.runner import Runner
from toolkit.lessons.exercises.source import YOUNGEST_WRITER, age_for
from toolkit.lessons.exercises.wording import EQUALS, SIGNS
from toolkit.study.facts import Fact, Kind, facts_in
from toolkit.words.sheet import rule_sheet

_GAMES, _STEPS = 60, 3_000_000
_RAREST, _MOST_FORMS = 0.12, 3  # the share of the facts below which a form is left out
_ALWAYS = 0.97

Blank = Literal["number", "sign"]


@dataclass(frozen=True)
class Form:
    kind: Kind
    parts: Sequence[Blank | Translatable]

    def render(self, lang: str) -> str:
        blanks = {"number": "□", "sign": "○"}
        return " ".join(blanks[part] if isinstance(part, str) else part.render(lang) for part in self.parts)


@dataclass(frozen=True)
class Record:
    forms: Sequence[Form]  # of one line, in the order in which they are worked out
    can_write: bool


def record_for(rules: RuleSet, age: int | None = None) -> Record:
    runner = Runner(rules, [DEFAULT_BOT] * rules.players, 1, Purpose.FACTS)
    counts = runner.play_briefly(_GAMES, _STEPS).facts
    alike: dict[tuple[Kind, int], Counter[Fact]] = defaultdict(Counter)
    for fact, times in (facts_in(counts, rules.deck) if counts else {}).items():
        alike[fact.kind, len(fact.labels)][fact] = times
    # Counting dots or reading a fraction is worth a line only where nothing more is done with it.
    worked = {shape: met for shape, met in alike.items() if shape[0] not in ("count", "fraction")} or alike
    if not worked:
        problem = _("This game has no calculation to write down.")
        raise RuleError(
            "nothing-to-print", problem, _("Choose another game, or add a rule that compares or adds cards.")
        )
    total = sum(met.total() for met in worked.values())
    usual = sorted(worked, key=lambda shape: -worked[shape].total())[:_MOST_FORMS]
    usual = [shape for shape in usual if shape == usual[0] or worked[shape].total() >= _RAREST * total]
    forms = [
        _form(shape[0], worked[shape])
        for shape in sorted(usual, key=lambda shape: (shape[0] == "compare", shape[0] == "subtract", shape))
    ]
    if (
        len(forms) == 2
        and forms[1].kind == "compare"
        and 0.8 < worked[usual[0]].total() / worked[usual[1]].total() < 1.25
    ):
        forms.insert(0, forms[0])  # both sides of the comparison are worked out first
    return Record(forms, (age or age_for(rules, rule_sheet(rules))) >= YOUNGEST_WRITER)


def _form(kind: Kind, met: Counter[Fact]) -> Form:
    """A number that is always the same is printed: 10 − □ = □."""
    if kind == "compare":
        return Form(kind, ["number", "sign", "number"])
    if kind in ("count", "fraction"):
        return Form(kind, ["number"])
    size, answers, operands = len(next(iter(met)).labels), Counter[Translatable](), Counter[tuple[int, Translatable]]()
    for fact, times in met.items():
        answers[fact.answer_label] += times
        for each in {
            (size - 1 if kind in ("add", "multiply") else place, label) for place, label in enumerate(fact.labels)
        }:
            operands[each] += times
    terms: list[Blank | Translatable] = ["number"] * size
    (((place, label), times),), ((answer, answer_times),) = operands.most_common(1), answers.most_common(1)
    if times >= _ALWAYS * met.total():
        terms[place] = label
    parts: list[Blank | Translatable] = []
    if kind == "place-value":
        names = [_("thousands"), _("hundreds"), _("tens"), _("ones")][-size:]
        for term, name in zip(terms, names, strict=True):
            parts += [term, name]
    else:
        parts = [part for term in terms for part in (SIGNS[kind], term)][1:]
    is_fixed = answer_times >= _ALWAYS * met.total() and terms[place] == "number"
    return Form(kind, [*parts, EQUALS, answer if is_fixed else "number"])
