"""A snapshot of one saved file."""

from __future__ import annotations

import functools
import hashlib
from dataclasses import dataclass, field
from pathlib import Path

from toolkit.core import limits
from toolkit.core.errors import Place, RuleError
from toolkit.core.messages import Wording, _
from toolkit.rules.library import SAVED
from toolkit.rules.reading.document import Document, read_bytes
from toolkit.rules.reading.encoding import UNPRINTABLE, decode
from toolkit.rules.rewording import reworded


@dataclass(frozen=True)
class Entry:
    """Parsed lazily, to a `document` or else an `error`. A document is valid YAML whose rules may still not compile."""

    id: str
    content: bytes = field(repr=False)
    name: str  # on the disk
    modified: float = 0.0
    unreadable: RuleError | None = None

    @classmethod
    def read(cls, id: str, path: Path) -> Entry:
        try:
            with path.open("rb") as file:
                return cls(id, file.read(limits.FILE_BYTES + 1), path.name, path.stat().st_mtime)
        except OSError:
            remedy = _("Check that you are allowed to read it, and that no other program has it open.")
            error = RuleError("unreadable-file", _("This file cannot be opened."), remedy, Place(str(path)))
            return cls(id, b"", path.name, unreadable=error)

    @functools.cached_property
    def _parsed(self) -> tuple[Document | None, RuleError | None]:
        return (None, self.unreadable) if self.unreadable else parse_cached(self.content, self.name)

    @property
    def document(self) -> Document | None:
        return self._parsed[0]

    @property
    def error(self) -> RuleError | None:
        return self._parsed[1]

    @property
    def ref(self) -> str:
        """Its name in a recipe."""
        return SAVED + self.id

    @property
    def file_name(self) -> str:
        return f"{self.id}.yaml"

    @property
    def version(self) -> str:
        return hashlib.sha256(self.content).hexdigest()

    @property
    def kind(self) -> str | None:
        return self.document.kind if self.document else None

    @property
    def title(self) -> Wording:
        return Wording.title((self.document and reworded(self.document).data.get("title")) or self.id)

    @property
    def is_text(self) -> bool:
        """Whether `text` holds all of the file."""
        return self.error is None or self.error.code not in _NOT_ALL_TEXT

    @property
    def text(self) -> str:
        """The content decoded for the editor, with undecodable characters replaced."""
        try:
            text = decode(self.content)
        except RuleError:
            text = self.content[: limits.FILE_BYTES].decode(errors="replace")
        return UNPRINTABLE.sub("\ufffd", text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a"))


_NOT_ALL_TEXT = ("not-text", "file-too-big", "bad-character", "unreadable-file")


@functools.lru_cache(maxsize=256)
def parse_cached(content: bytes, file: str) -> tuple[Document | None, RuleError | None]:
    try:
        return read_bytes(content, file), None
    except RuleError as error:
        return None, error.with_traceback(None)
