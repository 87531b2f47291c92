"""Many games: simulate, compare, sweep."""
