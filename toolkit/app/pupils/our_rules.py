"""The rules that a table has handed in: it predicts, and may then ask the robots."""

from __future__ import annotations

import functools
from collections.abc import Mapping

import streamlit as st

from toolkit.app.kit.engine import wait_for_engine
from toolkit.app.kit.errors import catch_errors
from toolkit.app.kit.text import md
from toolkit.app.kit.widgets import choose
from toolkit.app.pupils.live import run_action
from toolkit.app.pupils.outcomes import show_outcomes
from toolkit.classroom import Entries, Idea, TableClient
from toolkit.classroom.questions import answers_for, questions
from toolkit.core.messages import Translatable, _


def show(client: TableClient, entries: Entries) -> None:
    ideas = entries.ideas_of(client.animal)
    if not ideas:
        st.info(md(_("Your table has not handed in a rule yet.")))
        return
    wait_for_engine()
    asked = questions(entries.activity.rules())
    for idea in reversed(ideas):
        with st.container(border=True, key=f"idea-{idea.number}"):
            with st.container(horizontal=True, vertical_alignment="center", wrap=False):
                st.subheader(md(idea.sentence))
                st.badge(md(_("Handed in")), icon=":material/check:", color="green")
            with st.container(), catch_errors():
                if idea.answered and not idea.only_words:
                    show_outcomes(entries.activity, [idea], predictions=True, answers=[idea.number], named=False)
                else:
                    _predictions(client, idea, asked)
            _buttons(client, idea)


def _predictions(client: TableClient, idea: Idea, asked: Mapping[str, Translatable]) -> None:
    st.markdown(md(_("What do you think your rule will change?")))
    with st.container(horizontal=True, gap="medium"):
        for measure, title in asked.items():
            choose(
                title,
                answers_for(measure),
                idea.predictions.get(measure),
                functools.partial(run_action, client.predict, idea.number, measure),
                key=f"predict-{idea.number}-{measure}",
                look="buttons",
                disabled=idea.answered,
            )
    if idea.only_words:
        st.caption(md(_("The robots cannot read this rule. Try it with real cards!")))


def _buttons(client: TableClient, idea: Idea) -> None:
    with st.container(horizontal=True):
        if not (idea.answered or idea.only_words):
            st.button(
                md(_("Ask the robots") if idea.predictions else _("Predict first, then ask the robots")),
                icon=":material/smart_toy:",
                disabled=not idea.predictions,
                key=f"ask-{idea.number}",
                on_click=run_action,
                args=(client.close_predictions, idea.number),
            )
        st.space("stretch")
        with st.popover(md(_("Take it back")), type="tertiary"):
            st.button(
                md(_("Yes, take this rule back")),
                key=f"back-{idea.number}",
                on_click=run_action,
                args=(client.take_back, idea.number),
            )
