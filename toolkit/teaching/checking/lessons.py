"""Checking a lesson's file."""

from __future__ import annotations

from dataclasses import replace

from toolkit.teaching.checking.report import Report
from toolkit.teaching.checking.subject import Subject
from toolkit.teaching.lessons.checking import check_lesson
from toolkit.teaching.lessons.reading import read_lesson


def check_claims(subject: Subject, report: Report, _seconds: float) -> None:
    """Its claims take the games that they need, whatever the time allowed."""
    # A lesson never stands in for the saved rule that shares its id.
    drafts = {ref: document for ref, document in subject.library.drafts.items() if document.kind != "lesson"}
    check = check_lesson(read_lesson(subject.layer.document), replace(subject.library, drafts=drafts))
    for problem in check.problems:
        report.fail(problem)
    for warning in check.warnings:
        report.warn(warning)
    report.claims = len(check.verdicts)
