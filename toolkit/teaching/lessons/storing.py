"""Saving the user's own lessons."""

from __future__ import annotations

from dataclasses import replace

from toolkit.rules.errors import RuleError
from toolkit.rules.i18n import _
from toolkit.rules.library import SAVED
from toolkit.rules.reading.document import read_text
from toolkit.teaching.lessons import catalogue
from toolkit.teaching.lessons.model import Lesson
from toolkit.teaching.lessons.reading import read_lesson
from toolkit.teaching.lessons.writing import to_yaml
from toolkit.teaching.shelf import Shelf, id_for


def lesson_shelf() -> Shelf:
    """Its bin keeps the deleted lessons."""
    return Shelf(catalogue.saved_lessons())


def free_id(title: str) -> str:
    shelf = lesson_shelf()
    return id_for(
        title if any(map(str.isalnum, title)) else "lesson", {e.id for e in shelf.entries() + shelf.bin.entries()}
    )


def save_lesson(lesson: Lesson, *, overwrite: bool = False) -> Lesson:
    """Returns the lesson as saved: a new one gets another id if its own cannot be a file's, or is in the bin."""
    shelf, text = lesson_shelf(), to_yaml(lesson)
    read_lesson(read_text(text, f"{lesson.id}.yaml"))  # what would not reopen is not saved
    if lesson.id not in shelf:
        id = free_id(lesson.id)
        entry = shelf.add(to_yaml(replace(lesson, id=id)), id)
    elif overwrite:
        entry = shelf.replace(lesson.id, text, shelf.get(lesson.id).version)
    else:
        problem = _("You already have a lesson “{title}”.", title=shelf.get(lesson.id).title)
        raise RuleError("lesson-exists", problem, _("Replace it, or save this one under another name."))
    return catalogue.lesson(SAVED + entry.id)


def delete_lesson(ref: str) -> str:
    """Only a saved one, named `my:ID`. Returns its id in the bin, for `lesson_shelf().restore`."""
    if not ref.startswith(SAVED):
        raise RuleError("shipped-lesson", _("Only your own lessons can be deleted."))
    return lesson_shelf().delete(ref)
