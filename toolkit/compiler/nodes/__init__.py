"""Typed expressions, with names resolved and rules inlined. A node can be computed at compile time, or emitted."""
