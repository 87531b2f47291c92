"""A first answer within a time budget, then more games in the background where they are needed."""

from __future__ import annotations

import functools
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Protocol, Self, TypeVar

import streamlit as st

from toolkit.app.compare.setup import Setup, robots_named
from toolkit.app.kit import jobs
from toolkit.app.kit.engine import wait_for_engine
from toolkit.app.kit.text import md
from toolkit.rules.i18n import _, ngettext
from toolkit.study.comparison import Comparison, against_itself, compare
from toolkit.study.figures import Figure
from toolkit.study.playing import Progress
from toolkit.study.simulation import DEFAULT_GAMES

_FIRST_SECONDS = 0.7
_MORE_SECONDS = 20
_GROWTH = 4
_MOST_GAMES = 400_000  # over all the recipes of a study, which keeps the server small
_JOB = "more-games"


class Study(Protocol):
    @property
    def games(self) -> int: ...
    def extended(self, games: int, *, seconds: float, progress: Progress, stop: threading.Event) -> Self: ...


Kind = TypeVar("Kind", bound=Study)


@dataclass
class Held(Generic[Kind]):
    """A visitor's study, and the number of games that it is still to reach."""

    key: object
    study: Kind
    unsure: Callable[[Kind], bool]
    goal: int = DEFAULT_GAMES

    def play_on(self, games: int, *, progress: Progress, stop: threading.Event) -> tuple[Kind, bool]:
        """A job's work. It also says whether it only paused: a report stops a job that nobody is watching."""
        paused = False

        def report(done: int, wanted: int) -> None:
            nonlocal paused
            asked = stop.is_set()
            progress(done, wanted)
            paused |= stop.is_set() and not asked

        study = self.study.extended(games, seconds=_MORE_SECONDS, progress=report, stop=stop)
        return study, paused and study.games < games

    def take(self, study: Kind, paused: bool = False) -> None:
        """Go on unasked after a pause, and once more when the usual number of games leaves a verdict open."""
        self.study = study
        if paused:
            return
        self.goal = DEFAULT_GAMES * _GROWTH if study.games == DEFAULT_GAMES and self.unsure(study) else 0


def studied(name: str, key: object, start: Callable[..., Kind], unsure: Callable[[Kind], bool]) -> Held[Kind]:
    """The study of that key, begun if need be by `start(seconds=...)`."""
    held: Held[Kind] | None = st.session_state.get(f"study-{name}")
    if held is None or held.key != key:
        jobs.cancel(_JOB)
        wait_for_engine()
        study = start(seconds=_FIRST_SECONDS)
        held = st.session_state[f"study-{name}"] = Held(key, study, unsure)
        if study.games == DEFAULT_GAMES:
            held.take(study)
    return held


def comparison_of(setup: Setup) -> Held[Comparison]:
    if setup.unchanged:
        return luck_alone(setup)
    start = functools.partial(compare, *setup.rules, **setup.playing)
    return studied("comparison", setup.key, start, lambda comparison: comparison.needs_more_games)


def luck_alone(setup: Setup) -> Held[Comparison]:
    rules = setup.rules[setup.side]
    start = functools.partial(against_itself, rules, **setup.playing)
    return studied("luck", (rules, setup.playing), start, lambda _comparison: False)


def games_played(held: Held[Any], setup: Setup, recipes: int) -> None:
    """Say how many games were played and by whom, and play more where they are wanted."""
    games, most = held.study.games, _MOST_GAMES // max(recipes, 1)
    said = ngettext(
        "{games} game for each set of rules. Played by: {robots}.",
        "{games} games for each set of rules. Played by: {robots}.",
        games,
        games=Figure(games),
        robots=robots_named(setup),
    )
    with st.container(horizontal=True, vertical_alignment="center", key="played"):
        st.caption(md(said), width="content")
        if games < min(held.goal, most):
            work = functools.partial(held.play_on, min(held.goal, most))
            job = jobs.job(_JOB, (held.key, games, held.goal), work, while_watched=True)
            more = jobs.result_of(job, _("Playing more games..."))
            if more is not None:
                held.take(*more)
                jobs.cancel(_JOB)
                st.rerun()
        elif games < most:
            goal = max(DEFAULT_GAMES, games * _GROWTH)
            st.button(
                md(_("Play more games")), type="tertiary", icon=":material/add:", on_click=_aim, args=(held, goal)
            )


def _aim(held: Held[Any], goal: int) -> None:
    held.goal = goal
