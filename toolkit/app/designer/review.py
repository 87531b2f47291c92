"""What needs the designer's attention: warnings, and claims that do not hold."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from toolkit.app.lessons import cached
from toolkit.app.lessons.claim_checks import Verdicts, mismatches_in, verdicts_on
from toolkit.app.lessons.shared import error_text_without_yaml
from toolkit.core.errors import RuleError
from toolkit.lessons.checking.advice import Advice
from toolkit.lessons.checking.mismatches import Mismatch
from toolkit.lessons.model import Claim, Lesson


@dataclass(frozen=True)
class Review:
    lesson: Lesson
    advice: Sequence[Advice]
    verdicts: Verdicts  # of the claims that have been checked so far
    mismatches: Sequence[Mismatch]

    def warnings(self, index: int | None) -> list[object]:
        paper = [error_text_without_yaml(each.error) for each in self.mismatches if each.step == index]
        return [*paper, *(each.text for each in self.advice if each.step == index)]

    def fails(self, claim: Claim) -> bool:
        """Whether the claim is false, or cannot be checked."""
        verdict = self.verdicts.get(claim)
        return isinstance(verdict, RuleError) or (verdict is not None and not verdict.holds)

    def failures(self, index: int) -> list[Claim]:
        return [claim for claim in self.lesson.steps[index].claims if self.fails(claim)]

    def error(self, index: int) -> RuleError | None:
        """Why the step cannot be projected."""
        return cached.error_of(self.lesson, self.lesson.steps[index])

    def has_problems(self, index: int) -> bool:
        return bool(self.warnings(index) or self.failures(index) or self.error(index))


def review_of(lesson: Lesson) -> Review:
    """Claims are checked in a background job, so that the forms stay responsive."""
    return Review(lesson, cached.advice_on(lesson), verdicts_on(lesson, lesson.steps), mismatches_in(lesson))
