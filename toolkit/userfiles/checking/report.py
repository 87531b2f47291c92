"""What checking a file found."""

from __future__ import annotations

from dataclasses import dataclass, field

from toolkit.core.errors import RuleError


@dataclass(frozen=True)
class Example:
    """One game that shows a finding, with all that it takes to replay it."""

    recipe: str
    players: int
    bots: str
    seed: int
    game: int


@dataclass(frozen=True)
class Finding:
    error: RuleError
    example: Example | None = None

    @property
    def code(self) -> str:
        return self.error.code

    def render(self, lang: str) -> str:
        return self.error.render(lang)


@dataclass(frozen=True)
class Trial:
    """A rule set that was tested, and in how many games."""

    game: str
    recipe: str
    players: int
    games: int


@dataclass
class Report:
    """Errors make a file unusable; warnings do not. `kind` is None if the file could not be read."""

    file: str
    kind: str | None = None
    errors: list[Finding] = field(default_factory=list)
    warnings: list[Finding] = field(default_factory=list)
    tried: list[Trial] = field(default_factory=list)
    claims: int = 0  # those of a lesson that were put to the test

    @property
    def ok(self) -> bool:
        return not self.errors

    def fail(self, error: RuleError, example: Example | None = None) -> None:
        _add_once(self.errors, Finding(error, example))

    def warn(self, error: RuleError, example: Example | None = None) -> None:
        _add_once(self.warnings, Finding(error, example))


def _add_once(findings: list[Finding], new: Finding) -> None:
    """The same fault recurs for each game and player count; only the first is kept."""
    if all(str(new.error) != str(known.error) for known in findings):
        findings.append(new)
