"""Errors, as the command line reports them."""

from __future__ import annotations

import os
from typing import Any

from toolkit.core.errors import RuleError
from toolkit.core.messages import Translatable, _

# What the user typed to start us, so that a suggested command works as printed. start.py sets it.
PROGRAM = os.environ.get("CARDLAB_COMMAND") or "cardlab"

EXIT_FAILURE = 1
EXIT_USAGE = 2

# Ours, and those that a study raises for an argument that is wrong whatever the rules.
_USAGE_CODES = ("usage", "bad-range", "long-range", "bad-games", "recipe-count")


class UsageError(RuleError):
    """The command line is wrong, rather than the rules or a file."""

    def __init__(self, problem: Translatable, remedy: Translatable | None = None) -> None:
        super().__init__("usage", problem, remedy)


def status_of(error: RuleError) -> int:
    return EXIT_USAGE if error.code in _USAGE_CODES and error.place is None else EXIT_FAILURE


def missing_argument(arguments: str, command: str) -> UsageError:
    remedy = _("`{command} --help` shows an example.", command=command)
    return UsageError(_("This command needs {name}.", name=arguments.removesuffix("...")), remedy)


def error_as_dict(error: RuleError, lang: str) -> dict[str, Any]:
    place = error.place
    return {
        "code": error.code,
        "problem": error.problem.render(lang),
        "remedy": error.remedy.render(lang) if error.remedy else None,
        "place": {"file": place.file, "line": place.line, "column": place.column} if place else None,
    }
