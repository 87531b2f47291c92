"""What can go in a recipe: the games, and each one's variants and settings. Nothing is compiled."""

from toolkit.words.catalogue.entries import SKILLS, Damaged, Game, Listing, Option, Value
from toolkit.words.catalogue.listing import game, games, options

__all__ = ["SKILLS", "Damaged", "Game", "Listing", "Option", "Value", "game", "games", "options"]
