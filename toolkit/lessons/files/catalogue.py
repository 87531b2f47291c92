"""Finding lessons: the shipped ones, then the user's own."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from toolkit.core import paths
from toolkit.core.errors import RuleError, suggest
from toolkit.core.file_index import Index
from toolkit.core.messages import Wording, _
from toolkit.core.stamps import Stamp, digest, stamps_in
from toolkit.lessons.files.reader import read_lesson
from toolkit.lessons.model import Lesson, Step
from toolkit.rules.library import SAVED, is_path, refuse_deleted
from toolkit.rules.reading.document import read_file
from toolkit.rules.reading.scalars import as_id

_File = tuple[Path, str, Stamp]  # its folder and its name there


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
    return {ref: folder / name for ref, (folder, name, _stamp) in _files().items()}


def lessons(age: int | None = None, skill: str | None = None, minutes: int | None = None) -> Lessons:
    """Whole lessons, filtered by age, skill and maximum length. For listings, `overviews` is faster."""
    return _collect(lambda ref, file: _open(ref, file[0] / file[1]), age, skill, minutes)


def overviews(age: int | None = None, skill: str | None = None, minutes: int | None = None) -> Lessons:
    """As `lessons`, but cached on disk and abridged: steps have no words, shows or claims."""
    with Index[Lesson]("lessons") as index:
        return _collect(
            lambda ref, file: index.get((ref, digest(*file)), lambda: _overview(ref, file)), age, skill, minutes
        )


def lesson(ref: str) -> Lesson:
    """By its id, or `my:ID`; the `my:` may be left out where no shipped lesson has that id. Never by a path."""
    files, wanted = _files(), as_id(ref).replace(SAVED + "-", SAVED)
    for name in (wanted, SAVED + wanted):
        if name in files:
            return _open(name, files[name][0] / files[name][1])
    remedy = _("To bring it back, open “Deleted lessons” in the list of lessons.")
    refuse_deleted(saved_lessons(), wanted.removeprefix(SAVED), remedy, "unknown-lesson")
    raise RuleError("unknown-lesson", _("There is no lesson `{name}`.", name=ref[:80]), suggest(wanted, files))


def _files() -> dict[str, _File]:
    files: dict[str, _File] = {}
    for prefix, folder in (("", paths.shipped("lessons")), (SAVED, saved_lessons())):
        for name, stamp in sorted(stamps_in(folder).items()):
            if is_path(name) and not name.startswith("."):
                files.setdefault(prefix + as_id(name.partition(".")[0]), (folder, name, stamp))
    return files


def _collect(read: Callable[[str, _File], Lesson], age: int | None, skill: str | None, minutes: int | None) -> Lessons:
    found, damaged = [], {}
    for ref, file in _files().items():
        try:
            found.append(read(ref, file))
        except RuleError as error:
            damaged[ref] = error
    found.sort(key=lambda each: (each.saved, each.ages, each.id))
    return Lessons(tuple(each for each in found if each.suits(age, skill, minutes)), damaged)


def _open(ref: str, path: Path, *, recall: bool = True) -> Lesson:
    """The file name overrides the id inside, so that a copy made by hand is a separate lesson."""
    document = read_file(path, recall=recall)
    return replace(read_lesson(document), id=ref.removeprefix(SAVED), saved=ref.startswith(SAVED))


def _overview(ref: str, file: _File) -> Lesson:
    # Hundreds of whole lessons would fill the memory.
    whole = _open(ref, file[0] / file[1], recall=not ref.startswith(SAVED))
    steps = tuple(
        Step(Wording(), step.activity, step.minutes, step.recipes, pattern=step.pattern) for step in whole.steps
    )
    return replace(whole, steps=steps, materials=(), carries={}, place=None)
