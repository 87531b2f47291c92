"""Saving the user's own lessons."""

from __future__ import annotations

from dataclasses import replace

from toolkit.core.errors import RuleError
from toolkit.core.messages import _
from toolkit.lessons.files import catalogue
from toolkit.lessons.files.reader import read_lesson
from toolkit.lessons.files.writer import to_yaml
from toolkit.lessons.model import Lesson
from toolkit.rules.library import SAVED
from toolkit.rules.reading.document import read_text
from toolkit.userfiles import FileStore, id_for


def lesson_store() -> FileStore:
    """The store of the user's lessons. Its bin holds the deleted ones."""
    return FileStore(catalogue.saved_lessons())


def free_id(title: str) -> str:
    store = lesson_store()
    return id_for(
        title if any(map(str.isalnum, title)) else "lesson", {e.id for e in store.entries() + store.bin.entries()}
    )


def save_lesson(lesson: Lesson, *, overwrite: bool = False) -> Lesson:
    """Returns the lesson as saved: a new one gets another id if its own cannot be a file's, or is in the bin."""
    store, text = lesson_store(), to_yaml(lesson)
    read_lesson(read_text(text, f"{lesson.id}.yaml"))  # what would not reopen is not saved
    if lesson.id not in store:
        id = free_id(lesson.id)
        entry = store.add(to_yaml(replace(lesson, id=id)), id)
    elif overwrite:
        entry = store.replace(lesson.id, text, store.get(lesson.id).version)
    else:
        problem = _("You already have a lesson “{title}”.", title=store.get(lesson.id).title)
        raise RuleError("lesson-exists", problem, _("Replace it, or save this one under another name."))
    return catalogue.lesson(SAVED + entry.id)


def delete_lesson(ref: str) -> str:
    """Only a saved one, named `my:ID`. Returns its id in the bin, for `lesson_store().restore`."""
    if not ref.startswith(SAVED):
        raise RuleError("shipped-lesson", _("Only your own lessons can be deleted."))
    return lesson_store().delete(ref)
