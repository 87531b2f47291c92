"""Entering what happened in a game played with real cards."""

from __future__ import annotations

from collections.abc import Callable, Mapping

import streamlit as st

from toolkit.app.kit.engine import wait_for_engine
from toolkit.app.kit.text import md
from toolkit.app.kit.widgets import choose_in_url
from toolkit.app.pupils.live import run_action
from toolkit.app.pupils.outcomes import PLAIN_GAME
from toolkit.classroom import Entries, Idea, Result, TableClient, limits
from toolkit.classroom.questions import questions
from toolkit.core.messages import _

_TYPED = "real-value"


def show(client: TableClient, entries: Entries) -> None:
    ours_first = sorted(entries.rules, key=lambda idea: client.animal not in (idea.animal, *idea.also_by))
    idea = idea_picker(_("Which rules did you play?"), ours_first)
    measure = measure_picker(_("What did you count?"), entries)
    number = idea.number if idea else None
    with (
        st.form("real", border=False, clear_on_submit=True),
        st.container(horizontal=True, vertical_alignment="bottom"),
    ):
        st.number_input(md(_("How many?")), 0, limits.RESULT_SIZE, None, key=_TYPED, placeholder="", width=260)
        st.form_submit_button(md(_("Add this game")), type="primary", on_click=_add, args=(client, number, measure))
    ours = [
        each for each in entries.results if (each.animal, each.idea, each.measure) == (client.animal, number, measure)
    ]
    if ours:
        st.markdown(md(_("Your games. Tap one to take it back.")))
        result_buttons({result: result.value for result in ours}, client.remove_result)


def idea_picker(label: object, ideas: list[Idea]) -> Idea | None:
    """None stands for the plain game."""
    by_number = {str(idea.number): idea for idea in ideas}
    return by_number.get(choose_in_url(label, {"plain": PLAIN_GAME, **by_number}, "idea"))


def measure_picker(label: object, entries: Entries) -> str:
    wait_for_engine()
    return choose_in_url(label, questions(entries.activity.rules()), "measure", look="buttons")


def result_buttons(labels: Mapping[Result, object], remove: Callable[[int], None]) -> None:
    with st.container(horizontal=True, key="results"):
        for result, label in labels.items():
            st.button(
                md(label),
                icon=":material/close:",
                icon_position="right",
                key=f"result-{result.number}",
                on_click=run_action,
                args=(remove, result.number),
            )


def _add(client: TableClient, idea: int | None, measure: str) -> None:
    run_action(client.add_result, idea, measure, st.session_state[_TYPED])
