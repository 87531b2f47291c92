"""Replays one deal under two recipes, and finds the first moment at which the games diverge."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from toolkit.compiler.ruleset import RuleSet
from toolkit.compiler.types import Type
from toolkit.core.messages import Translatable, _
from toolkit.engine.position import StoryEvent
from toolkit.engine.table import Table, story_events_of
from toolkit.study.figures import Figure, Length, unit_of
from toolkit.study.simulation import Simulation

_REMARKS = ("applied", "say")  # they comment on the game, and change nothing in it
_SCORING = ("score_part", "score")
_GAMES_READ = 5  # when all the results agree


@dataclass(frozen=True)
class Divergence:
    game: int
    tables: tuple[Table, Table]  # played to the end
    moments: tuple[int, int]  # how many of each table's moments come before they part
    length: int  # the unit of length in which they part; 0 is the set-up
    only_scores: bool  # the play is the same throughout

    @property
    def summary(self) -> Translatable:
        if self.only_scores:
            return _("The two games are played in the same way, and differ only in how they are scored.")
        if self.length <= 1:
            return _("The two games differ from the start.")
        shared = Length(Figure(self.length - 1, 0), unit_of(self.tables[0].rules))
        return _("The two games are the same for {length}, and then they part.", length=shared)


def divergence(one: Simulation, other: Simulation, game: int) -> Divergence | None:
    """None if the two games are the same from first to last."""
    tables = one.table(game), other.table(game)
    shared, length = (0, 0), 0
    for first, second in itertools.zip_longest(*map(_happenings, tables)):
        if first is None or second is None or first.facts != second.facts:
            told = [each.told for each in (first, second) if each]
            only_scores = all(each.moment.kind in _SCORING for each in told)
            return Divergence(game, tables, shared, min(each.length for each in told), only_scores)
        shared, length = (first.number, second.number), first.told.length
    return None if tables[0].result == tables[1].result else Divergence(game, tables, shared, length, True)


def first_divergence(one: Simulation, other: Simulation) -> Divergence | None:
    """The first game whose results differ, or else an early one that is played differently."""
    games = min(one.games, other.games)
    differing = np.flatnonzero(one.record.first(games).differs_from(other.record.first(games))) + 1
    candidates = differing[:1].tolist() or range(1, min(games, _GAMES_READ) + 1)
    return next(filter(None, (divergence(one, other, game) for game in candidates)), None)


@dataclass(frozen=True)
class _Happening:
    number: int  # among the table's moments, from 1
    told: StoryEvent
    facts: object


def _happenings(table: Table) -> Iterator[_Happening]:
    for number, told in enumerate(story_events_of(table), 1):
        if told.moment.kind not in _REMARKS:
            values = {name: _named(table.rules, told, name) for name in told.values}
            yield _Happening(number, told, (told.moment.kind, told.moment.name, told.length, values))


def _named(rules: RuleSet, told: StoryEvent, name: str) -> object:
    """Each recipe numbers its cards, zones and words in its own way."""
    kind, value = told.moment.values[name].type, told.values[name]
    cards = [rules.deck.cards[card].id for card in told.cards.get(name, ())]
    if value is None:
        return None
    if kind is Type.ZONE:
        return rules.zones[value].definition.name, rules.zones[value].owners, cards
    if kind in (Type.WORD, Type.WORDS):
        return {rules.words[word] for word in (value if kind is Type.WORDS else [value])}
    return cards if name in told.cards else value
