"""The question at the top, what the step shows in the middle, and the teacher's buttons at the bottom."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import streamlit as st
from streamlit.components import v2

from toolkit.app.kit import navigation, url
from toolkit.app.kit.text import markup, md
from toolkit.app.lessons import claim_checks
from toolkit.app.lessons.shared import (
    catch_step_errors,
    class_params,
    minutes,
    show_action_error,
    show_error_without_place,
)
from toolkit.app.projector import comparisons, piles, results, rounds, secret, text_steps
from toolkit.app.projector.scene import Scene, go_to_step
from toolkit.core.errors import RuleError
from toolkit.core.messages import _
from toolkit.lessons.files import catalogue
from toolkit.lessons.model import SHOWS

# Each draws a step, and gives the labels of the buttons that uncover its answer, in order.
_VIEWS: Mapping[str | None, Callable[[Scene], Sequence[object]]] = {
    None: text_steps.questions,
    "rules": text_steps.rules,
    "inventions": text_steps.inventions,
    "round": rounds.show,
    "pile": piles.show,
    "secret_rule": secret.show,
    "comparison": comparisons.show,
    "results": results.show,
}
_SCRIPT = Path(__file__).with_name("screen.js").read_text(encoding="utf-8")
_MIN_ZOOM, _MAX_ZOOM = 0.8, 4.0
_MAX_STRETCH = 1.4
_WAIT_SECONDS = 3
_MAX_CAUTIONS = 2


def show() -> None:
    st.html(Path(__file__).with_name("style.css"))
    try:
        lesson = catalogue.lesson(url.get("lesson"))
    except RuleError as error:
        show_error_without_place(error)
        navigation.link("lessons", _("All the lessons"))
        return
    scene = Scene(lesson, url.get_int("step", 1, len(lesson.steps)) or 1, *_size())
    step, kind = scene.step, scene.step.show.kind if scene.step.show else None
    # The lesson's words are about its own cards.
    dealt = SHOWS[kind] if kind in ("round", "pile", "secret_rule") and scene.deal else None
    question = dealt or step.ask or step.title
    st.html(f'<h1 class="question {"" if kind or step.worksheet else "alone"}">{scene.say(question)}</h1>')
    show_action_error()
    reveals: Sequence[object] = ()
    with st.container(key="stage"), st.container(key=f"step-{scene.number}", gap="xsmall"), catch_step_errors():
        reveals = _VIEWS[kind](scene)
    if step.conclude and not dealt:
        reveals = reveals or [_("Show the conclusion")]
    with st.container(key="conclusion"):
        if step.conclude and step.claims:
            claim_checks.start_checking(lesson, [step])
        if not dealt and scene.shown >= len(reveals):
            _conclusion(scene)
    _bar(scene, reveals)


def _conclusion(scene: Scene) -> None:
    """Call only after the answer is revealed: a warning's figures would give it away."""
    step = scene.step
    if step.conclude and step.claims:
        known = claim_checks.verdicts_on(scene.lesson, [step], _WAIT_SECONDS)
        if cautions := claim_checks.cautions(step, known):
            said = " ".join(map(scene.say, cautions[:_MAX_CAUTIONS]))
            warning = markup(_("Careful: the conclusion below may be wrong."))
            st.html(f'<p class="caution" role="alert"><b>{warning}</b> {said}</p>')
    if step.conclude:
        st.html(f'<p class="conclusion">{scene.say(step.conclude)}</p>')


def _size() -> tuple[float, float]:
    """The zoom and the stretch, as the browser reports them. The same script turns the pages and fits the text."""
    size = st.session_state.get("projector-screen", {}).get("size")
    with st.container(key="script"):
        v2.component("projector", js=_SCRIPT)(key="projector-screen", data={"size": size}, on_size_change=lambda: None)
    match size:
        case [int() | float() as zoom, int() | float() as stretch]:
            return min(max(zoom, _MIN_ZOOM), _MAX_ZOOM), min(max(stretch, 1), _MAX_STRETCH)
    return 1, 1


def _bar(scene: Scene, reveals: Sequence[object]) -> None:
    count = len(scene.lesson.steps)

    def turn(by: int) -> None:
        go_to_step(min(max((url.get_int("step", 1, count) or 1) + by, 1), count))

    with st.container(key="bar", horizontal=True, vertical_alignment="center", wrap=False, gap="xsmall"):
        if st.button(md(_("Leave the projector")), icon=":material/close:", key="leave", type="tertiary"):
            navigation.go_to("lessons", lesson=scene.lesson.ref, **class_params())
        st.button(md(_("Full screen")), icon=":material/fullscreen:", key="full-screen", type="tertiary")
        where = f"<b>{scene.number}/{count}</b> · {markup(scene.step.title)} · {markup(minutes(scene.step.minutes))}"
        st.html(f'<p class="where">{where}</p>')
        with st.container(width="content"):
            if scene.shown < len(reveals):
                label, more = md(reveals[scene.shown]), {"shown": scene.shown + 1}
                st.button(label, type="primary", key="reveal", on_click=url.update, kwargs=more)
            elif reveals:
                st.button(md(_("Hide the answer")), key="hide", on_click=url.update, kwargs={"shown": None})
        first, last = scene.number == 1, scene.number == count
        back, on = ":material/arrow_back:", ":material/arrow_forward:"
        st.button(md(_("Previous")), icon=back, key="previous", disabled=first, on_click=turn, args=(-1,))
        st.button(md(_("Next")), icon=on, icon_position="right", key="next", disabled=last, on_click=turn, args=(1,))
