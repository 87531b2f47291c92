"""Choosing what to start from."""

from __future__ import annotations

import streamlit as st

from toolkit.app.kit import navigation, url
from toolkit.app.kit.text import md
from toolkit.app.kit.widgets import choose
from toolkit.core.messages import _
from toolkit.userfiles.drafts import Drafts
from toolkit.userfiles.starts import TEMPLATES, shipped

_FOLDER, _FILE = "editor-folder", "editor-file"


def show_starts() -> None:
    with st.container(key="starts"):
        st.header(md(_("Write a rule or a game")))
        st.markdown(md(_("Type on one side, and read the rules in words on the other. Your text is kept as you type.")))
        if drafts := Drafts().all():
            st.subheader(md(_("Carry on with a draft")))
            with st.container(horizontal=True):
                for draft in drafts:
                    navigation.link("editor", draft.title, draft=draft.id)
        st.subheader(md(_("Start from a short example")))
        with st.container(horizontal=True):
            for name, title in TEMPLATES.items():
                st.button(md(title), key=f"start-{name}", on_click=url.update, kwargs={"start": name})
        st.subheader(md(_("Start from a copy of one of cardlab’s files")))
        with st.container(horizontal=True, vertical_alignment="bottom"):
            groups = shipped()
            folder = _pick(_("Game"), {name: group.title for name, group in groups.items()}, _FOLDER)
            file = _pick(_("File"), dict(groups[folder].files), _FILE)
            st.button(md(_("Open a copy")), type="primary", on_click=lambda: url.update(start=file))


def _pick(label: object, options: dict[str, object], key: str) -> str:
    chosen: str = st.session_state[key] if st.session_state.get(key) in options else next(iter(options))
    choose(label, options, chosen, lambda new: st.session_state.update({key: new}), key=key, width=290)
    return chosen
