"""The class's real results, tapped in, beside 1, 10 and 100 robot games."""

from __future__ import annotations

from collections.abc import Sequence

import streamlit as st

from toolkit.app.kit.text import markup
from toolkit.app.kit.widgets import choose_in_url
from toolkit.app.lessons import cached
from toolkit.app.projector import displays, result_entry
from toolkit.app.projector.displays import Row
from toolkit.app.projector.scene import Scene
from toolkit.compiler.ruleset import RuleSet
from toolkit.core.messages import _, ngettext
from toolkit.lessons.checking.claim_text import measure_in
from toolkit.lessons.in_class.results import question_of, robot_games
from toolkit.study.measures import Measure

_ROBOT_GAMES = (0, 1, 10, 100)


def show(scene: Scene) -> Sequence[object]:
    with st.container(horizontal=True, horizontal_alignment="distribute"):
        rules = scene.recipes[scene.recipe_picker()]
        measure = measure_in(rules, displays.measure_picker(scene).id)
    own = result_entry.ResultList(scene.results, rules, measure)
    with st.container(key="results", horizontal=True, wrap=False):
        with st.container(key="entry", gap="xsmall"):
            result_entry.show_keys(scene, own)
        with st.container(gap="xsmall"):
            with st.container(gap="xsmall"):
                _games(scene, rules, measure)
            result_entry.show_games(scene, own)
    return ()


def _games(scene: Scene, rules: RuleSet, measure: Measure) -> None:
    question, label = question_of(measure), _("Robot games")
    with st.container(horizontal=True, vertical_alignment="center"):
        st.html(f"<p>{markup(label)}</p>", width="content")
        counts = {str(count): count or _("None yet") for count in _ROBOT_GAMES}
        robots = int(choose_in_url(label, counts, "robots", look="buttons", label_visibility="collapsed"))
    own = scene.results.games(rules, question)
    rows: list[Row] = [(_("Our class"), own)] if own else []
    notes: list[object] = [ngettext("Our class: {count} game.", "Our class: {count} games.", len(own))]
    if robots:
        simulation = displays.at_class_pace(scene, cached.games_of(rules, scene.step.bots))
        games = robot_games(simulation, question, robots)
        rows.append((_("The robots"), games))
        notes += [
            ngettext("Robots: {count} game.", "Robots: {count} games.", len(games)),
            displays.robots_of(simulation),
        ]
    if rows:
        displays.show_games(scene, rows, measure, scene.lesson.display_for(scene.show))
    else:
        st.html(f'<p class="waiting">{markup(_("Tap in each table’s result, one after another."))}</p>')
    displays.show_aside([*notes, *displays.unended(rows)])
