"""Under a finished sentence: an example, the warnings, a prediction, and then the answer."""

from __future__ import annotations

import functools
from typing import Any

import streamlit as st

from toolkit.app.invent.example import show_example
from toolkit.app.kit import engine, jobs, url
from toolkit.app.kit.story import show_story
from toolkit.app.kit.tables import show_table
from toolkit.app.kit.text import md
from toolkit.compiler.ruleset import RuleSet
from toolkit.core.messages import _
from toolkit.render.story import story
from toolkit.study.figures import Figure, told_apart
from toolkit.tiles import load_rule
from toolkit.tiles.feedback import Caution, Feedback, Row, try_rule

GUESSES = {"longer": _("Longer"), "shorter": _("Shorter"), "same": _("The same")}
JOB = "invent"
_ICONS = {"longer": "trending_up", "shorter": "trending_down", "same": "equal"}
_ANSWERS = {
    "longer": _("The games are longer."),
    "shorter": _("The games are shorter."),
    "same": _("The games last about as long as before."),
    "unclear": _("The robots could not tell whether the games are longer or shorter."),
}
_SIGNS = {"higher": _("▲ more"), "lower": _("▼ less"), "same": _("= about the same"), "unclear": _("hard to tell")}
_WAIT_SECONDS = 3.0
_LINES_SHOWN = 200


def show_feedback(plain: RuleSet, text: str, *, predict: bool = True) -> None:
    engine.wait_for_engine()
    running = jobs.job(JOB, (plain, text), functools.partial(_try, plain, text))
    with st.container(), st.spinner(md(_("The robots are trying your rule…"))):
        feedback = jobs.result_of(running, _("The robots are trying your rule…"), _WAIT_SECONDS)
    if feedback is None:
        return
    with st.container(key="warnings"):
        for caution in feedback.warnings:
            _warn(feedback, caution)
    with st.container(key="feedback"):
        seen, guessed = st.columns(2, gap="medium") if predict else (st.container(), st.container())
    with seen:
        if feedback.example:
            st.markdown(f"#### {md(_('See it happen'))}")
            show_example(*feedback.example)
    if not predict:
        return
    if feedback.outcome == "unclear" and not feedback.figures:
        return  # no game got to its end, so there is nothing to predict
    with guessed if feedback.example else seen:
        if (guess := url.get("guess")) in GUESSES:
            _answer(feedback, guess)
        else:
            _ask()


def _try(plain: RuleSet, text: str, **effort: Any) -> Feedback:
    rules = load_rule(text, plain.recipe, plain.players, plain.composition.selection.library)
    return try_rule(plain, rules, **effort)


def _warn(feedback: Feedback, caution: Caution) -> None:
    st.warning(md(caution.text), icon=":material/warning:")
    if caution.game and st.toggle(md(_("Show me such a game")), key=f"show-{caution.code}"):
        table = feedback.table(caution.game)
        stuck, cut = caution.code == "stuck", table.rules is not feedback.simulation.rules
        # The reason for a stuck game is worded for a file's author, not for a child.
        lines = [line for line in story(table) if not line.is_ending or (line.kind == "cut_short" and not stuck)]
        show_story(lines, height=260, from_end=not cut, most=_LINES_SHOWN)
        if cut:
            st.caption(md(_("That is how it begins. It goes on and on like this.")))
        elif stuck:
            st.caption(md(_("Now the next player must play, but your rule allows none of their cards.")))


def _ask() -> None:
    st.markdown(f"#### {md(_('With your rule, will the games be longer, shorter or the same?'))}")
    with st.container(key="guesses", horizontal=True):
        for guess, words in GUESSES.items():
            keep = functools.partial(url.update, guess=guess)
            st.button(
                md(words), key=f"guess-{guess}", icon=f":material/{_ICONS[guess]}:", on_click=keep, width="stretch"
            )


def _answer(feedback: Feedback, guess: str) -> None:
    outcome = feedback.outcome
    reply = _("You were right!") if guess == outcome else _("Surprise!") if outcome in GUESSES else ""
    st.markdown(f"#### {md(reply)} {md(_ANSWERS[outcome])}")
    if remark := feedback.comparison.others[0].minutes_remark:
        st.markdown(md(_("That is counting the turns. {minutes}", minutes=remark)))
    if rows := feedback.figures:
        show_table([_("In one game, on average"), _("Without"), _("With"), ""], map(_cells, rows))
    games = Figure(feedback.comparison.games)
    note = _("You said: “{guess}”. Sensible robots played {games} games each way.", guess=GUESSES[guess], games=games)
    st.caption(md(note))


def _cells(row: Row) -> list[object]:
    if row.before is None or row.verdict is None:
        return [row.title, "", Figure(row.after), ""]
    differs = row.verdict in ("higher", "lower")
    figures = told_apart(row.before, row.after) if differs else (Figure(row.before), Figure(row.after))
    return [row.title, *figures, _SIGNS[row.verdict]]
