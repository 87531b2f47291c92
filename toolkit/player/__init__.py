"""An interactive game between people and robots: its pacing, who sees what, and the moves on offer."""

from toolkit.player.choices import Option, Question
from toolkit.player.pacing import Beat, Seating, Stop
from toolkit.player.session import TableSession

__all__ = ["Beat", "Option", "Question", "Seating", "Stop", "TableSession"]
