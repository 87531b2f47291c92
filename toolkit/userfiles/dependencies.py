"""The user's files that must travel with a recipe."""

from __future__ import annotations

from toolkit.rules.composition import Composition
from toolkit.rules.library import SAVED
from toolkit.rules.model import Layer


def saved_layers(composition: Composition) -> list[Layer]:
    """In dependency order. A game cannot be read without its own deck, even when it is played with another."""
    layers = (composition.selection.usual_deck, *composition.layers)
    return [layer for layer in layers if layer and layer.ref.startswith(SAVED)]
