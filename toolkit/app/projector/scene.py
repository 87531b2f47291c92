"""The step on the screen. The URL stores how far the class has got with it."""

from __future__ import annotations

import secrets
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import streamlit as st

from toolkit.app.kit import url
from toolkit.app.kit.language import lang
from toolkit.app.kit.pdf_buttons import chosen_options
from toolkit.app.kit.text import markup, md
from toolkit.app.kit.widgets import choose
from toolkit.app.lessons import cached
from toolkit.app.lessons.shared import pictures
from toolkit.compiler.ruleset import RuleSet
from toolkit.core.errors import RuleError
from toolkit.core.messages import _
from toolkit.engine.moves import read_cards
from toolkit.lessons.in_class.results import ClassResults
from toolkit.lessons.model import Lesson, Show, Step
from toolkit.lessons.recipe_names import short_names
from toolkit.lessons.shows.dealing import redeal
from toolkit.render.cards import data_uri
from toolkit.render.printing import PrintOptions, has_stand_in
from toolkit.render.printing.printed_deck import PrintedDeck

_LAST_DEAL = 10**9
_MAX_REVEALS = 9
_ANSWER_PARAMS = dict.fromkeys(("shown", "tested", "crossed", "doubted"))
_STEP_PARAMS = _ANSWER_PARAMS | dict.fromkeys(("deal", "rules", "part", "measure", "display", "robots"))


@dataclass(frozen=True)
class Scene:
    lesson: Lesson
    number: int  # of the step, from 1
    zoom: float  # by how much to enlarge what is measured in pixels
    stretch: float = 1  # by how much the screen is taller than a wide one

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.number - 1]

    @cached_property
    def recipes(self) -> tuple[RuleSet, ...]:
        return cached.rules_of(self.lesson, self.step)

    @cached_property
    def names(self) -> Sequence[object]:
        usual = zip(self.step.recipes, short_names(self.recipes), strict=True)
        return [self.step.named.get(recipe, name) for recipe, name in usual]

    @property
    def deal(self) -> int | None:
        """The seed of a fresh deal, or None for the lesson's own cards."""
        return url.get_int("deal", 1, _LAST_DEAL)

    @cached_property
    def show(self) -> Show:
        show = self.step.show or Show("rules")
        return redeal(show, self.recipes, self.deal) if self.deal else show

    @property
    def shown(self) -> int:
        """How many times the class has asked for more of the answer."""
        return url.get_int("shown", 0, _MAX_REVEALS) or 0

    @property
    def results(self) -> ClassResults:
        return ClassResults(self.lesson.ref)

    def say(self, words: object) -> str:
        """The text as HTML, with the names of the cards that the class uses."""
        return markup(self._printed_deck.say(words) if self._printed_deck else words)

    @cached_property
    def _printed_deck(self) -> PrintedDeck | None:
        """None if the step's rules are faulty, so that its question still shows."""
        with suppress(RuleError):
            return _ordinary_deck(self.recipes[0]) if self.recipes else None
        return None

    def pictures(self, rules: RuleSet, cards: Iterable[str], *, numerals: bool | None = None) -> str:
        if (deck := _ordinary_deck(rules)) is None:
            return pictures(rules, cards, numerals=numerals)
        drawn = deck.pictures(rules.deck.cards[at].id for at in read_cards(rules.deck, list(cards)))
        return "".join(f'<img class="card" src="{data_uri(each.svg)}" alt="{markup(each.alt)}">' for each in drawn)

    def recipe_picker(self) -> int:
        """Returns the index of the recipe to show; by default, the last."""
        count = len(self.recipes)
        place = (url.get_int("rules", 1, count) or count) - 1
        if count > 1:
            names = dict(enumerate(self.names))
            look: dict[str, Any] = {"look": "buttons", "label_visibility": "collapsed", "wrap": True}
            choose(_("Rules"), names, place, _look_at, key="rules", **look)
        return place

    def deal_buttons(self, another: object) -> None:
        st.button(md(another), icon=":material/shuffle:", key="deal", on_click=_deal)
        if self.deal:
            st.button(md(_("Back to the lesson’s cards")), type="tertiary", on_click=_start_again, args=(None,))


def _ordinary_deck(rules: RuleSet) -> PrintedDeck | None:
    return (
        PrintedDeck(rules, PrintOptions(lang(), ordinary=True))
        if chosen_options().ordinary and has_stand_in(rules)
        else None
    )


def go_to_step(number: int) -> None:
    url.update(step=number, **_STEP_PARAMS)


def _look_at(place: int) -> None:
    url.update(rules=place + 1, shown=None)


def _deal() -> None:
    _start_again(1 + secrets.randbelow(_LAST_DEAL))


def _start_again(deal: int | None) -> None:
    url.update(deal=deal, **_ANSWER_PARAMS)
