"""What the pupils practise: the maps of two recipes, side by side."""

from __future__ import annotations

import functools

import streamlit as st

from toolkit.app.compare.setup import Setup
from toolkit.app.compare.studies import get_study, show_game_count
from toolkit.app.kit.pace import pace_slider
from toolkit.app.kit.practice_map import show_maps
from toolkit.app.kit.text import md
from toolkit.core.messages import _
from toolkit.study.maps import CAUTION, findings, map_of, survey


def show(setup: Setup) -> None:
    shown = [0] if setup.rules[0].recipe == setup.rules[setup.focus].recipe else [0, setup.focus]
    recipes = tuple(setup.rules[index] for index in shown)
    start = functools.partial(survey, *recipes, **setup.study_arguments)
    current = get_study("practice", (recipes, setup.study_arguments), start, lambda _survey: False)
    surveyed = current.study.at_pace(setup.pace)
    drawn = map_of(surveyed.practices)
    said = findings(surveyed, drawn) if len(shown) > 1 else [_("Change a rule or the cards to compare two maps.")]
    with st.container(key="answer", gap="xsmall"):
        for rank, finding in enumerate(said):
            st.markdown(md(finding) if rank else f"#### {md(finding)}")
    counted = st.container()
    show_maps(drawn, [setup.names[index] for index in shown])
    st.caption(md(CAUTION))
    with counted:
        show_game_count(current, setup, len(recipes))
    pace_slider(setup.pace, games=recipes[::-1])
