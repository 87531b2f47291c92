"""What rule files define, once composed: settings, zones, variables, events, rules and measures."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from toolkit.core.errors import Place
from toolkit.core.located import Map, Text
from toolkit.core.messages import Wording
from toolkit.core.numbers import Number
from toolkit.rules.branches import with_branches_written_out
from toolkit.rules.cards.short_decks import completed
from toolkit.rules.families import Arguments, with_arguments
from toolkit.rules.reading.document import Document
from toolkit.rules.rewording import reworded
from toolkit.rules.rewording.editions import rules_as_shipped
from toolkit.rules.robots import robots_of, with_robots

Steps = Sequence[Text | Map]
SettingValue = Number | bool | Wording


@dataclass(frozen=True, eq=False)
class Layer:
    """One file of a recipe."""

    ref: str  # as a recipe names it: an id, my:ID or a path
    document: Document
    folder: Path | None = None  # for a user's file, where the files that it names are looked for
    arguments: Arguments = field(default_factory=Arguments)  # for a family, what the game gave it

    @property
    def id(self) -> str:
        """The key by which layers are sorted. Renaming a saved rule does not change it."""
        return self.ref if self.ref.startswith("my:") else self.document.id

    @property
    def is_shipped(self) -> bool:
        return self.folder is None and not self.ref.startswith("my:")

    @cached_property
    def robots(self) -> Document | None:
        """A saved game has its robots inside it, since it is edited, exported and deleted as one file."""
        return None if self.ref.startswith("my:") else robots_of(self.document)

    @cached_property
    def written(self) -> Map:
        """The file alone, without the words that an edit has made untrue."""
        return with_branches_written_out(self.document.data) if self.is_shipped else reworded(self.document).data

    @cached_property
    def data(self) -> Map:
        """The file as it is played: with its robots, and with its parameters filled in."""
        if self.document.kind == "deck":
            return completed(self.written)
        return with_arguments(with_robots(self.written, self.robots), self.document.id, self.arguments)

    @cached_property
    def rules_as_shipped(self) -> set[str]:
        """For a copy of a shipped game, the rules that were not edited."""
        return rules_as_shipped(self.document, self.section("rules"))

    @property
    def title(self) -> Wording:
        return Wording.title(self.data.get("title", self.document.id))

    @property
    def text(self) -> Wording:
        return Wording.of(self.data.get("text"))

    @property
    def hidden(self) -> bool:
        return bool(self.data.get("hidden"))

    def section(self, name: str) -> Mapping[Text, Any]:
        return self.data.get(name) or {}


@dataclass(eq=False)
class Definition:
    name: Text
    layer: Layer
    data: Mapping[str, Any]

    @property
    def place(self) -> Place:
        return self.name.place

    @property
    def title(self) -> Wording:
        return Wording.title(self.data.get("title", self.name.replace("_", " ")))

    @property
    def per(self) -> str:
        return str(self.data.get("per", "table"))


@dataclass(eq=False)
class Setting(Definition):
    default: SettingValue
    value: SettingValue
    low: Number | None = None
    high: Number | None = None
    step: Number = 1
    choices: tuple[Number, ...] = ()  # the only numbers allowed, if it follows the cards


class Zone(Definition):
    @property
    def seen_by(self) -> str:
        return str(self.data["seen_by"])


class Variable(Definition):
    @property
    def seen_by(self) -> str | None:
        """Without it, everyone sees the variable unless it is worked out from hidden cards."""
        return self.data.get("seen_by")

    @property
    def is_told(self) -> bool:
        """Whether the rules say who sees it, however it is worked out."""
        return self.seen_by not in (None, "nobody")


class Table(Definition):
    pass


class Measure(Definition):
    pass


@dataclass(frozen=True)
class Parameter:
    name: str
    default: Text | None


@dataclass(eq=False)
class Event(Definition):
    given: Sequence[Parameter]


@dataclass(frozen=True, eq=False)
class Clause:
    """One file's definition of a rule, or one change to it."""

    role: Literal["define", "replace", "remove", "except", "allow", "forbid"]
    layer: Layer
    place: Place
    condition: Text | None = None
    value: Text | None = None
    steps: Steps | None = None
    text: Wording = field(default_factory=Wording)
    phrase: Wording = field(default_factory=Wording)
    priority: int = 0


@dataclass(eq=False)
class Rule(Definition):
    """A named rule. Each clause applies over those before it: replacements, exceptions, allowing, forbidding."""

    kind: Literal["value", "action", "score", "words"]
    given: Sequence[Parameter]
    clauses: list[Clause]

    @property
    def when(self) -> Text | None:
        return self.data.get("when")

    @property
    def current(self) -> Clause:
        """The clause that holds when no exception does."""
        return next(clause for clause in reversed(self.clauses) if clause.role in ("define", "replace", "remove"))

    @property
    def removed(self) -> bool:
        return self.clauses[-1].role == "remove"


@dataclass(frozen=True)
class Ranking:
    """How a strategy ranks one branch of a choice."""

    layer: Layer
    key: Text
    rank: Text
