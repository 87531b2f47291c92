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


def cards_pdf(cards: Deck | RuleSet, options: PrintOptions) -> bytes:
    return Printout(options, cards_parts(cards, options)).pdf()


def rules_pdf(
    rules: RuleSet, options: PrintOptions, title: object = None, rulings: Rulings = "fit", pictured: bool | None = None
) -> bytes:
    return Printout(options, rules_parts(rules, options, title, rulings, pictured)).pdf()


def tally_pdf(recipes: Sequence[RuleSet], options: PrintOptions) -> bytes:
    return Printout(options, tally_parts(recipes)).pdf()


def scores_pdf(rules: RuleSet, options: PrintOptions) -> bytes:
    return Printout(options, scores_parts(rules)).pdf()


def notebook_pdf(rules: RuleSet, options: PrintOptions) -> bytes:
    return Printout(options, notebook_parts(rules, options)).pdf()


def lesson_pdf(lesson: Lesson, options: PrintOptions, library: Library | None = None, part: str = "all") -> bytes:
    """`part` is one of `LESSON_PARTS`."""
    return Printout(options, LESSON_PARTS[part](LessonSheets(lesson, options, library))).pdf()
