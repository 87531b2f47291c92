"""Rules made with the sentence builder."""

import functools

from toolkit.compiler.ruleset import load_recipe
from toolkit.rules.library import Library
from toolkit.rules.reading.document import read_text
from toolkit.tiles import Builder

builder = functools.cache(Builder)


def tapped(game, tiles):
    """The sentence of `tiles`, parted by commas, reached as a child reaches it: through what is offered."""
    sentence = builder(game).read()
    for code in tiles.split(", "):
        name, *choices = code.split()
        offers = (offer for part in ("when", "if", "then", "unless") for offer in sentence.offers(part))
        sentence = next((longer for clause, longer in offers if clause.tile.id == name), None)
        assert sentence, f"{name} is not offered"
        for choice in choices:
            sentence = {each.id: fuller for each, fuller in sentence.choices()}[choice]
    assert sentence.complete
    return sentence


def built(recipe, *sentences, players=None):
    """A recipe, with a built rule for each of `sentences`."""
    game = recipe.partition("+")[0]
    drafts = {f"my:r{n}": read_text(tapped(game, tiles).file(), "rule.yaml") for n, tiles in enumerate(sentences)}
    return load_recipe("+".join([recipe, *drafts]), players, Library(drafts=drafts))
