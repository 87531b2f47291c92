"""The card faces: `dots`, `french` and `plain` draw a whole card, and the others a label, inside a shared frame."""
