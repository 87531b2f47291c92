"""For the projector: all the tables' rules against the plain game."""

from __future__ import annotations

import functools

import streamlit as st

from toolkit.app.kit.text import md
from toolkit.app.kit.widgets import bound
from toolkit.app.pupils.ballot import idea_label
from toolkit.app.pupils.live import attempt
from toolkit.app.pupils.outcomes import show_outcomes
from toolkit.rules.i18n import _, ngettext
from toolkit.teaching.board import Board, Entries

NO_RULES = _("No rule has been handed in yet.")

_SHOWN = "board-shown"


def show(board: Board, entries: Entries) -> None:
    if not entries.ideas:
        st.info(md(NO_RULES))
        return
    # For this game and this visit only, so that the next lesson does not open on its answers.
    shown: dict[str, bool] = st.session_state.setdefault(_SHOWN, {}).setdefault((entries.code, entries.activity), {})
    with st.container(horizontal=True, vertical_alignment="center", gap="medium"):
        predicted = sum(bool(idea.predictions) for idea in entries.ideas)
        count = ngettext(
            "{count} rule, {some} with a prediction",
            "{count} rules, {some} with a prediction",
            len(entries.ideas),
            some=predicted,
        )
        st.markdown(f"**{md(count)}**", width="content")
        for name, label in (("predictions", _("Show the predictions")), ("answers", _("Show the robots’ answers"))):
            st.toggle(
                md(label),
                **bound(f"show-{name}", shown.get(name, False), functools.partial(shown.__setitem__, name)),
            )
        st.space("stretch")
        _remove_button(board, entries)
    answers = shown.get("answers", False)
    if answers and any(not (idea.answered or idea.only_words) for idea in entries.ideas):
        attempt(board.close_predictions, [idea.number for idea in entries.ideas if not idea.only_words])
    show_outcomes(entries.activity, entries.ideas, predictions=shown.get("predictions", False), answers=answers)


def _remove_button(board: Board, entries: Entries) -> None:
    with st.popover(md(_("Remove a rule")), type="tertiary"):
        st.caption(md(_("Its votes and its real results go with it.")))
        for idea in entries.ideas:
            st.button(
                idea_label(idea),
                icon=":material/delete:",
                wrap=True,
                key=f"remove-{idea.number}",
                on_click=attempt,
                args=(board.remove_idea, idea.number),
            )
