"""A recipe, composed and compiled."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from toolkit.rules.composition import Composition
from toolkit.rules.deck import Deck
from toolkit.rules.i18n import Translatable, Wording
from toolkit.rules.language.compiler import deck_for, translate
from toolkit.rules.library import Library
from toolkit.rules.machine.assembler import Purpose
from toolkit.rules.machine.program import Program, Shape, link
from toolkit.rules.model import Layer, Zone
from toolkit.rules.selection import select
from toolkit.rules.words.templates import Filled


@dataclass(frozen=True)
class PlacedZone:
    """One zone on the table. Seats count from 0."""

    definition: Zone
    owners: tuple[int, ...]
    seers: tuple[int, ...]


class RuleSet:
    """The rules of one recipe for one number of players. It never changes, and threads may share it.

    `recipe` and `players` are public; the rest serves the other packages.
    """

    def __init__(self, composition: Composition, deck: Deck) -> None:
        flow = translate(composition, deck)
        self.recipe: str = composition.recipe
        self.players: int = composition.players
        self.composition = composition
        self.deck = deck
        self.blueprint = flow.blueprint
        self.teams = flow.resolver.team_count
        self.words = flow.resolver.words
        self.used = dict(flow.resolver.used)
        self.variables = flow.resolver.storage.variables
        self.secret_variables = flow.secrets.secret_variables()
        flow.secrets.check_strategies(self.secret_variables)
        self.zones = [
            self._place(zone, index, len(numbers))
            for zone, numbers in flow.resolver.storage.zones.items()
            for index in range(len(numbers))
        ]
        self._listing = flow.out
        self._shape = Shape(
            len(deck.cards),
            self.players,
            [sum(1 << seat for seat in zone.seers) for zone in self.zones],
            [zone.definition.seen_by == "owner" for zone in self.zones],
            flow.resolver.reads_length,
            flow.blueprint.scoring,
        )
        self._programs: dict[Purpose, Program] = {}

    def __repr__(self) -> str:
        return f"RuleSet({self.recipe!r}, players={self.players})"

    def program(self, purposes: Purpose = Purpose.PLAY) -> Program:
        if self.blueprint.rules_read_knowledge:
            purposes |= Purpose.KNOWLEDGE
        if purposes not in self._programs:
            self._programs[purposes] = link(self._listing, self._shape, purposes)
        return self._programs[purposes]

    def filled(self, words: Wording, layer: Layer, values: Mapping[str, object] | None = None) -> Translatable:
        """Words from one of the recipe's files, with their placeholders filled."""
        return Filled(words, layer, self.composition, self.deck, values or {})

    def _place(self, zone: Zone, index: int, copies: int) -> PlacedZone:
        seats = tuple(range(self.players))
        owners = () if zone.per == "table" else seats[index::copies]
        return PlacedZone(zone, owners, {"everyone": seats, "owner": owners, "nobody": ()}[zone.seen_by])


def load_recipe(
    recipe: str,
    players: int | None = None,
    library: Library | None = None,
    arrange: Callable[[Deck], Deck] | None = None,
) -> RuleSet:
    """`arrange` may put the deck in another order, which relabels the cards of every deal."""
    composition = Composition(select(recipe, library or Library()), players)
    deck = deck_for(composition)
    return RuleSet(composition, arrange(deck) if arrange else deck)


def load(recipe: str | os.PathLike[str], players: int | None = None) -> RuleSet:
    """The rules of a recipe such as `game+variant+setting=2`. Any part may be the path of a YAML file."""
    return load_recipe(os.fspath(recipe), players, Library(allow_paths=True))
