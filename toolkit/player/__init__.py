"""People and robots at one table: the pace of the game, who may see it, and what a person may do."""

from toolkit.player.choices import Option, Question
from toolkit.player.pacing import Beat, Seating, Stop
from toolkit.player.session import TableSession

__all__ = ["Beat", "Option", "Question", "Seating", "Stop", "TableSession"]
