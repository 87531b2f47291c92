"""The page: a game, the builder, and what to do with the finished rule."""

from __future__ import annotations

from collections.abc import Callable

import streamlit as st

from toolkit.app.invent.builder import open_with, rule_builder, start_again
from toolkit.app.invent.saving import show_save_buttons
from toolkit.app.kit import navigation, rules_cache, url
from toolkit.app.kit.decks.picker import cards_picker, in_game, show_cards_left_behind
from toolkit.app.kit.errors import catch_errors
from toolkit.app.kit.recipe_choice import RecipeChoice, RecipeParam
from toolkit.app.kit.recipe_picker import chosen_players, game_picker, players_picker
from toolkit.app.kit.text import md
from toolkit.core.errors import RuleError
from toolkit.core.messages import _
from toolkit.tiles import reopen
from toolkit.userfiles import Entry, FileStore


class _GameAndCards(RecipeParam):
    """The URL's `game`. A rule is built on the plain game, so any variants are dropped."""

    must_play = True

    def read(self) -> RecipeChoice:
        try:
            return RecipeChoice.read(url.get("game")).cards_only
        except RuleError:
            return RecipeChoice(rules_cache.games().entries[0].id)

    def change(self, edit: Callable[[RecipeChoice], RecipeChoice]) -> None:
        url.update(game=edit(self.read()).recipe, guess=None)


def show() -> None:
    with st.container(), catch_errors():
        if ref := url.get("rule"):
            url.update(rule=None)
            _reopen(FileStore().get(ref))
    choice = _GameAndCards().read()
    with st.container(key="invent-top", horizontal=True, vertical_alignment="bottom"):
        game_picker(choice.game, _change_game)
        cards_picker(_GameAndCards(), chosen_players([choice]))
        players = players_picker([choice])
        st.button(md(_("Start again")), key="start-again", icon=":material/restart_alt:", on_click=_start_again)
    with st.container():
        show_cards_left_behind(choice)
    with st.container():
        text = rule_builder(choice.recipe, players)
    if text:
        show_save_buttons(text, choice, players)


def _start_again() -> None:
    start_again()
    url.update(saved=None)


def _change_game(game: str) -> None:
    _start_again()
    url.update(game=in_game([_GameAndCards().read()], game)[0].recipe, players=None)


def _reopen(entry: Entry) -> None:
    if entry.error:
        raise entry.error
    found = entry.document and reopen(entry.document)
    if not found:
        st.info(md(_("“{rule}” was not made with tiles, so it cannot be opened here.", rule=entry.title)))
    elif found.current is None:
        said = _(
            "“{rule}” was edited after it was built. These are the tiles from before, without the changes. The saved "
            "rule stays as it is.",
            rule=entry.title,
        )
        st.warning(md(said))
    if not found or found.current is None:
        navigation.link("editor", rule=entry.ref)
    if found:
        url.update(game=found.recipe, players=None, saved=entry.ref)
        open_with(list(found.current or found.tiles), found.words)
