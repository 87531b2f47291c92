"""What the buttons do, each with the sentence that reports it. Doing one twice does no more than doing it once."""

from __future__ import annotations

from collections.abc import Collection

from toolkit.app.mine.notice import Done
from toolkit.app.mine.visit import visit
from toolkit.core.messages import _
from toolkit.rules.rewording.changes import copy_title
from toolkit.userfiles import Entry, FileStore
from toolkit.userfiles.preview import preview, refuse_strangers
from toolkit.userfiles.rewriting import LONGEST_TITLE


def rename(entry: Entry, title: str) -> Done:
    return Done(_("It is now called “{title}”.", title=FileStore().rename(entry.id, title).title))


def copy(entry: Entry, lang: str) -> Done | None:
    if visit().copied == entry.id:
        return None
    made = FileStore().copy(entry.id, copy_title(entry.title).render(lang)[:LONGEST_TITLE])
    visit().copied = entry.id
    visit().put_after(entry.id, made.id)
    return _added(made)


def delete(entry: Entry) -> None:
    """Its card stays where it is, and says so."""
    if entry.id not in visit().deleted:
        visit().deleted[entry.id] = entry, FileStore().delete(entry.id)


def undo_delete(entry: Entry) -> Done | None:
    if entry.id not in visit().deleted:
        return None
    _entry, in_bin = visit().deleted.pop(entry.id)
    return _back(FileStore().restore(in_bin))


def restore(entry: Entry) -> Done | None:
    """From the bin's own list, where its row stays."""
    if entry.id in visit().restored:
        return None
    back = FileStore().restore(entry.id)
    visit().restored[entry.id] = entry
    return _back(back)


def empty_bin(ids: Collection[str]) -> Done:
    FileStore().empty_bin(ids)
    left = FileStore().bin.entries()
    return Done(
        _("What was deleted elsewhere in the meantime is still in the bin.") if left else _("The bin is empty.")
    )


def upload(name: str, content: bytes) -> Done:
    refuse_strangers(content, name)
    before = {entry.id for entry in FileStore().entries()}
    entry = FileStore().upload(name, content)
    if entry.id in before:
        return Done(_("You already have “{title}”.", title=entry.title))
    return _added(entry)


def adopt(stray: str) -> Done | None:
    return _added(FileStore().adopt(stray)) if stray in FileStore().strays() else None


def _back(entry: Entry) -> Done:
    return Done(_("“{title}” is back.", title=entry.title))


def _added(entry: Entry) -> Done:
    def is_faulty() -> bool:
        return bool(entry.error or preview(entry.content, entry.file_name, entry.ref).errors)

    faulty = _("“{title}” was added, but it has a mistake and cannot be played yet.", title=entry.title)
    return Done(_("“{title}” was added to your rules.", title=entry.title), doubt=(is_faulty, faulty))
