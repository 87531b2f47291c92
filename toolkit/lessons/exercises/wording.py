"""The words of a key: calculations written out, and answers of which several are right."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from toolkit.core.grammar import Capitalised, Joined
from toolkit.core.messages import Translatable, Wording, _
from toolkit.rules.cards.labels import MINUS, PLUS, TIMES
from toolkit.study.facts import Fact

EQUALS, LESS, GREATER = Wording.of("="), Wording.of("<"), Wording.of(">")
SIGNS: dict[str, Translatable] = {
    "add": Wording.of(PLUS),
    "subtract": Wording.of(MINUS),
    "multiply": Wording.of(TIMES),
    "divide": _("÷"),
}
_SPACE = "\N{NO-BREAK SPACE}"


def working_of(facts: Iterable[Fact]) -> list[Translatable]:
    """`7 × 8 = 56` and `54 < 56`. Counting dots or reading a fraction in its lowest terms needs no line."""
    lines: list[Translatable] = []
    for fact in facts:
        is_reducible = fact.kind == "fraction" and fact.answer_label.numbers != fact.numbers
        if fact.kind == "compare":
            low, high = fact.labels
            lines.append(Joined([low, EQUALS if low.value == high.value else LESS, high], _SPACE))
        elif fact.kind in SIGNS or fact.kind == "place-value" or is_reducible:
            lines.append(Joined([fact, EQUALS, fact.answer_label], _SPACE))
    return lines


def any_of(answers: Sequence[object]) -> Translatable:
    if len(answers) == 1:
        return _("{sentence}.", sentence=Capitalised(answers[0]))
    return _("Any one of these is right: {answers}.", answers=Joined(answers, _("; ")))
