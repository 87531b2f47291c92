"""Expressions after names are resolved and rules written out. Each kind can compute itself and emit itself."""
