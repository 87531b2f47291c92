"""Reads and validates rule files, and composes those of a recipe."""
