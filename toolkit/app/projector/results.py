"""The class's real results, tapped in, beside 1, 10 and 100 robot games."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import streamlit as st
from streamlit.components import v2

from toolkit.app.kit.text import markup, md, t
from toolkit.app.kit.widgets import choose_in_address
from toolkit.app.lessons import cached
from toolkit.app.lessons.words import attempt
from toolkit.app.projector import displays
from toolkit.app.projector.displays import Row
from toolkit.app.projector.scene import Scene
from toolkit.rules.i18n import _, ngettext
from toolkit.rules.ruleset import RuleSet
from toolkit.study.measures import Measure
from toolkit.teaching.lessons.sentences import measure_in
from toolkit.teaching.preparing.predicting import winners
from toolkit.teaching.preparing.results import WINNER, question_of, read_result, robot_games

_KEYPAD = Path(__file__).with_name("keypad.js").read_text(encoding="utf-8")
_ROBOT_GAMES = (0, 1, 10, 100)
_TALLER = 40  # than the charts that have a verdict under them


def show(scene: Scene) -> Sequence[object]:
    with st.container(horizontal=True, horizontal_alignment="distribute"):
        rules = scene.recipes[scene.recipe_picker()]
        measure = measure_in(rules, displays.measure_picker(scene).id)
    with st.container(key="results", horizontal=True, wrap=False):
        with st.container(key="entry", gap="xsmall"):
            _entry(scene, rules, measure)
        with st.container(gap="xsmall"):
            _games(scene, rules, measure)
    return ()


def _games(scene: Scene, rules: RuleSet, measure: Measure) -> None:
    question, label = question_of(measure), _("Robot games")
    with st.container(horizontal=True, vertical_alignment="center"):
        st.html(f"<p>{markup(label)}</p>", width="content")
        counts = {str(count): count or _("None yet") for count in _ROBOT_GAMES}
        robots = int(choose_in_address(label, counts, "robots", look="buttons", label_visibility="collapsed"))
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
        displays.show_games(scene, rows, measure, scene.lesson.display_for(scene.show), _TALLER)
    else:
        st.html(f'<p class="waiting">{markup(_("Tap in each table’s result, one after another."))}</p>')
    displays.show_aside([*notes, *displays.unended(rows)])


def _entry(scene: Scene, rules: RuleSet, measure: Measure) -> None:
    results, question = scene.results, question_of(measure)

    def add_typed() -> None:
        if typed := st.session_state["keypad"].get("typed"):
            results.add(rules, question, read_result(str(typed), measure))

    st.html(f"<p><b>{markup(_('Who wins') if question == WINNER else measure.title)}</b></p>")
    if question == WINNER:
        for seat, name in winners(scene.recipes).items():
            st.button(md(name), width="stretch", on_click=attempt, args=(results.add, rules, question, seat))
    else:
        keypad = v2.component("keypad", js=_KEYPAD, isolate_styles=False)
        words = {"label": t(measure.title), "add": t(_("Add"))}
        keypad(key="keypad", data=words, on_typed_change=lambda: attempt(add_typed))
    with st.container(horizontal=True, gap="xsmall", key="corrections"):
        st.button(md(_("Not finished")), on_click=attempt, args=(results.add, rules, question, None))
        nothing, last = not results.games(rules, question), (results.take_back, rules, question)
        st.button(md(_("Take back")), icon=":material/undo:", disabled=nothing, on_click=attempt, args=last)
