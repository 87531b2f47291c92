"""The builder and its feedback, for any page. It writes no file, and keeps its state in the address."""

from __future__ import annotations

import functools
from pathlib import Path

import streamlit as st

from toolkit.app.invent.board import show_board, step_of
from toolkit.app.invent.feedback import GUESSES, JOB, show_feedback
from toolkit.app.kit import address, jobs, loading
from toolkit.app.kit.text import md
from toolkit.app.kit.widgets import bound
from toolkit.compiler.ruleset import RuleSet
from toolkit.core.messages import _
from toolkit.rules.library import SAVED
from toolkit.tiles import Builder
from toolkit.tiles.building import MOST_WORDS

_WORDS = "words"  # the step at which a rule is typed


def rule_builder(game: str, players: int | None = None) -> str | None:
    """The rule's file, once there is one. Saving it is the caller's business."""
    return _show(_builder(game, players, loading.saved_stamp() if game.startswith(SAVED) else None), predict=True)


def class_rule_builder(rules: RuleSet) -> str | None:
    """The same on top of these rules, from their own library. The class board asks for the predictions."""
    return _show(_builder_for(rules), predict=False)


def class_rule(rules: RuleSet) -> str | None:
    """What `class_rule_builder` would give now. A button's arguments miss the words that were typed just before it."""
    builder = _builder_for(rules)
    if address.value("step") == _WORDS:
        return _words_file(builder)
    sentence = builder.read(address.values("tile"))
    return sentence.file() if sentence.complete else None


def _show(builder: Builder, *, predict: bool) -> str | None:
    st.html(Path(__file__).with_name("style.css"))
    if address.value("step") == _WORDS:
        return _typed_rule(builder)
    sentence = builder.read(address.values("tile"))
    step = step_of(sentence, address.value("step"))

    def tapped(tiles: list[str], to: str) -> None:
        kept = builder.read(tiles).tiles
        address.keep(tile=kept, step=to or None, guess=prediction() if kept == sentence.tiles else None)

    show_board(sentence, step, tapped)
    if step or not sentence.complete:
        jobs.cancel(JOB)
        to_words = functools.partial(address.keep, step=_WORDS)
        st.button(md(_("The tiles cannot say my rule")), key="to-words", icon=":material/edit:", on_click=to_words)
        return None
    text = sentence.file()
    show_feedback(builder.plain, text, predict=predict)
    return text


def start_again() -> None:
    address.keep(tile=None, step=None, words=None, guess=None)


def prediction() -> str | None:
    """What the child expects of the games: `longer`, `shorter` or `same`."""
    return address.value("guess") if address.value("guess") in GUESSES else None


def open_with(tiles: list[str], words: str) -> None:
    address.keep(tile=tiles, words=words or None, step=_WORDS if words else None, guess=None)


@functools.lru_cache(maxsize=32)
def _builder(game: str, players: int | None, _stamp: object) -> Builder:
    return Builder(game, players)


@functools.lru_cache(maxsize=4)
def _builder_for(rules: RuleSet) -> Builder:
    return Builder(rules.recipe, rules.players, rules.composition.selection.library)


def _typed_rule(builder: Builder) -> str | None:
    words = address.value("words")[:MOST_WORDS]
    state = bound("rule-words", words, lambda typed: address.keep(words=typed or None))
    st.text_input(md(_("Write your rule in your own words")), max_chars=MOST_WORDS, **state)
    said = _("Not simulated: the robots cannot read it. You can still keep it, print it and play it with real cards.")
    st.info(md(said))
    with st.container(horizontal=True):
        # A tap anywhere sends what was typed; this gives the finger somewhere to go.
        st.button(md(_("That is my rule")), key="words-done", icon=":material/check:")
        back = functools.partial(address.keep, step=None)
        st.button(md(_("Back to the tiles")), key="to-tiles", icon=":material/extension:", on_click=back)
    return _words_file(builder)


def _words_file(builder: Builder) -> str | None:
    words = address.value("words")[:MOST_WORDS]
    return builder.words_file(words) if words.strip() else None
