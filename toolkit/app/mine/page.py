"""The saved files, the latest first, between the ways to add one and the bin."""

from __future__ import annotations

from functools import partial
from pathlib import Path

import streamlit as st

from toolkit.app.kit import shell
from toolkit.app.kit.errors import errors_shown
from toolkit.app.kit.language import lang
from toolkit.app.kit.text import md
from toolkit.app.mine import actions
from toolkit.app.mine.listing import show_entry
from toolkit.app.mine.notice import actions_so_far, attempt, show_notice
from toolkit.rules.i18n import _
from toolkit.teaching.shelf import Shelf
from toolkit.teaching.shelf.drafts import Drafts


def show() -> None:
    st.html(Path(__file__).with_name("style.css"))
    shelf = Shelf()
    with st.container(key="mine"):
        with st.container(horizontal=True, vertical_alignment="center", key="mine-tools"):
            st.header(md(_("My rules")), width="stretch")
            shell.link("invent")
            shell.link("editor")
            _uploader()
        with st.container():
            _drafts()
            _strays(shelf)
        with st.container(gap="xsmall"):
            entries = shelf.entries()
            for entry in entries:
                show_entry(entry, entries)
            if not entries:
                _nothing_listed(shelf)
        _bin(shelf)
        st.caption(md(_("Your files stay on this computer, in {folder}", folder=shelf.folder)))
    with st.container(key="mine-notice", gap="xsmall"):
        show_notice()


def _nothing_listed(shelf: Shelf) -> None:
    with errors_shown():
        shelf.check_readable()
        st.info(md(_("Nothing is saved yet. Invent a rule, write one, or add a file that someone gave you.")))


def _uploader() -> None:
    key = f"upload-{actions_so_far()}"

    def uploaded() -> None:
        attempt(*(partial(actions.upload, file.name, file.getvalue()) for file in st.session_state[key]))

    # Streamlit's button speaks English only, so the style sheet shows the label in its place.
    st.file_uploader(md(_("Add a file")), accept_multiple_files=True, key=key, on_change=uploaded, width=200)


def _drafts() -> None:
    if drafts := Drafts().all():
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="mine-drafts"):
            st.markdown(md(_("Begun in the editor, and not saved yet:")), width="content")
            for draft in drafts:
                shell.link("editor", draft.title, draft=draft.id)


def _strays(shelf: Shelf) -> None:
    for index, name in enumerate(shelf.strays()):
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            st.warning(md(_("The file “{name}” is in your folder, but needs a simpler name to be used.", name=name)))
            st.button(
                md(_("Give it one")), key=f"stray-{index}", on_click=attempt, args=(partial(actions.adopt, name),)
            )


def _bin(shelf: Shelf) -> None:
    if not (deleted := shelf.bin.entries()):
        return
    with st.expander(md(_("Bin ({count})", count=len(deleted))), icon=":material/delete:"):
        for entry in deleted:
            with st.container(horizontal=True, vertical_alignment="center", wrap=False):
                back = (partial(actions.restore, entry.id),)
                st.button(md(_("Bring back")), key=f"restore-{entry.id}", on_click=attempt, args=back)
                st.markdown(md(entry.title))
        with st.popover(md(_("Empty the bin")), key=f"empty-{lang()}"):
            st.markdown(md(_("This cannot be undone.")))
            st.button(md(_("Delete for good")), type="primary", on_click=attempt, args=(actions.empty_bin,))
