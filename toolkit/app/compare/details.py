"""Every measure with its verdict and its interval, for those who want the figures."""

from __future__ import annotations

from collections.abc import Sequence

import streamlit as st

from toolkit.app.compare.setup import LETTERS, Setup, other_deals_button
from toolkit.app.compare.studies import comparison_of, show_game_count
from toolkit.app.kit.pace import pace_slider
from toolkit.app.kit.tables import show_table
from toolkit.app.kit.text import md
from toolkit.core.messages import _
from toolkit.study.contrasts import Contrast
from toolkit.study.effects import VERDICTS
from toolkit.study.figures import Figure, Percent
from toolkit.study.measures import Measure

_SIGNS = {"higher": "▲", "lower": "▼", "same": "=", "unclear": "?"}


def show(setup: Setup) -> None:
    current = comparison_of(setup)
    comparison = current.study.at_pace(setup.pace)
    for index, contrast in enumerate(comparison.others, 1):
        st.markdown(f"#### {md(_('{other} against {first}', other=setup.names[index], first=setup.names[0]))}")
        st.markdown(md(contrast.summary))
        for heading, measures in contrast.tables:
            rows = [_row(contrast, measure) for measure in measures]
            show_table([heading, LETTERS[0], LETTERS[index], _("Verdict"), _("Difference"), _("Interval")], rows)
    note = _(
        "The true difference very probably lies within its interval: the risk that any of these intervals misses is "
        "at most 1 in 20. “About the same” means that any difference is too small to matter."
    )
    st.caption(md(note))
    show_game_count(current, setup, len(setup.rules))
    with st.container(horizontal=True, vertical_alignment="center", gap="large"):
        pace_slider(setup.pace, games=setup.rules)
        other_deals_button(setup)


def _row(contrast: Contrast, measure: Measure) -> Sequence[object]:
    effect = contrast.effects.get(measure.id)
    if effect is None:
        return measure.title, "", amount(measure, contrast.simulation.estimates[measure.id].mean), "", "", ""
    interval: object = ""
    if effect.low is not None and effect.high is not None:
        interval = _("{low} to {high}", low=amount(measure, effect.low), high=amount(measure, effect.high))
    verdict = _("{sign} {verdict}", sign=_SIGNS[effect.verdict], verdict=VERDICTS[effect.verdict])
    before, after, difference = (amount(measure, n) for n in (effect.before, effect.after, effect.difference))
    return measure.title, *effect.kept_apart(before, after), verdict, difference, interval


def amount(measure: Measure, value: float) -> object:
    if measure.is_share:
        return Percent(value)
    return Figure(value, 1 if abs(value) >= 10 else 2 if abs(value) >= 0.1 else None)
