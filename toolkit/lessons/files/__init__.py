"""Lesson files: reading, writing, saving, importing and exporting."""
