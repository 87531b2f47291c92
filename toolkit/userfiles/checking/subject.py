"""The file being checked, with a library in which recipes can find it."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from toolkit.core.errors import Place, RuleError
from toolkit.core.located import Text
from toolkit.rules.composition import Composition
from toolkit.rules.library import SAVED, Library, is_path
from toolkit.rules.model import Layer
from toolkit.rules.reading.document import Document, read_file
from toolkit.rules.selection import select_game
from toolkit.words.catalogue.outlines import saved_games

_MAX_SIBLING_FILES = 50


@dataclass(frozen=True)
class Subject:
    layer: Layer
    library: Library

    @classmethod
    def of(cls, document: Document, path: Path | None, library: Library, saved_as: str | None) -> Subject:
        if path is None or not is_path(path.name):
            layer = Layer(saved_as or SAVED + document.id, document)
            library = replace(library, drafts={**library.drafts, layer.ref: document})
        elif path.resolve().is_relative_to(library.root.resolve()) and not document.data.get("hidden"):
            # A document holds its path as it was spelt, so it is read again as recipes will read it.
            layer = Layer(document.id, read_file(library.root / path.resolve().relative_to(library.root.resolve())))
        elif path.resolve().parent == library.saved.resolve():
            layer = Layer(SAVED + path.name.partition(".")[0], read_file(library.saved / path.name), library.saved)
        else:
            layer, library = Layer(str(path), document, path.parent), replace(library, allow_paths=True)
        return cls(layer, _OverridingLibrary(library.root, library.saved, library.drafts, library.allow_paths, layer))

    @property
    def place(self) -> Place:
        return Place(self.layer.document.file)

    def among(self, composition: Composition) -> Layer | None:
        """This file's layer in a composition, or None if it is not used there."""
        return next((layer for layer in composition.layers if layer.document == self.layer.document), None)

    def games(self) -> Iterator[Composition]:
        """The games that could use it: shipped, saved or in its folder. Faulty games are skipped."""
        for ref in (*self.library.game_ids(), *saved_games(self.library), *self._neighbours()):
            with suppress(RuleError):
                yield Composition(select_game(self.library.game(ref), self.library))

    def _neighbours(self) -> Iterator[str]:
        if self.layer.folder is None or not is_path(self.layer.ref):
            return
        files = (path for path in sorted(self.layer.folder.glob("*.y*ml*")) if is_path(path.name))
        for path in itertools.islice(files, _MAX_SIBLING_FILES):
            with suppress(RuleError):
                if read_file(path).kind == "game":
                    yield str(path)


@dataclass(frozen=True)
class _OverridingLibrary(Library):
    """A library in which one deck or family overrides any other of the same name."""

    preferred: Layer | None = None

    def deck(self, name: Text, game: Layer | None = None) -> Layer:
        return self._named(name, "deck") or super().deck(name, game)

    def parent(self, name: Text, child: Layer) -> Layer:
        return self._named(name, "family") or super().parent(name, child)

    def _named(self, name: str, kind: str) -> Layer | None:
        layer = self.preferred
        return layer if layer and (layer.document.kind, layer.document.id) == (kind, name) else None
