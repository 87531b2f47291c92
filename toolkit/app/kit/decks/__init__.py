"""The “Cards” control that stands beside “Game”: a gallery of decks, and the deck maker."""
