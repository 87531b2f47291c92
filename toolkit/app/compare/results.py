"""The answer: what changed in a sentence, then the games in three charts."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Mapping, Sequence

import streamlit as st

from toolkit.app.compare.measures import measure_picker, results_of, series_of
from toolkit.app.compare.setup import LETTERS, Setup
from toolkit.app.compare.studies import comparison_of, show_game_count
from toolkit.app.kit import url
from toolkit.app.kit.language import lang
from toolkit.app.kit.pace import chosen_pace, pace_slider
from toolkit.app.kit.plots import show_chart
from toolkit.app.kit.text import md
from toolkit.app.kit.widgets import bound
from toolkit.core.messages import _
from toolkit.lessons.in_class.planning import fit
from toolkit.render import charts
from toolkit.study import spreadsheet
from toolkit.study.comparison import Comparison
from toolkit.study.pace import DEFAULT_PACE
from toolkit.study.simulation import Simulation

_USUAL_MINUTES, _MAX_MINUTES = 20, 120


def show(setup: Setup) -> None:
    current = comparison_of(setup)
    comparison = current.study.at_pace(setup.pace)
    with st.container(key="answer", gap="xsmall"):
        if setup.unchanged:
            st.markdown(f"#### {md(_('Tick a rule to see what it changes.'))}")
            st.markdown(md(comparison.others[0].findings[0]))
        else:
            show_findings(comparison, setup.names)
    show_charts(comparison, setup.names, LETTERS[: len(setup.rules)])
    show_game_count(current, setup, len(setup.rules))
    _each_recipe(comparison, setup.names)


def show_findings(comparison: Comparison, names: Sequence[object]) -> None:
    for name, contrast in zip(names[1:], comparison.others, strict=True):
        first, *others = contrast.findings
        if len(comparison.others) > 1:
            st.markdown(f"**{md(name)}**  \n{' '.join(map(md, [first, *others[:1]]))}")
        else:
            st.markdown(f"#### {md(first)}")
            if others:
                st.markdown(" ".join(map(md, others)))
    show_warnings(warning for contrast in comparison.others for warning in contrast.warnings)


def show_warnings(warnings: Iterable[object]) -> None:
    if said := dict.fromkeys(map(md, warnings)):
        st.warning(" ".join(said), icon=":material/info:")


def show_charts(comparison: Comparison, names: Sequence[object], letters: Sequence[str]) -> None:
    simulations = comparison.simulations
    main, side = st.columns([3, 2], gap="medium")
    with main, st.container(gap="xsmall"):
        measure = measure_picker(simulations, in_all=False, label_visibility="collapsed")
        figure = charts.distributions(series_of(names, simulations, measure.id), measure.title, lang(), 320)
        show_chart(figure, measure.title, "measure")
        if not all(simulation.is_representative for simulation in simulations):
            st.caption(md(_("The chart shows only the games that ended.")))
        if measure.id == "minutes":
            _time_available(simulations, letters)
    with side, st.container(gap="xxsmall"):
        _who_wins(dict(zip(letters, simulations, strict=True)))
        title = comparison.baseline.measures["score-1"].title
        st.markdown(f"**{md(title)}**")
        show_chart(
            charts.distributions(series_of(letters, simulations, "score-1"), "", lang(), 190, middle=False),
            title,
            "scores",
        )


def _who_wins(simulations: Mapping[str, Simulation]) -> None:
    for by_loser, title, key in ((False, _("Who wins"), "winners"), (True, _("Who loses"), "losers")):
        if shown := {letter: each for letter, each in simulations.items() if each.has_one_loser == by_loser}:
            st.markdown(f"**{md(title)}**")
            show_chart(charts.shares(list(shown), results_of(list(shown.values()), by_loser), lang(), 125), title, key)


def _time_available(simulations: Sequence[Simulation], letters: Sequence[str]) -> None:
    minutes, pace = url.get_int("minutes", 1, _MAX_MINUTES) or _USUAL_MINUTES, chosen_pace(DEFAULT_PACE)
    with st.container(horizontal=True, gap="medium"):
        pace_slider(pace, games=[simulation.rules for simulation in simulations])
        state = bound("minutes", minutes, lambda new: url.update(minutes=new))
        st.slider(md(_("Minutes available")), 1, _MAX_MINUTES, **state)
    for letter, simulation in zip(letters, simulations, strict=True):
        tenths = fit(simulation, minutes, pace).in_ten
        said = _("Games that fit in {minutes} min: about {tenths} in 10.", minutes=minutes, tenths=tenths)
        st.markdown(f"**{letter}** · {md(said)}")


def _each_recipe(comparison: Comparison, names: Sequence[object]) -> None:
    with st.container(horizontal=True):
        for letter, name, simulation in zip(LETTERS, names, comparison.simulations, strict=False):
            with st.container(border=True, gap="xsmall", height="stretch", key=f"recipe-{letter}"):
                st.markdown(f"**{md(name)}**")
                st.markdown("  \n".join(map(md, [simulation.summary, *simulation.observations])))
                download_button(simulation, letter)


def download_button(simulation: Simulation, letter: str) -> None:
    st.download_button(
        md(_("Download the games of {letter} (Excel)", letter=letter)),
        functools.partial(spreadsheet.workbook, simulation, lang()),
        f"cardlab-{letter}.xlsx",
        spreadsheet.MEDIA_TYPE,
        on_click="ignore",
        type="tertiary",
        icon=":material/download:",
    )
