"""The editor's text for this session, with its autosaved draft."""

from __future__ import annotations

import secrets
from contextlib import suppress
from dataclasses import dataclass, field, replace

import streamlit as st

from toolkit.app.kit import url
from toolkit.app.kit.language import lang
from toolkit.core.errors import RuleError
from toolkit.core.messages import _
from toolkit.rules.library import SAVED
from toolkit.userfiles import FileStore
from toolkit.userfiles.drafts import Draft, Drafts
from toolkit.userfiles.starts import starting_text

_KEY = "editor-buffer"
_SOURCES = ("draft", "rule", "start")


@dataclass
class Buffer:
    draft: Draft  # as it was last kept
    text: str  # ahead of the draft's if the disk refuses it
    source: tuple[str, ...]
    widget: str = field(default_factory=lambda: f"editor-text-{secrets.token_hex(4)}")
    error: RuleError | None = None

    @property
    def ref(self) -> str | None:
        return SAVED + self.draft.rule if self.draft.rule else None

    @property
    def file_name(self) -> str:
        return f"{self.draft.rule or self.draft.id}.yaml"

    @property
    def is_saved(self) -> bool:
        with suppress(RuleError):
            return self.ref is not None and FileStore().get(self.ref).text == self.text
        return False

    def type(self, text: str) -> None:
        self.text = text
        if text == self.draft.text:
            return
        try:
            if self.is_saved and self.ref:
                self._switch_to_saved(self.ref)
            else:
                self.draft = Drafts().keep(self.draft, text)
                self._move(draft=self.draft.id)
            self.error = None
        except RuleError as error:
            self.error = error

    def save(self, *, as_new: bool = False) -> None:
        try:
            if self.ref is None or as_new or self.ref not in FileStore():
                entry = FileStore().add(self.text, lang=lang())
            else:
                entry = FileStore().replace(self.ref, self.text, self.draft.version)
            self._switch_to_saved(entry.ref)
            self.error = None
        except RuleError as error:
            self.error = error

    def discard(self) -> None:
        try:
            Drafts().discard(self.draft)
        except RuleError as error:
            self.error = error
        else:
            self._move(rule=self.ref if self.ref and self.ref in FileStore() else None)
            st.session_state.pop(_KEY, None)

    def _switch_to_saved(self, ref: str) -> None:
        """Point the buffer at a saved file, and discard the draft."""
        entry = FileStore().get(ref)
        Drafts().discard(self.draft)
        self.draft = replace(Drafts().new(entry.id, self.text), rule=entry.id, version=entry.version)
        self._move(rule=entry.ref)

    def _move(self, **source: str | None) -> None:
        url.update(**dict.fromkeys(_SOURCES) | source)
        self.source = _source()


def open_buffer() -> Buffer | None:
    """The buffer for the draft, rule or template that the URL names, if any."""
    buffer: Buffer | None = st.session_state.get(_KEY)
    if not any(source := _source()):
        return None
    # A widget's state goes when its page is left; whoever comes back should see what is on disk now.
    if buffer is None or buffer.source != source or buffer.widget not in st.session_state:
        draft = _draft(*source)
        buffer = st.session_state[_KEY] = Buffer(draft, draft.text, source)
    return buffer


def _source() -> tuple[str, ...]:
    return tuple(map(url.get, _SOURCES))


def _draft(id: str, rule: str, start: str) -> Draft:
    if rule:
        return Drafts().of(FileStore().get(rule))
    if start:
        return Drafts().new(start, starting_text(start, lang()))
    if (draft := Drafts().get(id)) is None:
        raise RuleError("no-draft", _("This draft has been saved or thrown away."), _("Look for it in “My rules”."))
    return draft
