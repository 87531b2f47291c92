"""The decks of a library, and the cards that `deck=`, `cards=`, `colours=` and `face=` give away from any game."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from toolkit.core.errors import RuleError
from toolkit.core.located import Text
from toolkit.rules.braces import as_written
from toolkit.rules.card_choice import chosen_deck, spelt
from toolkit.rules.cards.short_decks import MODEL
from toolkit.rules.deck import Deck, read_deck
from toolkit.rules.library import Library
from toolkit.rules.selection import select
from toolkit.words.cards import deck_title
from toolkit.words.catalogue.entries import Listing, Pack
from toolkit.words.catalogue.gathering import audience, gather, gather_saved, joined
from toolkit.words.catalogue.outlines import outlines


def decks(library: Library | None = None) -> Listing[Pack]:
    """The shipped decks, the youngest age first, and the user's own."""
    library = library or Library()
    saved, read = outlines(library.saved), partial(_pack, library)
    refs = sorted({*saved.of_kind("deck"), *library.drafts})
    return joined(gather(library.deck_ids(), read), gather_saved(library, saved, refs, read, "decks"))


def deck(parts: Mapping[str, object], library: Library | None = None, game: str | None = None) -> Deck:
    """All the cards that parts such as `{"cards": "6..9", "face": "dice"}` choose. Raises RuleError.

    Without `deck` or `cards`, they are those of the game, or else the dot cards. Whether the game can be played with
    them is known only once the recipe is loaded.
    """
    library = library or Library()
    own = select(game, library) if game else None
    usual = own.usual_deck or own.deck if own else library.deck(Text(MODEL))
    chosen = {name: spelt(name, str(value)) for name, value in parts.items()}
    return read_deck(chosen_deck(chosen, usual, library, own.game if own else None))


def _pack(library: Library, ref: str) -> Pack | None:
    try:
        found = read_deck(library.chosen_deck(ref))
    except RuleError as error:
        if error.code == "not-a-deck":
            return None
        raise
    return Pack(ref, deck_title(found), as_written(found.layer.text), *audience(found.layer.data), len(found.cards))
