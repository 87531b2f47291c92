"""Checking a file: it is validated, then its rules are tried out in quick games."""

from toolkit.userfiles.checking.checkers import check
from toolkit.userfiles.checking.report import Example, Finding, Report, Trial

__all__ = ["Example", "Finding", "Report", "Trial", "check"]
