"""Each printout as the bytes of a PDF. The only error raised is `RuleError`."""

from __future__ import annotations

from collections.abc import Sequence

from toolkit.compiler.ruleset import RuleSet
from toolkit.lessons.model import Lesson
from toolkit.render.printing.cards import cards_parts
from toolkit.render.printing.lesson import LESSON_PARTS, LessonSheets
from toolkit.render.printing.notebook import notebook_parts
from toolkit.render.printing.options import PrintOptions
from toolkit.render.printing.printout import Printout
from toolkit.render.printing.rules import Rulings, rules_parts
from toolkit.render.printing.tally_and_scores import scores_parts, tally_parts
from toolkit.rules.deck import Deck
from toolkit.rules.library import Library


def cards_pdf(cards: Deck | RuleSet, look: PrintOptions, backs: bool = False) -> bytes:
    return Printout(look, cards_parts(cards, look, backs)).pdf()


def rules_pdf(
    rules: RuleSet, look: PrintOptions, title: object = None, rulings: Rulings = "fit", pictured: bool | None = None
) -> bytes:
    return Printout(look, rules_parts(rules, look, title, rulings, pictured)).pdf()


def tally_pdf(recipes: Sequence[RuleSet], look: PrintOptions) -> bytes:
    return Printout(look, tally_parts(recipes)).pdf()


def scores_pdf(rules: RuleSet, look: PrintOptions) -> bytes:
    return Printout(look, scores_parts(rules)).pdf()


def notebook_pdf(rules: RuleSet, look: PrintOptions) -> bytes:
    return Printout(look, notebook_parts(rules, look)).pdf()


def lesson_pdf(lesson: Lesson, look: PrintOptions, library: Library | None = None, part: str = "all") -> bytes:
    """`part` is one of `LESSON_PARTS`."""
    return Printout(look, LESSON_PARTS[part](LessonSheets(lesson, look, library))).pdf()
