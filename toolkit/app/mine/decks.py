"""The user's decks: their pictures and links in the list, and the deck maker."""

from __future__ import annotations

from contextlib import suppress

import streamlit as st

from toolkit.app.kit import navigation, rules_cache, url
from toolkit.app.kit.decks import draft
from toolkit.app.kit.decks.dialog import Purpose, is_open, show_dialog
from toolkit.app.kit.decks.fitting import first_game_for
from toolkit.app.kit.decks.pictures import STYLE, fan, sample
from toolkit.app.kit.recipe_choice import RecipeChoice
from toolkit.app.kit.text import md
from toolkit.core.errors import RuleError
from toolkit.core.messages import _
from toolkit.rules.cards.keys import CARDS, DECK
from toolkit.userfiles import Entry, FileStore
from toolkit.userfiles.decks import is_list_only

_CARDS_SHOWN = 6


def show_maker(store: FileStore) -> None:
    """Its button, and the maker itself if it is open."""
    st.html(STYLE)
    st.button(md(_("Make cards")), icon=":material/style:", key="make-cards", on_click=_open)
    if is_open():
        ref = url.get(draft.SAVED)
        entry = store.get(ref) if ref in store and is_list_only(store.get(ref)) else None
        show_dialog(Purpose(_with_any_game(entry), changing=entry))


def show_cards(entry: Entry) -> None:
    with suppress(RuleError):  # its row says what is wrong
        choice = _with_any_game(entry)
        deck = rules_cache.deck(choice.game, choice.cards)
        st.html(fan(deck, sample(deck, _CARDS_SHOWN)))


def show_links(entry: Entry) -> None:
    """They lead to one game that it fits. Choosing another game there keeps the cards."""
    if choice := first_game_for({DECK: entry.ref}):
        navigation.link("compare", _("Compare"), recipe=choice.recipe)
        navigation.link("play", _("Play"), recipe=choice.recipe)
        navigation.link("printing", recipe=choice.recipe, sheet="cards")
    if is_list_only(entry):
        label, key = md(_("Change the cards")), f"change-{entry.id}"
        st.button(label, icon=":material/style:", key=key, type="tertiary", on_click=_open, args=(entry,))


def _with_any_game(entry: Entry | None) -> RecipeChoice:
    return RecipeChoice(rules_cache.games().entries[0].id, {DECK: entry.ref} if entry else {})


def _open(entry: Entry | None = None) -> None:
    view = draft.Draft(_with_any_game(entry), is_range=False).best_view
    # The list as it was typed, and not as cardlab would spell it.
    typed = str(entry.document.data[CARDS]) if entry and entry.document else None
    ref = entry.ref if entry else None
    url.update(**{draft.VIEW: view, draft.SAVED: ref, draft.LIST: typed if view == "list" else None})
