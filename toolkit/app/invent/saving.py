"""What to do with a finished rule. The URL remembers which saved rule is being changed."""

from __future__ import annotations

import streamlit as st

from toolkit.app.kit import navigation, url
from toolkit.app.kit.errors import catch_errors
from toolkit.app.kit.language import lang
from toolkit.app.kit.recipe_choice import RecipeChoice
from toolkit.app.kit.text import md
from toolkit.core.messages import _
from toolkit.rules.reading.document import read_text
from toolkit.tiles import reopen
from toolkit.tiles.saving import is_same, reopen_if_lossless, save_changes, saved_copy
from toolkit.userfiles import Entry, FileStore

_USES = (("play", _("Play it"), "playing_cards"), ("compare", _("Compare it"), "bar_chart"))


def show_save_buttons(text: str, choice: RecipeChoice, players: int | None) -> None:
    document, store = read_text(text, "rule.yaml"), FileStore()
    earlier = _being_changed(store, choice.game)
    saved = earlier if earlier and is_same(earlier, text) else saved_copy(text, store)
    with st.container(key="keeping", horizontal=True, vertical_alignment="center"), catch_errors():
        if saved:
            said = _("Saved in My rules.")
            if earlier and earlier.id != saved.id:
                said = _("My rules already has this one: “{rule}”.", rule=saved.title)
            st.markdown(f":green[:material/check: **{md(said)}**]", width="content")
        elif earlier:
            _offer_save_or_copy(earlier, text, store)
            return  # other pages need a saved rule, so the author must first choose how to save it
        elif st.button(md(_("Save my rule")), key="save", icon=":material/save:", type="primary"):
            _select_saved(store.add(text, lang=lang()))
        if (origin := reopen(document)) and origin.tiles:
            for page, label, icon in _USES:
                if page in navigation.pages() and st.button(md(label), key=f"to-{page}", icon=f":material/{icon}:"):
                    entry = saved or store.add(text, lang=lang())
                    url.update(saved=entry.ref)
                    # Compare sets it against the same cards without the rule.
                    before = [choice.recipe] if page == "compare" and choice.cards else []
                    navigation.go_to(page, recipe=[*before, choice.with_part(entry.ref).recipe], players=players)
        name = f"{saved.id if saved else document.id}.yaml"
        st.download_button(md(_("Download")), text, name, "text/yaml", icon=":material/download:", on_click="ignore")


def _being_changed(store: FileStore, game: str) -> Entry | None:
    ref = url.get("saved")
    entry = store.get(ref) if ref and ref in store else None
    origin = entry and reopen_if_lossless(entry)
    return entry if origin and origin.game == game else None


def _offer_save_or_copy(earlier: Entry, text: str, store: FileStore) -> None:
    st.markdown(md(_("Not saved yet. In My rules, it is still “{rule}”.", rule=earlier.title)), width="stretch")
    if st.button(md(_("Save the changes")), key="save-changes", icon=":material/save:", type="primary"):
        _select_saved(save_changes(earlier, text, store, lang()))
    if st.button(md(_("Save as a new rule")), key="save-new", icon=":material/add:"):
        _select_saved(store.add(text, lang=lang()))


def _select_saved(entry: Entry) -> None:
    url.update(saved=entry.ref)
    st.rerun()
