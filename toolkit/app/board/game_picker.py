"""Chooses the class's game. The choice is stored in the class database, not in the URL."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

import streamlit as st

from toolkit.app.kit import rules_cache
from toolkit.app.kit.errors import catch_errors
from toolkit.app.kit.recipe_choice import RecipeChoice
from toolkit.app.kit.recipe_picker import RecipeParam, game_picker, options_picker
from toolkit.app.kit.text import md
from toolkit.app.kit.widgets import choose
from toolkit.app.pupils.live import run_action
from toolkit.classroom import Activity, Board
from toolkit.core.messages import _


@dataclass(frozen=True)
class _ClassRecipe(RecipeParam):
    board: Board = field(default_factory=Board)

    def read(self) -> RecipeChoice:
        return RecipeChoice.read(self.board.entries().activity.recipe)

    def change(self, edit: Callable[[RecipeChoice], RecipeChoice]) -> None:
        run_action(lambda: _choose(self.board, edit(self.read()).recipe, self.board.entries().activity.players))


def class_game_picker(board: Board, activity: Activity) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        game_picker(activity.game, lambda game: run_action(_choose, board, game, None))
        with catch_errors():
            choose(
                _("Players"),
                {count: count for count in sorted(activity.rules().composition.player_counts)},
                activity.players,
                lambda count: run_action(_choose, board, activity.recipe, count),
                key="players",
                width=110,
            )
    with st.expander(md(_("Start from other rules"))), catch_errors():
        options_picker(_ClassRecipe(board=board))


def _choose(board: Board, recipe: str, players: int | None) -> None:
    usual = rules_cache.load(recipe)
    board.choose(
        Activity.of(rules_cache.load(recipe, players) if players in usual.composition.player_counts else usual)
    )
