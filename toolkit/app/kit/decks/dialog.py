"""The dialog in which cards are chosen or made. It is open for as long as the URL says so."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import streamlit as st

from toolkit.app.kit import navigation, url
from toolkit.app.kit.decks import draft as drafts
from toolkit.app.kit.decks.draft import NAME, VIEW, Draft
from toolkit.app.kit.decks.fitting import NAME_TAKEN, first_game_for, why_unfit
from toolkit.app.kit.decks.gallery import show_gallery
from toolkit.app.kit.decks.maker import show_maker
from toolkit.app.kit.errors import catch_errors, error_text
from toolkit.app.kit.recipe_choice import Cards, RecipeChoice
from toolkit.app.kit.text import md, t
from toolkit.app.kit.widgets import tabs_in_url, typed
from toolkit.core.messages import _
from toolkit.rules.cards.keys import DECK
from toolkit.rules.deck import Deck
from toolkit.userfiles import Entry, FileStore
from toolkit.userfiles.decks import save_deck, save_deck_over
from toolkit.userfiles.yaml_editor import MAX_TITLE_LENGTH
from toolkit.words.cards import list_title

GALLERY = "ready"
_MAKER_VIEWS = {"range": _("A range of numbers"), "list": _("My own list")}
_ONWARD = (("play", _("Play"), "playing_cards", None), ("printing", _("Print"), "print", "cards"))


@dataclass(frozen=True)
class Purpose:
    """What the cards are for. Without `use` they are for no game yet, and can only be saved, played or printed."""

    choice: RecipeChoice
    players: int | None = None
    use: Callable[[Cards], object] | None = None
    must_fit: bool = False  # or else cards that do not fit may be used, and the rules changed afterwards
    changing: Entry | None = None  # the saved deck that was reopened


def is_open() -> bool:
    return bool(url.get(VIEW))


def show_dialog(purpose: Purpose) -> None:
    st.dialog(md(_("Cards")), width="large", on_dismiss=drafts.close)(_content)(purpose)


def _content(purpose: Purpose) -> None:
    views = {GALLERY: _("Ready decks"), **_MAKER_VIEWS} if purpose.use else _MAKER_VIEWS
    with st.container(key="cards-dialog", gap="xsmall"), catch_errors():
        view = tabs_in_url(_("Cards"), views, VIEW)
        with st.container(key=f"cards-{view}-view", gap="xsmall"):
            if view == GALLERY:
                show_gallery(purpose.choice, purpose.players, lambda cards: _finish(purpose, cards))
            else:
                draft = Draft(purpose.choice, is_range=view == "range")
                _actions(purpose, draft, show_maker(draft))


def _finish(purpose: Purpose, cards: Cards) -> None:
    with url.one_step():
        if purpose.use:
            purpose.use(cards)
        drafts.close()
    st.rerun()


def _actions(purpose: Purpose, draft: Draft, deck: Deck | None) -> None:
    """No button is disabled: a tap on one may be what sends the text that mends the list."""
    unfit = why_unfit(purpose.choice, draft.cards, purpose.players) if deck and purpose.use else None
    with st.container(key="maker-actions", gap="xsmall"):
        with st.container():
            if unfit:
                st.warning(md(error_text(unfit, purpose.choice.titles)))
        usable = deck is not None and not (unfit and (purpose.must_fit or unfit.code == NAME_TAKEN))
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            if purpose.use and st.button(md(_("Use these cards")), key="use-cards", type="primary") and usable:
                _finish(purpose, draft.cards)
            saved = _saving(purpose, draft, deck)
            if saved and not (purpose.must_fit and why_unfit(purpose.choice, {DECK: saved.ref}, purpose.players)):
                _finish(purpose, {DECK: saved.ref})
            for page, label, icon, sheet in _ONWARD:
                if st.button(md(label), key=f"cards-to-{page}", icon=f":material/{icon}:", type="tertiary") and deck:
                    other = first_game_for(draft.cards) if unfit or not purpose.use else None
                    choice, players = (other, None) if other else (purpose.choice, purpose.players)
                    navigation.go_to(page, recipe=choice.with_cards(draft.cards).recipe, players=players, sheet=sheet)


def _saving(purpose: Purpose, draft: Draft, deck: Deck | None) -> Entry | None:
    """The name and the buttons that save. Returns the deck's file once it is saved."""
    earlier = purpose.changing
    name = url.get(NAME, t(earlier.title) if earlier else "")
    state = typed(NAME, name, lambda new: url.update(**{NAME: new}))
    label = _("A name, to keep them")
    st.text_input(md(label), max_chars=MAX_TITLE_LENGTH, placeholder=t(label), label_visibility="collapsed", **state)
    over = earlier and st.button(
        md(_("Save the changes")), key="save-deck-over", icon=":material/save:", type="primary"
    )
    words = _("Save as a new deck") if earlier else _("Save")
    icon = ":material/add:" if earlier else ":material/save:"
    new = st.button(md(words), key="save-deck", icon=icon, type="secondary" if earlier or purpose.use else "primary")
    if deck is None or not (over or new):
        return None
    made = draft.text.strip(), draft.colours, draft.face
    if earlier and over:
        entry = save_deck_over(earlier, FileStore(), None if name.strip() in ("", t(earlier.title)) else name, *made)
    else:
        entry = save_deck(FileStore(), name.strip() or t(list_title(deck)), *made)
    st.toast(md(_("Saved in My rules.")))
    return entry
