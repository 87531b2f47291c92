"""People and robots at one table: the pace of the game, who may see it, and what a person may do."""

from toolkit.teaching.sitting.choices import Option, Question
from toolkit.teaching.sitting.pacing import Beat, Seating, Stop
from toolkit.teaching.sitting.sitting import Sitting

__all__ = ["Beat", "Option", "Question", "Seating", "Sitting", "Stop"]
