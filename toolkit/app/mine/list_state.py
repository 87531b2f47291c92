"""Keeps the list from moving between taps, so that a double tap cannot hit another file.

Cards keep their order, and a deleted one keeps its place, until the user leaves or turns the page.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

import streamlit as st

from toolkit.app.kit import url
from toolkit.userfiles import Entry

_KEY = "mine-visit"


@dataclass
class ListState:
    view: tuple[str, ...] = ()
    widget: str = ""  # the key of one that the page drew: Streamlit forgets it when the page is left
    order: list[str] = field(default_factory=list)
    deleted: dict[str, tuple[Entry, str]] = field(default_factory=dict)  # each with its id in the bin
    restored: dict[str, Entry] = field(default_factory=dict)
    opened: str | None = None  # the card that shows all its actions
    copied: str | None = None  # since that card was opened

    def in_stable_order(self, entries: Sequence[Entry], gone: Sequence[Entry]) -> list[Entry]:
        """In the order in which they were first drawn, with new ones on top."""
        by_id = {entry.id: entry for entry in (*gone, *entries)}
        known = set(self.order)
        self.order = [id for id in by_id if id not in known] + [id for id in self.order if id in by_id]
        return [by_id[id] for id in self.order]

    def put_after(self, id: str, new: str) -> None:
        if id in self.order:
            self.order.insert(self.order.index(id) + 1, new)

    def open(self, id: str | None) -> None:
        self.opened, self.copied = id, None


def reset_if_new_view() -> bool:
    """Call at the top of the page. Returns whether the state was reset."""
    view = tuple(map(url.get, ("bin", "page", "find")))
    if list_state().view == view and list_state().widget in st.session_state:
        return False
    st.session_state[_KEY] = ListState(view)
    return True


def list_state() -> ListState:
    found: ListState = st.session_state.setdefault(_KEY, ListState())
    return found
