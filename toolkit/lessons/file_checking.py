"""Checking a file that may be a lesson."""

from __future__ import annotations

import functools
from dataclasses import replace

from toolkit.lessons.checking.report import check_lesson
from toolkit.lessons.files.reader import read_lesson
from toolkit.userfiles.checking.checkers import CHECKERS, check
from toolkit.userfiles.checking.report import Report
from toolkit.userfiles.checking.subject import Subject


def check_claims(subject: Subject, report: Report, _seconds: float) -> None:
    """Its claims take the games that they need, whatever the time allowed."""
    # A lesson never stands in for the saved rule that shares its id.
    drafts = {ref: document for ref, document in subject.library.drafts.items() if document.kind != "lesson"}
    found = check_lesson(read_lesson(subject.layer.document), replace(subject.library, drafts=drafts))
    for problem in found.problems:
        report.fail(problem)
    for warning in found.warnings:
        report.warn(warning)
    report.claims = len(found.verdicts)


check_any_file = functools.partial(check, checkers={**CHECKERS, "lesson": check_claims})
