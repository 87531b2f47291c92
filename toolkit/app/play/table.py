"""The table on the screen: a script in the browser draws the scene, and each tap comes back here."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import streamlit as st
from streamlit.components.v2 import component

from toolkit.app.kit import jobs
from toolkit.app.kit.text import t
from toolkit.app.play import state
from toolkit.app.play.frames import Data
from toolkit.app.play.panels import PANELS
from toolkit.app.play.prompts import why_not
from toolkit.app.play.scene import scene, scene_version
from toolkit.compiler.ruleset import RuleSet
from toolkit.core.errors import RuleError
from toolkit.core.messages import _
from toolkit.engine.budget import budget
from toolkit.player import TableSession

_KEY, _REPLY = "play-table", "play-reply"
_HINT_SECONDS = 5
_BROWSER = Path(__file__).with_name("browser")
# Streamlit takes a component's script as one module.
_SCRIPTS = ("elements.js", "drawing.js", "places.js", "prompt.js", "motion.js", "table.js")

_table = component(
    "cardlab_table",
    css=(_BROWSER / "table.css").read_text("utf-8"),
    js="\n".join((_BROWSER / name).read_text("utf-8") for name in _SCRIPTS),
)


@st.fragment
def show_table(rules: RuleSet) -> None:
    if state.seed() is None:
        st.rerun()
    game, reply = state.session(rules), st.session_state.pop(_REPLY, {})
    _table(key=_KEY, data=scene(game) | {"reply": reply}, on_tap_change=_tapped)
    if panel := PANELS.get(reply.get("panel")):
        panel(game)


def _tapped() -> None:
    tap, game = st.session_state[_KEY].get("tap"), state.last_session()
    if isinstance(tap, Mapping) and game is not None:
        answer: Data = {}
        is_there = jobs.connection_check()
        with budget(stopped=lambda: not is_there()) as waited:
            if tap.get("serial") == scene_version(game):
                answer = _answer(game, str(tap.get("does")), tap.get("what"))
        if waited.spent:
            state.forget_session()
        st.session_state[_REPLY] = {"to": tap.get("number"), **answer}


def _answer(game: TableSession, does: str, what: Any) -> Data:
    if does in PANELS:
        return {"panel": does}
    if does == "why" and isinstance(what, list):
        return {"text": why_not(game, list(map(str, what)))}
    if does == "hint":
        return _hint(game)
    if does in ("leave", "again"):
        (state.leave if does == "leave" else state.deal)()
        return {}
    if does == "choose" and isinstance(what, int):
        game.choose(what)
    elif does == "race":
        game.finish_race(what if isinstance(what, int) else None)
    elif action := {"step": game.step, "hurry": game.hurry, "undo": game.undo, "lift": game.confirm_handover}.get(does):
        action()
    state.save_to_url(game)
    return {}


def _hint(game: TableSession) -> Data:
    try:
        with budget(_HINT_SECONDS):
            return {"hint": game.hint(), "text": t(_("The thinking robot would choose the one with the star."))}
    except RuleError as error:
        return {"text": t(error.problem)}
    return {"text": t(_("With these rules, the thinking robot is too slow to give a hint."))}
