"""Lessons. `model` has the data; the folders store, check, show, run and edit it."""
