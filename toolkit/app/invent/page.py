"""The page: a game, the builder, and what to do with the finished rule."""

from __future__ import annotations

import streamlit as st

from toolkit.app.invent.builder import open_with, rule_builder, start_again
from toolkit.app.kit import address, loading, shell
from toolkit.app.kit.choice import Choice
from toolkit.app.kit.errors import errors_shown
from toolkit.app.kit.language import lang
from toolkit.app.kit.picker import game_picker, players_picker
from toolkit.app.kit.text import md
from toolkit.rules.i18n import _
from toolkit.rules.reading.document import read_text
from toolkit.rules.recipe import write_recipe
from toolkit.teaching.builder import reopen
from toolkit.teaching.shelf import Entry, Shelf


def show() -> None:
    with st.container(), errors_shown():
        if ref := address.value("rule"):
            address.keep(rule=None)
            _reopen(Shelf().get(ref))
    games = loading.games()
    game = (games.get(address.value("game")) or games.entries[0]).id
    with st.container(key="invent-top", horizontal=True, vertical_alignment="bottom"):
        game_picker(game, _change_game)
        players = players_picker([Choice(game)])
        st.button(md(_("Start again")), key="start-again", icon=":material/restart_alt:", on_click=start_again)
    with st.container():
        text = rule_builder(game, players)
    if text:
        _keep(text, game, players)


def _change_game(game: str) -> None:
    start_again()
    address.keep(game=game, players=None)


def _reopen(entry: Entry) -> None:
    if entry.error:
        raise entry.error
    found = entry.document and reopen(entry.document)
    if not found:
        st.info(md(_("“{rule}” was not made with tiles, so it cannot be opened here.", rule=entry.title)))
    elif found.edited:
        said = _(
            "“{rule}” was edited after it was built. These are the tiles from before, without the changes. The saved "
            "rule stays as it is.",
            rule=entry.title,
        )
        st.warning(md(said))
    if not found or found.edited:
        shell.link("editor", rule=entry.ref)
    if found:
        address.keep(game=found.game, players=None)
        open_with(list(found.tiles), found.words)


def _keep(text: str, game: str, players: int | None) -> None:
    document, saved = read_text(text, "rule.yaml"), _on_shelf(text)
    simulated = (origin := reopen(document)) and origin.tiles
    with st.container(key="keeping", horizontal=True, vertical_alignment="center"), errors_shown():
        if saved:
            st.markdown(f":green[:material/check: **{md(_('Saved in My rules.'))}**]", width="content")
        elif st.button(md(_("Save my rule")), key="save", icon=":material/save:", type="primary"):
            _saved(text)
            st.rerun()
        for page, label, icon in (("play", _("Play it"), "playing_cards"), ("compare", _("Compare it"), "bar_chart")):
            # Other pages find a rule by its name on the shelf.
            if (
                simulated
                and page in shell.pages()
                and st.button(md(label), key=f"to-{page}", icon=f":material/{icon}:")
            ):
                shell.go_to(page, recipe=write_recipe(game, {_saved(text).ref: None}), players=players)
        name = f"{saved.id if saved else document.id}.yaml"
        st.download_button(md(_("Download")), text, name, "text/yaml", icon=":material/download:", on_click="ignore")


def _on_shelf(text: str) -> Entry | None:
    """The same rule, even under another name."""
    ours = reopen(read_text(text, "rule.yaml"))
    return next((entry for entry in Shelf().entries() if entry.document and reopen(entry.document) == ours), None)


def _saved(text: str) -> Entry:
    return _on_shelf(text) or Shelf().add(text, lang=lang())
