"""The summary of each saved file on the My rules page. It needs compiling, so it is cached on disk."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from toolkit.core.errors import RuleError
from toolkit.core.file_index import Index, written_out
from toolkit.core.messages import Translatable, Wording
from toolkit.core.stamps import tree_digest
from toolkit.rules.library import Library
from toolkit.userfiles.entry import Entry
from toolkit.userfiles.preview import dependency_versions, preview
from toolkit.words.catalogue.outlines import Outlines

_MIN_ENTRIES_TO_CACHE = 4


@dataclass(frozen=True)
class Playable:
    game: Wording
    recipe: str
    players: int


@dataclass(frozen=True)
class Summary:
    error: RuleError | None = None
    by_game: Mapping[str, Playable] = field(default_factory=dict)  # by game
    sentences: Sequence[Translatable] = ()


def summaries(entries: Sequence[Entry], saved: Outlines) -> list[Summary]:
    """One summary for each entry."""
    if not entries:
        return []
    shipped, asked = tree_digest(Library().root), {entry.ref for entry in entries}
    with Index[Summary]("summaries", worth_writing=_MIN_ENTRIES_TO_CACHE) as index:
        index.keep(lambda key: key[0] in saved.files and key[0] not in asked)  # those of the other pages
        return [
            index.get(
                (entry.ref, entry.version, shipped, dependency_versions(saved.files.get(entry.ref), saved)),
                partial(_summary, entry, saved),
                keep_if=lambda summary: summary.error is None,
            )
            for entry in entries
        ]


def _summary(entry: Entry, saved: Outlines) -> Summary:
    if entry.error:
        return Summary(entry.error)
    seen = preview(entry.content, entry.file_name, entry.ref, saved)
    by_game = {
        game: Playable(rules.composition.game.title, rules.recipe, rules.players) for game, rules in seen.rules.items()
    }
    return Summary(next(iter(seen.errors), None), by_game, [Wording(written_out(each)) for each in seen.sentences])
