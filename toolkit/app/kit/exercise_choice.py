"""Which exercises of a recipe are wanted: the controls, and the same choice in an address."""

from __future__ import annotations

import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

import streamlit as st

from toolkit.app.kit import url
from toolkit.app.kit.text import md
from toolkit.app.kit.widgets import choose
from toolkit.core.errors import RuleError
from toolkit.core.messages import _
from toolkit.lessons.exercises import DEFAULT_LEVEL, LAST_SEED, LEVELS
from toolkit.lessons.model import Show
from toolkit.study.objectives import objectives, wanted_by

_YOUNGEST, _OLDEST = 2, 18

Edit = Callable[[Show], Show]


def exercises_in_url() -> Show:
    level, seed = url.get_int("level", 1, len(LEVELS)), url.get_int("seed", 0, LAST_SEED)
    objective = url.get("objective") or url.get("facts")
    return Show("exercises", level=level or DEFAULT_LEVEL, seed=1 if seed is None else seed, objective=objective)


def age_in_url() -> int | None:
    return url.get_int("age", _YOUNGEST, _OLDEST)


def exercise_params(show: Show) -> dict[str, url.Value]:
    return {"level": show.level, "seed": show.seed, "objective": show.objective or None, "age": age_in_url()}


def change_in_url(edit: Edit) -> None:
    url.update(facts=None, **exercise_params(edit(exercises_in_url())))


def exercises_picker(show: Show, change: Callable[[Edit], None], key: Callable[[str], str] = str) -> None:
    titles: dict[str, object] = {"": _("All that the game has")} | {each.ref: each.title for each in objectives()}
    if show.objective not in titles:
        titles[show.objective] = show.objective
        with suppress(RuleError):
            titles[show.objective] = wanted_by(show.objective).title

    def set_level(level: int) -> None:
        change(lambda now: replace(now, level=level))

    def set_objective(ref: str) -> None:
        change(lambda now: replace(now, objective=ref))

    choose(_("Level"), LEVELS, show.level, set_level, key=key("level"), look="buttons")
    choose(_("What to practise"), titles, show.objective, set_objective, key=key("objective"))
    st.button(md(_("Another sheet")), icon=":material/shuffle:", key=key("another"), on_click=change, args=(_reseeded,))


def _reseeded(show: Show) -> Show:
    """A short number, since it is printed as the sheet's name."""
    return replace(show, seed=secrets.choice([seed for seed in range(1, 1000) if seed != show.seed]))
