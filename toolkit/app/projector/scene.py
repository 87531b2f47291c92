"""The step on the screen. The address keeps how far the class has got with it."""

from __future__ import annotations

import secrets
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import streamlit as st

from toolkit.app.kit import address
from toolkit.app.kit.language import lang
from toolkit.app.kit.text import markup, md
from toolkit.app.kit.widgets import choose
from toolkit.app.lessons import cached
from toolkit.app.lessons.words import pictures
from toolkit.app.printing.buttons import chosen_look
from toolkit.compiler.ruleset import RuleSet
from toolkit.core.errors import RuleError
from toolkit.core.messages import _
from toolkit.engine.moves import read_cards
from toolkit.lessons.class_results import ClassResults
from toolkit.lessons.designing.dealing import fresh
from toolkit.lessons.model import Lesson, Show, Step
from toolkit.lessons.recipe_names import short_names
from toolkit.render.cards import data_uri
from toolkit.render.printing import Look, has_stand_in
from toolkit.render.printing.pack import Pack

_LAST_DEAL = 10**9
_MOST_REVEALS = 9
_ANSWERS = dict.fromkeys(("shown", "tested", "crossed", "doubted"))
_OF_A_STEP = _ANSWERS | dict.fromkeys(("deal", "rules", "part", "measure", "display", "robots"))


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
        """The number of the cards that were dealt in place of the lesson's own."""
        return address.number("deal", 1, _LAST_DEAL)

    @cached_property
    def show(self) -> Show:
        show = self.step.show or Show("rules")
        return fresh(show, self.recipes, self.deal) if self.deal else show

    @property
    def shown(self) -> int:
        """How many times the class has asked for more of the answer."""
        return address.number("shown", 0, _MOST_REVEALS) or 0

    @property
    def results(self) -> ClassResults:
        return ClassResults(self.lesson.ref)

    def say(self, words: object) -> str:
        """For inside `st.html`, in the names of the cards that the class holds."""
        return markup(self._pack.say(words) if self._pack else words)

    @cached_property
    def _pack(self) -> Pack | None:
        """A step whose rules are at fault still shows its question."""
        with suppress(RuleError):
            return _ordinary_pack(self.recipes[0]) if self.recipes else None
        return None

    def pictures(self, rules: RuleSet, cards: Iterable[str], *, numerals: bool = True) -> str:
        if (pack := _ordinary_pack(rules)) is None:
            return pictures(rules, cards, numerals=numerals)
        drawn = pack.pictures(rules.deck.cards[at].id for at in read_cards(rules.deck, list(cards)))
        return "".join(f'<img class="card" src="{data_uri(each.svg)}" alt="{markup(each.alt)}">' for each in drawn)

    def recipe_picker(self) -> int:
        """The place of the recipe to show; at first, the newest."""
        count = len(self.recipes)
        place = (address.number("rules", 1, count) or count) - 1
        if count > 1:
            names = dict(enumerate(self.names))
            look: dict[str, Any] = {"look": "buttons", "label_visibility": "collapsed", "wrap": True}
            choose(_("Rules"), names, place, _look_at, key="rules", **look)
        return place

    def deal_buttons(self, another: object) -> None:
        st.button(md(another), icon=":material/shuffle:", key="deal", on_click=_deal)
        if self.deal:
            st.button(md(_("Back to the lesson’s cards")), type="tertiary", on_click=_start_again, args=(None,))


def _ordinary_pack(rules: RuleSet) -> Pack | None:
    return Pack(rules, Look(lang(), ordinary=True)) if chosen_look().ordinary and has_stand_in(rules) else None


def go_to_step(number: int) -> None:
    address.keep(step=number, **_OF_A_STEP)


def _look_at(place: int) -> None:
    address.keep(rules=place + 1, shown=None)


def _deal() -> None:
    _start_again(1 + secrets.randbelow(_LAST_DEAL))


def _start_again(deal: int | None) -> None:
    address.keep(deal=deal, **_ANSWERS)
