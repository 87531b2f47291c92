"""The keypad and buttons for entering and correcting the class's results."""

from __future__ import annotations

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import streamlit as st
from streamlit.components import v2

from toolkit.app.kit.text import markup, md, t
from toolkit.app.lessons.shared import run_action
from toolkit.app.projector.scene import Scene
from toolkit.compiler.ruleset import RuleSet
from toolkit.core.errors import RuleError
from toolkit.core.messages import _
from toolkit.lessons.in_class.predictions import winners
from toolkit.lessons.in_class.results import WINNER, ClassResults, format_result, question_of, read_result
from toolkit.lessons.in_class.tally import measures_among
from toolkit.study.measures import Measure

_KEYPAD = Path(__file__).with_name("keypad.js").read_text(encoding="utf-8")
_CHOSEN, _RECEIVED = "results-chosen", "results-received"
_MAX_RECEIVED = 300
_PERMANENT_ERRORS = ("bad-result", "too-many-results")


@dataclass(frozen=True)
class ResultList:
    """One list of results: those of a recipe, for a measure."""

    results: ClassResults
    rules: RuleSet
    measure: Measure

    @property
    def question(self) -> str:
        return question_of(self.measure)

    @property
    def name(self) -> str:
        return f"{self.results.lesson} {self.question} {self.rules.players} {self.rules.recipe}"

    @property
    def games(self) -> dict[str, float | None]:
        return self.results.games_by_id(self.rules, self.question)

    @property
    def chosen(self) -> str | None:
        """The game that is being corrected."""
        name, game, _choice = st.session_state.get(_CHOSEN, (None, None, None))
        return game if name == self.name and game in self.games else None

    def choose(self, game: str) -> None:
        st.session_state[_CHOSEN] = self.name, game, secrets.token_hex(4)

    def put(self, value: float | None, game: str | None) -> None:
        self.results.add(self.rules, self.question, value, game)
        if game == self.chosen:
            _unchoose()

    def remove(self, game: str) -> None:
        self.results.remove(self.rules, self.question, game)
        _unchoose()


def show_keys(scene: Scene, entry: ResultList) -> None:
    chosen = entry.chosen
    st.html(f"<p><b>{markup(_('Who wins') if entry.question == WINNER else entry.measure.title)}</b></p>")
    if entry.question == WINNER:
        for seat, name in winners(scene.recipes).items():
            st.button(md(name), width="stretch", on_click=run_action, args=(entry.put, seat, chosen))
    else:
        _keypad(scene, entry)
    with st.container(key="corrections"):
        st.button(md(_("Not finished")), on_click=run_action, args=(entry.put, None, chosen))


def show_games(scene: Scene, entry: ResultList) -> None:
    """List the results. A tap only selects one, so that a double tap removes nothing."""
    games, chosen = entry.games, entry.chosen
    if not games:
        return
    with st.container(horizontal=True, gap="xxsmall", key="typed-games"):
        for game, value in games.items():
            label = md(_label(scene, entry, value))
            kind: Literal["primary", "secondary"] = "primary" if game == chosen else "secondary"
            st.button(label, key=f"game-{game}", type=kind, on_click=entry.choose, args=(game,))
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="correcting"):
        if chosen is None:
            st.html(f'<p class="aside">{markup(_("Tap a result to correct it."))}</p>')
            return
        st.html(f'<p class="aside">{markup(_("Tap in the right result, or:"))}</p>', width="content")
        label = md(_("Remove “{result}”", result=_label(scene, entry, games[chosen])))
        st.button(
            label, key=f"remove-{chosen}", icon=":material/delete:", on_click=run_action, args=(entry.remove, chosen)
        )
        st.button(md(_("Leave as it was")), type="tertiary", on_click=_unchoose)


def _label(scene: Scene, entry: ResultList, value: float | None) -> object:
    if value is None:
        return _("Not finished")
    return winners(scene.recipes).get(int(value), value) if entry.question == WINNER else format_result(value)


def _unchoose() -> None:
    st.session_state.pop(_CHOSEN, None)


def _keypad(scene: Scene, entry: ResultList) -> None:
    # A number may arrive after the teacher has turned to other rules, or another measure.
    measured = ((rules, each) for rules in scene.recipes for each in measures_among(rules, scene.show.measures))
    lists = {each.name: each for each in (ResultList(entry.results, *pair) for pair in measured)}
    data: dict[str, object] = {
        "label": t(entry.measure.title),
        "add": t(_("Add")),
        "unsaved": t(_("Waiting for cardlab, to save:")),
        "list": entry.name,
        "lists": list(lists),
        "received": st.session_state.get(_RECEIVED, []),
    }
    if game := entry.chosen:
        label = t(_("Replace “{result}”", result=_label(scene, entry, entry.games[game])))
        data["chosen"] = {"game": game, "choice": st.session_state[_CHOSEN][-1], "label": label}
    keypad = v2.component("keypad", js=_KEYPAD, isolate_styles=False)
    keypad(key="keypad", data=data, on_typed_change=lambda: _receive(lists))


def _receive(lists: Mapping[str, ResultList]) -> None:
    sent = st.session_state["keypad"].get("typed")
    for each in sent if isinstance(sent, list) else ():
        match each:
            case {"id": str(id), "game": str(game), "list": str(name), "typed": str(typed)} if name in lists:
                if id not in st.session_state.get(_RECEIVED, []):
                    run_action(_save, lists[name], id, game, typed)


def _save(entry: ResultList, id: str, game: str, typed: str) -> None:
    """A number that the disk refused is not marked as received, so the browser keeps it."""
    try:
        entry.put(read_result(typed, entry.measure), game)
    except RuleError as error:
        if error.code in _PERMANENT_ERRORS:
            _mark_received(id)
        raise
    _mark_received(id)


def _mark_received(id: str) -> None:
    st.session_state[_RECEIVED] = [*st.session_state.get(_RECEIVED, []), id][-_MAX_RECEIVED:]
