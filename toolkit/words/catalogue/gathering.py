"""Makes a listing from files, some of which may be at fault."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from toolkit.core.errors import RuleError
from toolkit.core.file_index import Index, written_out
from toolkit.core.messages import Wording
from toolkit.core.stamps import tree_digest
from toolkit.rules.library import SAVED, Library
from toolkit.words.catalogue.entries import Damaged, Item, Listing
from toolkit.words.catalogue.outlines import Outlines

_SAVED_REF = re.compile(rf"{SAVED}[\w-]+")


def gather(refs: Iterable[str], read: Callable[[str], Item | None]) -> Listing[Item]:
    entries, damaged = [], []
    for ref in refs:
        try:
            if (entry := read(ref)) is not None:
                entries.append(entry)
        except RuleError as error:
            damaged.append(Damaged(ref, error))
    return Listing(in_order(entries), damaged)


def gather_saved(
    library: Library,
    saved: Outlines,
    refs: Sequence[str],
    read: Callable[[str], Item | None],
    subject: str,
    detach: Callable[[Item], Item] = lambda entry: entry,
) -> Listing[Item]:
    """Only changed files are read. `subject` names the list: "games", "decks" or a recipe.

    `detach` replaces whatever else an entry keeps of the rules.
    """
    if library.drafts or not refs:
        return gather(refs, read)
    cache_key = str(library.saved), tree_digest(library.root), saved.version(_SAVED_REF.findall(subject))

    def detached(ref: str) -> Item | None:
        """The entry without references to its composition, so that it can be cached on disk."""
        if (entry := read(ref)) is None:
            return None
        return detach(
            replace(entry, title=Wording.title(written_out(entry.title)), text=Wording(written_out(entry.text)))
        )

    with Index[Item | None](f"catalogue {subject}") as index:
        return gather(refs, lambda ref: index.get((cache_key, saved.version([ref])), partial(detached, ref)))


def joined(shipped: Listing[Item], saved: Listing[Item]) -> Listing[Item]:
    return Listing([*shipped, *saved], [*shipped.damaged, *saved.damaged])


def in_order(entries: Iterable[Item]) -> list[Item]:
    return sorted(entries, key=lambda entry: (entry.saved, entry.age is None, entry.age, entry.id))


def audience(data: Mapping[str, Any]) -> tuple[int | None, tuple[str, ...]]:
    return data.get("age"), tuple(map(str, data.get("skills", ())))
