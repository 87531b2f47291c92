"""The builder and its feedback, for any page. It writes no file, and keeps its state in the URL."""

from __future__ import annotations

import functools
from pathlib import Path

import streamlit as st

from toolkit.app.invent.feedback import GUESSES, JOB, show_feedback
from toolkit.app.invent.tile_board import show_board, step_of
from toolkit.app.kit import jobs, rules_cache, url
from toolkit.app.kit.text import md
from toolkit.app.kit.widgets import bound
from toolkit.compiler.ruleset import RuleSet
from toolkit.core.messages import _
from toolkit.tiles import Builder
from toolkit.tiles.builder import MAX_WORDS

_WORDS = "words"  # the step at which a rule is typed


def rule_builder(recipe: str, players: int | None = None) -> str | None:
    """Show the builder. Returns the rule's YAML once it is complete, for the caller to save."""
    return _show(_builder(recipe, players, rules_cache.stamp_for(recipe)), predict=True)


def class_rule_builder(rules: RuleSet) -> str | None:
    """As `rule_builder`, on top of the class's rules, and without the prediction step."""
    return _show(_builder_for(rules), predict=False)


def class_rule(rules: RuleSet) -> str | None:
    """The current rule's YAML, for callbacks: a button's arguments miss text typed just before the click."""
    builder = _builder_for(rules)
    if url.get("step") == _WORDS:
        return _words_file(builder)
    sentence = builder.read(url.get_all("tile"))
    return sentence.file() if sentence.complete else None


def _show(builder: Builder, *, predict: bool) -> str | None:
    st.html(Path(__file__).with_name("style.css"))
    if url.get("step") == _WORDS:
        return _typed_rule(builder)
    sentence = builder.read(url.get_all("tile"))
    step = step_of(sentence, url.get("step"))

    def tapped(tiles: list[str], to: str) -> None:
        kept = builder.read(tiles).tiles
        url.update(tile=kept, step=to or None, guess=prediction() if kept == sentence.tiles else None)

    show_board(sentence, step, tapped)
    if step or not sentence.complete:
        jobs.cancel(JOB)
        to_words = functools.partial(url.update, step=_WORDS)
        st.button(md(_("The tiles cannot say my rule")), key="to-words", icon=":material/edit:", on_click=to_words)
        return None
    text = sentence.file()
    show_feedback(builder.plain, text, predict=predict)
    return text


def start_again() -> None:
    url.update(tile=None, step=None, words=None, guess=None)


def prediction() -> str | None:
    """What the child expects of the games: `longer`, `shorter` or `same`."""
    return url.get("guess") if url.get("guess") in GUESSES else None


def open_with(tiles: list[str], words: str) -> None:
    url.update(tile=tiles, words=words or None, step=_WORDS if words else None, guess=None)


@functools.lru_cache(maxsize=32)
def _builder(recipe: str, players: int | None, _stamp: object) -> Builder:
    return Builder(recipe, players)


@functools.lru_cache(maxsize=4)
def _builder_for(rules: RuleSet) -> Builder:
    return Builder(rules.recipe, rules.players, rules.composition.selection.library)


def _typed_rule(builder: Builder) -> str | None:
    words = url.get("words")[:MAX_WORDS]
    state = bound("rule-words", words, lambda typed: url.update(words=typed or None))
    st.text_input(md(_("Write your rule in your own words")), max_chars=MAX_WORDS, **state)
    said = _("Not simulated: the robots cannot read it. You can still keep it, print it and play it with real cards.")
    st.info(md(said))
    with st.container(horizontal=True):
        # A tap anywhere sends what was typed; this gives the finger somewhere to go.
        st.button(md(_("That is my rule")), key="words-done", icon=":material/check:")
        back = functools.partial(url.update, step=None)
        st.button(md(_("Back to the tiles")), key="to-tiles", icon=":material/extension:", on_click=back)
    return _words_file(builder)


def _words_file(builder: Builder) -> str | None:
    words = url.get("words")[:MAX_WORDS]
    return builder.words_file(words) if words.strip() else None
