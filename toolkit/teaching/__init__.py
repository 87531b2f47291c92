"""Lessons, the sentence builder, the user's files and the class board."""
