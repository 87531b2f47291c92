"""A table's votes."""

from __future__ import annotations

import streamlit as st

from toolkit.app.kit.text import md
from toolkit.app.pupils.live import run_action
from toolkit.app.pupils.outcomes import NOT_SIMULATED
from toolkit.classroom import Entries, Idea, TableClient, limits
from toolkit.core.messages import _, ngettext


def show(client: TableClient, entries: Entries) -> None:
    if not entries.voting:
        st.info(md(_("The vote is not open.")))
        return
    left = limits.VOTES - sum(client.animal in idea.voters for idea in entries.rules)
    st.subheader(md(_("Which rules do you want in the class’s game?")))
    st.markdown(md(ngettext("You have {count} vote left.", "You have {count} votes left.", left)))
    with st.container(key="ballot", gap="xsmall"):
        for idea in entries.rules:
            chosen = client.animal in idea.voters
            st.button(
                idea_label(idea),
                type="primary" if chosen else "secondary",
                icon=":material/check_box:" if chosen else ":material/check_box_outline_blank:",
                disabled=not (chosen or left),
                width="stretch",
                wrap=True,
                key=f"vote-{idea.number}",
                on_click=run_action,
                args=(client.vote, idea.number, not chosen),
            )


def idea_label(idea: Idea) -> str:
    """In Markdown, on one line."""
    note = f" *({md(NOT_SIMULATED)})*" if idea.only_words else ""
    return f"**{md(idea.authors)}** {' '.join(md(idea.sentence).split())}{note}"
