"""What is wrong with a lesson, for every page that shows it. Claims are checked in the background."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress

from toolkit.app.kit import jobs
from toolkit.app.lessons import cached
from toolkit.compiler.ruleset import RuleSet
from toolkit.core.errors import RuleError
from toolkit.core.messages import _
from toolkit.lessons.checking.cautions import caution_about
from toolkit.lessons.checking.claims import Verdict
from toolkit.lessons.checking.mismatches import Mismatch, mismatches
from toolkit.lessons.model import Claim, Lesson, Step

Verdicts = Mapping[Claim, Verdict | RuleError]

_WAIT_SECONDS = 0.3


def start_checking(lesson: Lesson, steps: Iterable[Step]) -> jobs.Job[Verdicts]:
    claims = list(dict.fromkeys(claim for step in steps for claim in step.claims))

    def check(progress: Callable[[int, int], None], stop: threading.Event) -> Verdicts:
        verdicts = {}
        for done, claim in enumerate(claims):
            if not stop.is_set():
                progress(done, len(claims))
                verdicts[claim] = cached.verdict_on(lesson, claim)
        return verdicts

    return jobs.job("claims", (frozenset(claims), cached.cache_key(lesson)), check)


def verdicts_on(lesson: Lesson, steps: Iterable[Step], wait_seconds: float = _WAIT_SECONDS) -> Verdicts:
    """All the verdicts; until they are ready, an empty mapping and a progress bar."""
    return jobs.result_of(start_checking(lesson, steps), _("Checking the claims..."), wait_seconds) or {}


def cautions(step: Step, verdicts: Verdicts) -> list[object]:
    return [said for claim in step.claims if claim in verdicts and (said := caution_about(verdicts[claim]))]


def mismatches_in(lesson: Lesson) -> list[Mismatch]:
    def recipes(step: Step) -> tuple[RuleSet, ...]:
        with suppress(RuleError):  # the step says so itself
            return cached.rules_of(lesson, step)
        return ()

    return mismatches(lesson, [recipes(step) for step in lesson.steps])
