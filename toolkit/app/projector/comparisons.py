"""The class predicts, and then sees the robots' games under each recipe."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from dataclasses import replace

import streamlit as st

from toolkit.app.kit.language import lang
from toolkit.app.kit.text import markup, md
from toolkit.app.kit.widgets import bound, tabs_in_url
from toolkit.app.lessons import cached
from toolkit.app.lessons.shared import run_action
from toolkit.app.projector import displays
from toolkit.app.projector.displays import Row
from toolkit.app.projector.scene import Scene
from toolkit.core.messages import _
from toolkit.lessons.in_class.predictions import (
    MAX_HANDS,
    answers,
    deal_by_deal,
    is_duration,
    remarks_on,
    robots_answer,
)
from toolkit.lessons.in_class.results import question_of, robot_games
from toolkit.render import charts
from toolkit.study.comparison import Comparison
from toolkit.study.figures import Figure
from toolkit.study.measures import Measure
from toolkit.study.simulation import Simulation

_DISPLAYS = {"tokens": _("Towers"), "dots": _("Dots"), "hundred": _("100 games"), "class": _("Our own games")}
_GAMES = {"tokens": 10, "dots": 30, "hundred": 100}


def show(scene: Scene) -> Sequence[object]:
    row = st.container(horizontal=True, horizontal_alignment="distribute", vertical_alignment="center")
    with row:
        measure = displays.measure_picker(scene)
        if scene.shown and len(scene.show.measures) == 1:
            st.html(f"<h3>{markup(measure.title)}</h3>", width="content")
    if not scene.shown:
        _predict(scene, measure)
        return [_("Show the robots’ games")]
    comparison, simulations = _played(scene)
    question = question_of(measure)
    own = [(name, scene.results.games(rules, question)) for name, rules in zip(scene.names, scene.recipes, strict=True)]
    offered = {
        name: title for name, title in _DISPLAYS.items() if name != "class" or any(games for _name, games in own)
    }
    usual = scene.lesson.display_for(scene.show)
    with row:
        display = tabs_in_url(_("Display"), offered, "display", default=usual)
    rows: list[Row] = own
    if display != "class":
        named = zip(scene.names, simulations, strict=True)
        rows = [
            (name, robot_games(each, question, _GAMES[display])) for name, each in named if measure.id in each.measures
        ]
    if (
        display == "hundred"
        and len(rows) == len(simulations) == 2
        and not (measure.is_share or displays.few_values(rows))
    ):
        _hundred(scene, rows, measure)
    else:
        displays.show_games(scene, rows, measure, usual if display == "class" else display)
    _answer(scene, comparison, simulations, measure)
    games = _("The robots’ answer comes from {games} games.", games=Figure(simulations[0].games))
    displays.show_aside([*displays.unended(rows), games, displays.robots_of(simulations[0])])
    return [_("Show the robots’ games")]


def _played(scene: Scene) -> tuple[Comparison | None, list[Simulation]]:
    comparison = cached.comparison_of(scene.recipes, scene.step.bots) if len(scene.recipes) > 1 else None
    played = comparison.simulations if comparison else [cached.games_of(scene.recipes[0], scene.step.bots)]
    timed = [displays.at_class_pace(scene, simulation) for simulation in played]
    return comparison and replace(comparison, simulations=tuple(timed)), timed


def _prediction(scene: Scene, measure: Measure, answer: str) -> str:
    return f"hands {answer} {measure.id} {scene.recipes[0].recipe} {scene.recipes[-1].recipe}"


def _predict(scene: Scene, measure: Measure) -> None:
    if len(scene.recipes) < 2:
        said = _("Predict first: what will “{measure}” be?", measure=measure.title)
        st.html(f'<p class="predict">{markup(scene.names[0])}</p><p class="predict">{markup(said)}</p>')
        return
    said = _("Predict first: what will happen to “{measure}”?", measure=measure.title)
    if is_duration(measure):
        said = _("Predict first: will the games be shorter or longer?")
    change = f"{markup(scene.names[0])} → <b>{markup(scene.names[-1])}</b>"
    st.html(f'<p class="predict">{change}</p><p class="predict">{markup(said)}</p>')
    with st.container(horizontal=True, key="hands", horizontal_alignment="center"):
        for answer, words in answers(measure).items():
            prediction = _prediction(scene, measure, answer)
            count = functools.partial(run_action, scene.results.count_hands, prediction)
            hands = min(max(scene.results.hands(prediction), 0), MAX_HANDS)
            st.number_input(md(words), 0, MAX_HANDS, **bound(f"hands-{answer}", hands, count))
    st.html(f'<p class="aside centred">{markup(_("You can count the raised hands here."))}</p>')


def _answer(scene: Scene, comparison: Comparison | None, simulations: Sequence[Simulation], measure: Measure) -> None:
    offered, said = answers(measure), []
    for name, contrast in zip(scene.names[1:], comparison.others if comparison else (), strict=True):
        if all(measure.id in side.measures for side in (contrast.baseline, contrast.simulation)):
            said.append(f"<b>{markup(_('{name}: {value}', name=name, value=robots_answer(contrast, measure)))}</b>")
            said += map(markup, remarks_on(contrast, measure))
    if comparison is None and measure.id == "length":
        said.append(f"<b>{markup(simulations[0].summary)}</b>")
    hands = {answer: scene.results.hands(_prediction(scene, measure, answer)) for answer in offered}
    if any(hands.values()):
        counts = (markup(_("{name}: {value}", name=offered[answer], value=count)) for answer, count in hands.items())
        said.append(f"{markup(_('The class’s predictions'))} · {' · '.join(counts)}")
    st.html(f'<p class="verdicts">{"".join(f"<span>{each}</span>" for each in said)}</p>')


def _hundred(scene: Scene, rows: Sequence[Row], measure: Measure) -> None:
    """Each deal, played under both recipes."""
    (_first, before), (name, after) = rows
    parts = deal_by_deal(measure, before, after)
    figure = charts.hundred_square(parts, lang(), displays.chart_height(scene))
    displays.show_figure(scene, figure, measure.title, "hundred")
    said = _(
        "Each token is one deal, played twice. It shows what “{rules}” does to “{measure}”.",
        rules=name,
        measure=measure.title,
    )
    displays.show_aside([said])
