"""Caches rule sets and listings until the user's files change. Recipes here cannot name paths."""

from __future__ import annotations

import functools
from pathlib import Path

from toolkit.compiler.ruleset import RuleSet, load_recipe
from toolkit.core import paths
from toolkit.core.stamps import stamps_in
from toolkit.rules.library import SAVED, Library
from toolkit.words import catalogue
from toolkit.words.catalogue import Game, Listing, Option

Stamp = tuple[Path, tuple[object, ...]]


def load(recipe: str, players: int | None = None) -> RuleSet:
    """Raises `RuleError`. The same rules give the same object, which may serve as the key of a cache."""
    return _load(recipe, players, saved_stamp() if SAVED in recipe.lower() else None)


def games() -> Listing[Game]:
    return _games(saved_stamp())


def options(game: str) -> Listing[Option]:
    return _options(game, saved_stamp())


def saved_stamp() -> Stamp:
    """A value that changes whenever a saved rule does."""
    folder = paths.saved_rules()
    return folder, tuple(stamps_in(folder).items())


@functools.lru_cache(maxsize=48)
def _load(recipe: str, players: int | None, _stamp: Stamp | None) -> RuleSet:
    return load_recipe(recipe, players, Library())


@functools.lru_cache(maxsize=2)
def _games(_stamp: Stamp) -> Listing[Game]:
    return catalogue.games()


@functools.lru_cache(maxsize=32)
def _options(game: str, _stamp: Stamp) -> Listing[Option]:
    return catalogue.options(game)
