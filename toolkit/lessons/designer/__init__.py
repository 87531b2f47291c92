"""Editing a lesson in the designer."""
