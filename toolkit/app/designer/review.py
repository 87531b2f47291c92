"""What needs the designer's attention: warnings, and claims that do not hold."""

from __future__ import annotations

import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from toolkit.app.kit import jobs
from toolkit.app.lessons import cached
from toolkit.rules.errors import RuleError
from toolkit.rules.i18n import _
from toolkit.teaching.lessons.advice import Advice
from toolkit.teaching.lessons.claims import Verdict
from toolkit.teaching.lessons.model import Claim, Lesson

Verdicts = Mapping[Claim, Verdict | RuleError]

_PATIENCE_SECONDS = 0.3


@dataclass(frozen=True)
class Review:
    lesson: Lesson
    advice: Sequence[Advice]
    verdicts: Verdicts  # of the claims that have been checked so far

    def warnings(self, index: int | None) -> list[object]:
        return [each.text for each in self.advice if each.step == index]

    def fails(self, claim: Claim) -> bool:
        verdict = self.verdicts.get(claim)
        return isinstance(verdict, RuleError) or (verdict is not None and not verdict.holds)

    def failures(self, index: int) -> list[Claim]:
        return [claim for claim in self.lesson.steps[index].claims if self.fails(claim)]

    def error(self, index: int) -> RuleError | None:
        """Why the step cannot be projected."""
        return cached.fault_of(self.lesson, self.lesson.steps[index])

    def troubled(self, index: int) -> bool:
        return bool(self.warnings(index) or self.failures(index) or self.error(index))


def review_of(lesson: Lesson) -> Review:
    """Claims are checked in the background, under a progress bar, so that the forms stay alive."""
    advice = cached.advice_on(lesson)
    claims = list(dict.fromkeys(claim for step in lesson.steps for claim in step.claims))

    def check(progress: Callable[[int, int], None], stop: threading.Event) -> Verdicts:
        verdicts = {}
        for done, claim in enumerate(claims):
            if not stop.is_set():
                progress(done, len(claims))
                verdicts[claim] = cached.verdict_on(lesson, claim)
        return verdicts

    running = jobs.job("claims", (frozenset(claims), cached.files_of(lesson)), check)
    return Review(lesson, advice, jobs.result_of(running, _("Checking the claims..."), _PATIENCE_SECONDS) or {})
