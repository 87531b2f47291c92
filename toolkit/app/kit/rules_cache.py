"""Caches rule sets and listings until the user's files change. Recipes here cannot name paths."""

from __future__ import annotations

import functools
from collections.abc import Mapping
from pathlib import Path

from toolkit.compiler.checks import check_requirements
from toolkit.compiler.evaluation import deck_for
from toolkit.compiler.ruleset import RuleSet, load_recipe
from toolkit.core import paths
from toolkit.core.errors import RuleError
from toolkit.core.stamps import stamps_in
from toolkit.rules.cards.keys import CARDS, DECK
from toolkit.rules.composition import Composition
from toolkit.rules.deck import Deck
from toolkit.rules.library import SAVED, Library
from toolkit.rules.selection import select
from toolkit.words import catalogue
from toolkit.words.catalogue import Game, Listing, Option, Pack

Stamp = tuple[Path, tuple[object, ...]]

_DECK_SECTIONS = ("words", "rules", "settings")


def load(recipe: str, players: int | None = None) -> RuleSet:
    """Raises `RuleError`. The same rules give the same object, which may serve as the key of a cache."""
    return _load(recipe, players, stamp_for(recipe))


def refusal(recipe: str, players: int | None = None) -> RuleError | None:
    """Why the recipe cannot be played with its cards. Much quicker than `load`, for trying many decks."""
    return _refusal(recipe, players, stamp_for(recipe))


def deck(game: str, cards: Mapping[str, str]) -> Deck:
    """The deck that these parts of a recipe give, even if the game cannot be played with it. Raises `RuleError`."""
    return _deck(game, tuple(sorted(cards.items())), stamp_for(game, *cards.values()))


def decks() -> Listing[Pack]:
    return _decks(saved_stamp())


def games() -> Listing[Game]:
    return _games(saved_stamp())


def options(recipe: str) -> Listing[Option]:
    """For a game, and the cards that the recipe gives it."""
    return _options(recipe, saved_stamp())


def stamp_for(*names: str) -> Stamp | None:
    """As `saved_stamp`, but None for recipes that name no saved file."""
    return saved_stamp() if any(SAVED in name.lower() for name in names) else None


def saved_stamp() -> Stamp:
    """A value that changes whenever a saved rule does."""
    folder = paths.saved_rules()
    return folder, tuple(stamps_in(folder).items())


@functools.lru_cache(maxsize=48)
def _load(recipe: str, players: int | None, _stamp: Stamp | None) -> RuleSet:
    return load_recipe(recipe, players, Library())


@functools.lru_cache(maxsize=512)
def _refusal(recipe: str, players: int | None, _stamp: Stamp | None) -> RuleError | None:
    try:
        composition = Composition(select(recipe, Library()), players)
        cards = deck_for(composition)
        check_requirements(composition, cards)
        if _lacks_something(cards):  # only compiling tells whether a rule needs it
            RuleSet(composition, cards)
    except RuleError as error:
        return RuleError(error.code, error.problem, error.remedy, error.place)  # without the frames that raised it
    return None


def _lacks_something(cards: Deck) -> bool:
    """Whether the game's own cards have attributes or words that these have not."""
    usual = cards.usual
    return usual is not None and not (
        usual.attribute_kinds.items() <= cards.attribute_kinds.items()
        and all(usual.layer.section(name).keys() <= cards.layer.section(name).keys() for name in _DECK_SECTIONS)
    )


@functools.lru_cache(maxsize=128)
def _deck(game: str, cards: tuple[tuple[str, str], ...], _stamp: Stamp | None) -> Deck:
    return catalogue.deck(dict(cards), game=None if {DECK, CARDS} & dict(cards).keys() else game)


@functools.lru_cache(maxsize=2)
def _decks(_stamp: Stamp) -> Listing[Pack]:
    return catalogue.decks()


@functools.lru_cache(maxsize=2)
def _games(_stamp: Stamp) -> Listing[Game]:
    return catalogue.games()


@functools.lru_cache(maxsize=32)
def _options(recipe: str, _stamp: Stamp) -> Listing[Option]:
    return catalogue.options(recipe)
