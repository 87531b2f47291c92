"""All that is on the board at one moment."""

from __future__ import annotations

import sqlite3
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from toolkit.rules.errors import RuleError
from toolkit.rules.i18n import Translatable, Wording, _
from toolkit.rules.words.braces import as_written
from toolkit.teaching.board.activity import Activity, File, document_of
from toolkit.teaching.board.animals import ANIMALS, Animal
from toolkit.teaching.board.database import damaged

# What a variant may hold and still change nothing that the robots play.
_ONLY_WORDS = {"format", "variant", "for", "title", "text", "age", "skills", "credit", "built_from"}


@dataclass(frozen=True)
class Idea:
    """A rule that a table handed in."""

    number: int
    animal: Animal
    ref: str
    text: str
    answered: bool  # whether the robots' answer has been seen, which closes the predictions
    predictions: Mapping[str, str]  # by measure
    voters: tuple[Animal, ...]
    hands: int

    @property
    def file(self) -> File:
        return self.ref, self.text

    @property
    def votes(self) -> int:
        return len(self.voters) + self.hands

    @property
    def sentence(self) -> Translatable:
        try:
            data = document_of(self.text).data
        except RuleError:
            return _("This rule cannot be read.")
        return as_written(Wording.of(data.get("text"))) or Wording.of(data.get("title") or self.ref)

    @property
    def only_words(self) -> bool:
        try:
            data = document_of(self.text).data
        except RuleError:
            return False
        added = data.get("add") or {}
        return set(data) <= _ONLY_WORDS | {"add"} and all(set(rule) <= {"text"} for rule in added.values())

    def render(self, lang: str) -> str:
        return _("{name}: {value}", name=self.animal, value=self.sentence).render(lang)


@dataclass(frozen=True)
class Result:
    """One measure of a game played with real cards, under an idea or under the plain rules."""

    number: int
    animal: Animal
    idea: int | None
    measure: str
    value: int


@dataclass(frozen=True)
class Entries:
    """Ideas for another game, and results under another recipe, are kept but left out. It holds no token."""

    code: str
    activity: Activity
    voting: bool
    tables: tuple[Animal, ...]
    taken: frozenset[str]  # the ids of those whose symbol has not been freed
    ideas: tuple[Idea, ...]
    results: tuple[Result, ...]

    @property
    def ranking(self) -> list[Idea]:
        """The most votes first, then the first handed in."""
        return sorted(self.ideas, key=lambda idea: -idea.votes)

    def ideas_of(self, animal: Animal) -> list[Idea]:
        return [idea for idea in self.ideas if idea.animal is animal]


def read_activity(connection: sqlite3.Connection) -> Activity:
    row = connection.execute("SELECT game, recipe, players FROM class").fetchone()
    if row is None:
        raise RuleError("no-class", _("This class has been erased."))
    game, recipe, players = row
    return Activity(game, recipe, players, tuple(connection.execute("SELECT ref, text FROM files ORDER BY ref")))


def read_entries(connection: sqlite3.Connection) -> Entries:
    activity = read_activity(connection)
    code, voting = connection.execute("SELECT code, voting FROM class").fetchone()
    tables = connection.execute("SELECT animal, token IS NOT NULL FROM tables ORDER BY rowid").fetchall()
    results = connection.execute(
        "SELECT number, animal, idea, measure, value FROM results WHERE recipe = ? AND players = ? ORDER BY number",
        (activity.recipe, activity.players),
    )
    return Entries(
        code,
        activity,
        bool(voting),
        tuple(_animal(animal) for animal, _held in tables),
        frozenset(animal for animal, held in tables if held),
        _read_ideas(connection, activity),
        tuple(Result(number, _animal(animal), *rest) for number, animal, *rest in results),
    )


def _read_ideas(connection: sqlite3.Connection, activity: Activity) -> tuple[Idea, ...]:
    predictions: dict[int, dict[str, str]] = defaultdict(dict)
    for idea, measure, answer in connection.execute("SELECT idea, measure, answer FROM predictions"):
        predictions[idea][measure] = answer
    voters: dict[int, list[Animal]] = defaultdict(list)
    for idea, animal in connection.execute("SELECT idea, animal FROM votes ORDER BY rowid"):
        voters[idea].append(_animal(animal))
    rows = connection.execute(
        "SELECT number, animal, text, answered, hands FROM ideas WHERE game = ? ORDER BY number", (activity.game,)
    )
    return tuple(
        Idea(
            n,
            _animal(animal),
            activity.new_ref(f"{animal}-{n}"),
            text,
            bool(seen),
            predictions[n],
            (*voters[n],),
            hands,
        )
        for n, animal, text, seen, hands in rows
    )


def _animal(stored: str) -> Animal:
    if stored not in ANIMALS:
        raise damaged()
    return ANIMALS[stored]
