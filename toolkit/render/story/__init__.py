"""The story of a game, move by move."""

from toolkit.render.story.lines import Line
from toolkit.render.story.narration import story

__all__ = ["Line", "story"]
