"""What the buttons do, each with the sentence that reports it."""

from __future__ import annotations

from functools import partial

from toolkit.app.mine.notice import Done
from toolkit.rules.i18n import _
from toolkit.teaching.shelf import Entry, Shelf
from toolkit.teaching.shelf.entry import parsed
from toolkit.teaching.shelf.preview import refuse_other_kinds
from toolkit.teaching.shelf.rewriting import LONGEST_TITLE
from toolkit.teaching.shelf.starts import copy_title


def rename(entry: Entry, title: str) -> Done:
    return Done(_("It is now called “{title}”.", title=Shelf().rename(entry.id, title).title))


def copy(entry: Entry, lang: str) -> Done:
    return _added(Shelf().copy(entry.id, copy_title(entry.title).render(lang)[:LONGEST_TITLE]))


def delete(entry: Entry) -> Done:
    return Done(_("“{title}” is in the bin.", title=entry.title), partial(restore, Shelf().delete(entry.id)))


def restore(id: str) -> Done:
    return Done(_("“{title}” is back.", title=Shelf().restore(id).title))


def empty_bin() -> Done:
    Shelf().empty_bin()
    return Done(_("The bin is empty."))


def upload(name: str, content: bytes) -> Done:
    if document := parsed(content, name)[0]:
        refuse_other_kinds(document)
    before = {entry.id for entry in Shelf().entries()}
    entry = Shelf().upload(name, content)
    return Done(_("You already have “{title}”.", title=entry.title)) if entry.id in before else _added(entry)


def adopt(stray: str) -> Done:
    return _added(Shelf().adopt(stray))


def _added(entry: Entry) -> Done:
    return Done(_("“{title}” was added to your rules.", title=entry.title))
