"""What can go in a recipe: the games, each one's variants and settings, and the decks. Nothing is compiled."""

from toolkit.words.catalogue.entries import SKILLS, Damaged, Game, Listing, Option, Pack, Value
from toolkit.words.catalogue.listing import game, games, options
from toolkit.words.catalogue.packs import deck, decks

__all__ = [
    "SKILLS", "Damaged", "Game", "Listing", "Option", "Pack", "Value", "deck", "decks", "game", "games", "options",
]  # fmt: skip
