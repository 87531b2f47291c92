"""Finding lessons: the shipped ones, then the user's own."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from toolkit.rules import paths
from toolkit.rules.errors import RuleError, suggest
from toolkit.rules.i18n import _
from toolkit.rules.library import SAVED, files_in, is_path
from toolkit.rules.reading.document import read_file
from toolkit.rules.reading.scalars import as_id
from toolkit.teaching.lessons.model import Lesson
from toolkit.teaching.lessons.reading import read_lesson


@dataclass(frozen=True)
class Lessons:
    """The youngest first, and the user's own last. A file that cannot be read hides no other."""

    entries: tuple[Lesson, ...]
    damaged: dict[str, RuleError]

    def __iter__(self) -> Iterator[Lesson]:
        return iter(self.entries)

    def __len__(self) -> int:
        return len(self.entries)


def saved_lessons() -> Path:
    """The folder where the lesson `my:ID` is the file `ID.yaml`."""
    return paths.home() / "lessons"


def lesson_files() -> dict[str, Path]:
    files: dict[str, Path] = {}
    for prefix, folder in (("", paths.shipped("lessons")), (SAVED, saved_lessons())):
        for path in files_in(folder):
            if is_path(path.name) and not path.name.startswith("."):
                files.setdefault(prefix + as_id(path.name.partition(".")[0]), path)
    return files


def lessons(age: int | None = None, skill: str | None = None, minutes: int | None = None) -> Lessons:
    """Those for that age, that train that skill, and that last at most so many minutes."""
    found, damaged = [], {}
    for ref, path in lesson_files().items():
        try:
            found.append(_open(ref, path))
        except RuleError as error:
            damaged[ref] = error
    found.sort(key=lambda each: (each.saved, each.ages, each.id))
    return Lessons(tuple(each for each in found if each.suits(age, skill, minutes)), damaged)


def lesson(ref: str) -> Lesson:
    """By its id, or `my:ID`; the `my:` may be left out where no shipped lesson has that id. Never by a path."""
    files, wanted = lesson_files(), as_id(ref).replace(SAVED + "-", SAVED)
    for name in (wanted, SAVED + wanted):
        if name in files:
            return _open(name, files[name])
    raise RuleError("unknown-lesson", _("There is no lesson `{name}`.", name=ref[:80]), suggest(wanted, files))


def _open(ref: str, path: Path) -> Lesson:
    """The file's name is its id, so that a copy made by hand is a lesson of its own."""
    return replace(read_lesson(read_file(path)), id=ref.removeprefix(SAVED), saved=ref.startswith(SAVED))
