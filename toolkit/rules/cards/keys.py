"""The parts of a recipe that choose its cards. The last three are also keys of a deck file."""

from toolkit.rules.names import COLOURS

__all__ = ["CARDS", "CARD_PARTS", "COLOURS", "DECK", "FACE"]

DECK = "deck"
CARDS = "cards"
FACE = "face"
CARD_PARTS = (DECK, CARDS, COLOURS, FACE)
