"""Exercises from any recipe: positions of real games, with the engine's answer as the key."""

from toolkit.lessons.exercises.model import DEFAULT_LEVEL, LAST_SEED, LEVELS, Exercise, ExerciseSet, Group, Mark
from toolkit.lessons.exercises.selection import exercises

__all__ = ["DEFAULT_LEVEL", "LAST_SEED", "LEVELS", "Exercise", "ExerciseSet", "Group", "Mark", "exercises"]
