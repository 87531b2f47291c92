"""The dialogs that open over the table. Each shows only what the current audience may know."""

from __future__ import annotations

from collections.abc import Callable

import streamlit as st

from toolkit.app.kit.errors import catch_errors
from toolkit.app.kit.sheet import show_sheet
from toolkit.app.kit.story import show_story
from toolkit.app.kit.text import md
from toolkit.app.play import state
from toolkit.app.play.labels import BUTTONS, RACE_ASSUMED
from toolkit.app.play.notebook import show_notebook
from toolkit.app.play.scores import show_explanation
from toolkit.core.messages import _
from toolkit.player import TableSession
from toolkit.render.story import story
from toolkit.render.story.naming import name_side
from toolkit.study.deduction import notebook_of
from toolkit.study.scoring import explain_game


def _story(game: TableSession) -> None:
    show_story(story(game.story_table(game.told), 1), height=460, from_end=True)


def _rules(game: TableSession) -> None:
    show_sheet(game.rules)
    if state.has_races(game.rules) and not game.seating.races_by_hand:
        st.caption(md(RACE_ASSUMED))


def _notebook(game: TableSession) -> None:
    if notebook := notebook_of(game.rules, game.view()):
        own = game.audience if len(game.audience) == 1 else ()
        show_notebook(game.rules, notebook, [seat + 1 for seat in range(game.rules.players) if seat not in own])


def _scores(game: TableSession) -> None:
    explanations = explain_game(game.story_table(game.told))
    names = [md(name_side([seat - 1 for seat in explanation.seats])) for explanation in explanations]
    for tab, explanation in zip(st.tabs(names) if names else (), explanations, strict=True):
        with tab:
            show_explanation(game.rules, explanation, may_show=_known(game))


def _known(game: TableSession) -> set[str]:
    return {card for zone in game.view()["zones"] for card in zone["cards"] if card}


def _panel(name: str, show: Callable[[TableSession], None]) -> Callable[[TableSession], None]:
    def body(game: TableSession) -> None:
        with catch_errors():
            show(game)
        if st.button(md(_("Back to the table")), type="primary", key="close-panel"):
            st.rerun()

    def open_over_table(game: TableSession) -> None:
        in_dialog = st.dialog(md(BUTTONS[name]), width="large")  # only now is the language known
        in_dialog(body)(game)

    return open_over_table


PANELS = {
    name: _panel(name, show)
    for name, show in {"story": _story, "rules": _rules, "notebook": _notebook, "scores": _scores}.items()
}
