"""The page: a game, the builder, and what to do with the finished rule."""

from __future__ import annotations

import streamlit as st

from toolkit.app.invent.builder import open_with, rule_builder, start_again
from toolkit.app.invent.saving import show_save_buttons
from toolkit.app.kit import navigation, rules_cache, url
from toolkit.app.kit.errors import catch_errors
from toolkit.app.kit.recipe_choice import RecipeChoice
from toolkit.app.kit.recipe_picker import game_picker, players_picker
from toolkit.app.kit.text import md
from toolkit.core.messages import _
from toolkit.tiles import reopen
from toolkit.userfiles import Entry, FileStore


def show() -> None:
    with st.container(), catch_errors():
        if ref := url.get("rule"):
            url.update(rule=None)
            _reopen(FileStore().get(ref))
    games = rules_cache.games()
    game = (games.get(url.get("game")) or games.entries[0]).id
    with st.container(key="invent-top", horizontal=True, vertical_alignment="bottom"):
        game_picker(game, _change_game)
        players = players_picker([RecipeChoice(game)])
        st.button(md(_("Start again")), key="start-again", icon=":material/restart_alt:", on_click=_start_again)
    with st.container():
        text = rule_builder(game, players)
    if text:
        show_save_buttons(text, game, players)


def _start_again() -> None:
    start_again()
    url.update(saved=None)


def _change_game(game: str) -> None:
    _start_again()
    url.update(game=game, players=None)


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
        url.update(game=found.game, players=None, saved=entry.ref)
        open_with(list(found.current or found.tiles), found.words)
