"""Checking a lesson: its claims, its printouts and its design. `report.check_lesson` runs every check."""
