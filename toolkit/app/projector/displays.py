"""Games as a class can count them, at the size of the screen."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction

import numpy as np
import plotly.graph_objects as go
import streamlit as st

from toolkit.app.kit import screen
from toolkit.app.kit.language import lang
from toolkit.app.kit.plots import show_chart
from toolkit.app.kit.robots import robot_title
from toolkit.app.kit.text import markup
from toolkit.app.kit.widgets import choose_in_address
from toolkit.app.projector.scene import Scene
from toolkit.render import charts
from toolkit.rules.i18n import Listed, _
from toolkit.study.measures import Measure, measures_of
from toolkit.study.simulation import Simulation
from toolkit.teaching.lessons.planning import pace_of
from toolkit.teaching.lessons.sentences import measure_in
from toolkit.teaching.preparing.results import TIE, WINNER, Games, question_of

HEIGHT = 270  # of a chart, before it is enlarged
Row = tuple[object, Games]

_ENLARGED = 1.25
_MOST_TOWERS = 30


def measure_picker(scene: Scene) -> Measure:
    """One of those that the step names. A recipe may have measures that the others lack."""
    known = {name: each for rules in scene.recipes for name, each in measures_of(rules, Fraction(1)).items()}
    measures = {name: known.get(name) or measure_in(scene.recipes[-1], name) for name in scene.show.measures}
    if len(measures) == 1:
        return next(iter(measures.values()))
    titles = {name: measure.title for name, measure in measures.items()}
    label = _("What to measure")
    return measures[
        choose_in_address(label, titles, "measure", look="buttons", label_visibility="collapsed", wrap=True)
    ]


def at_class_pace(scene: Scene, simulation: Simulation) -> Simulation:
    return simulation.at_pace(pace_of(scene.lesson))


def robots_of(simulation: Simulation) -> object:
    return _("Played by: {robots}.", robots=Listed([robot_title(name) for name in dict.fromkeys(simulation.bots)]))


def winners(scene: Scene) -> dict[int, object]:
    teams, players = max(rules.teams for rules in scene.recipes), scene.recipes[0].players
    seats = range(1, teams + 1)
    names = {seat: _("Team {seat}", seat=seat) if teams < players else _("Player {seat}", seat=seat) for seat in seats}
    return {**names, TIE: _("Tie")}


def show_games(scene: Scene, rows: Sequence[Row], measure: Measure, display: str) -> None:
    """Towers while there is room for one a game, and otherwise dots on one axis."""
    if question_of(measure) == WINNER:
        _show_winners(rows, winners(scene))
        return
    series = [
        charts.Series(name, np.array([game for game in games if game is not None], float)) for name, games in rows
    ]
    if display == "tokens" and sum(len(each.values) for each in series) <= _MOST_TOWERS:
        show_figure(scene, charts.towers(series, lang(), HEIGHT), measure.title, "towers")
    else:
        show_figure(scene, charts.dot_plots(series, measure.title, lang(), HEIGHT), measure.title, "dots")


def unended(rows: Sequence[Row]) -> list[object]:
    return [
        _("{name}: games that did not end: {games}.", name=name, games=games.count(None))
        for name, games in rows
        if None in games
    ]


def show_figure(scene: Scene, figure: go.Figure, description: object, key: str) -> None:
    # A chart of many rows is tall already.
    factor = _ENLARGED * scene.zoom * min(1, HEIGHT / figure.layout.height * _ENLARGED)
    show_chart(charts.enlarged(figure, factor / screen.scale()), description, key)


def show_aside(sentences: Sequence[object]) -> None:
    st.html(f'<p class="aside">{" ".join(map(markup, sentences))}</p>')


def _show_winners(rows: Sequence[Row], names: dict[int, object]) -> None:
    def cell(count: int) -> str:
        fives = " ".join("●" * min(5, count - start) for start in range(0, count, 5))
        return f'<td><b>{count}</b> <span aria-hidden="true">{fives}</span></td>'

    head = "".join(f'<th scope="col">{markup(name)}</th>' for name in names.values())
    body = "".join(
        f'<tr><th scope="row">{markup(name)}</th>{"".join(cell(games.count(seat)) for seat in names)}</tr>'
        for name, games in rows
    )
    st.html(f'<table class="winners"><tr><th>{markup(_("Who wins"))}</th>{head}</tr>{body}</table>')
