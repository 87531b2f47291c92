"""Checking a whole lesson: its recipes, what it shows, and its claims."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from toolkit.compiler.ruleset import RuleSet
from toolkit.core.errors import Place, RuleError
from toolkit.engine.bots import seat_bots
from toolkit.lessons.checking.advice import Advice, advice
from toolkit.lessons.checking.claim_text import measure_in
from toolkit.lessons.checking.claims import GAMES, Verdict, Verifier
from toolkit.lessons.checking.mismatches import mismatches
from toolkit.lessons.files.reader import read_lesson
from toolkit.lessons.model import Lesson, Show, Step
from toolkit.lessons.recipes import errors_located_at, library_for
from toolkit.lessons.shows.exercises import exercises_of
from toolkit.lessons.shows.piles import score_pile
from toolkit.lessons.shows.rounds import play_round
from toolkit.lessons.shows.secret_rules import enquire
from toolkit.rules.library import Library
from toolkit.study.comparison import check_players
from toolkit.study.objectives.catalogue import read_objective
from toolkit.study.playing import Progress
from toolkit.userfiles.checking.checkers import CHECKERS, check
from toolkit.userfiles.checking.report import Report
from toolkit.userfiles.checking.subject import Subject

_CARD_SHOWS: dict[str, Callable[[RuleSet, Show], object]] = {
    "round": play_round,
    "pile": score_pile,
    "secret_rule": enquire,
    "exercises": exercises_of,
}
_GAME_SHOWS = ("comparison", "results", "inventions")


@dataclass
class LessonReport:
    """`errors` are steps and claims that cannot be run or printed; `problems` adds the false claims."""

    lesson: Lesson
    verdicts: list[tuple[int, Verdict]] = field(default_factory=list)  # each with the index of its step
    errors: list[RuleError] = field(default_factory=list)
    advice: list[Advice] = field(default_factory=list)
    likely_mismatches: list[RuleError] = field(default_factory=list)  # guessed from the words

    @property
    def problems(self) -> list[RuleError]:
        return [*self.errors, *(verdict.error for _step, verdict in self.verdicts if verdict.error)]

    @property
    def ok(self) -> bool:
        return not self.problems

    @property
    def warnings(self) -> list[RuleError]:
        """The likely mismatches, then the advice, each with the place of its step."""
        steps = self.lesson.steps
        return self.likely_mismatches + [
            RuleError(each.code, each.text, place=None if each.step is None else steps[each.step].place)
            for each in self.advice
        ]

    def to_dict(self, lang: str) -> dict[str, Any]:
        return {
            "id": self.lesson.ref,
            "ok": self.ok,
            "claims": [{"step": index + 1, **verdict.to_dict(lang)} for index, verdict in self.verdicts],
        }


def check_lesson(
    lesson: Lesson,
    library: Library | None = None,
    progress: Progress | None = None,
    *,
    games: int = GAMES,
    seed: int = 1,
    workers: int | None = None,
) -> LessonReport:
    """It never raises for a fault in the lesson. `progress(done, claims)` may raise, to stop it."""
    check, count = LessonReport(lesson), sum(len(step.claims) for step in lesson.steps)

    def tell(_games: int = 0, _wanted: int = 0) -> None:
        if progress:
            progress(len(check.verdicts), count)

    with _collect_errors(check, lesson.place):
        verifier = Verifier(library_for(lesson, library), games, seed, workers, progress=tell)
        recipes: list[list[RuleSet]] = [[] for _step in lesson.steps]
        for index, step in enumerate(lesson.steps):
            with _collect_errors(check, step.place):
                recipes[index] = verifier.rules(step.recipes, step.players)
                _try_step(step, verifier)
            for claim in step.claims:
                with _collect_errors(check, claim.place):
                    check.verdicts.append((index, verifier.verify(claim)))
                tell()
        for mismatch in mismatches(lesson, recipes):
            (check.errors if mismatch.certain else check.likely_mismatches).append(mismatch.error)
        check.advice = advice(lesson, library=library)
    return check


@contextmanager
def _collect_errors(check: LessonReport, place: Place | None) -> Iterator[None]:
    """Record a RuleError instead of raising it. Repeats, as from each claim on a faulty recipe, are dropped."""
    try:
        with errors_located_at(place):
            yield
    except RuleError as error:
        if all(str(error) != str(known) for known in check.errors):
            check.errors.append(error)


def _try_step(step: Step, verifier: Verifier) -> None:
    recipes, show = verifier.rules(step.recipes, step.players), step.show
    for rules in recipes:
        seat_bots(rules, step.bots)
        if show and show.kind in _CARD_SHOWS:
            _CARD_SHOWS[show.kind](rules, show)
        elif show and show.kind in _GAME_SHOWS:
            with errors_located_at(show.place):
                check_players([recipes[0], rules])
                for name in show.measures:
                    measure_in(rules, name)


def check_claims(subject: Subject, report: Report, _seconds: float) -> None:
    """The checker for lesson files. It ignores the time limit: claims play as many games as they need."""
    # A lesson never stands in for the saved rule that shares its id.
    drafts = {ref: document for ref, document in subject.library.drafts.items() if document.kind != "lesson"}
    found = check_lesson(read_lesson(subject.layer.document), replace(subject.library, drafts=drafts))
    for problem in found.problems:
        report.fail(problem)
    for warning in found.warnings:
        report.warn(warning)
    report.claims = len(found.verdicts)


def _check_objective(subject: Subject, _report: Report, _seconds: float) -> None:
    read_objective(subject.layer.document, subject.layer.ref)


check_any_file = functools.partial(check, checkers={**CHECKERS, "lesson": check_claims, "objective": _check_objective})
