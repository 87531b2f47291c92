"""Checking a file: it is validated, then its rules are tried out in quick games."""

from toolkit.teaching.checking.files import check
from toolkit.teaching.checking.report import Example, Finding, Report, Trial

__all__ = ["Example", "Finding", "Report", "Trial", "check"]
