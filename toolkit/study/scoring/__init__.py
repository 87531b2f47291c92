"""A score explained part by part, and card by card where the game declares its `counting:`."""

from toolkit.study.scoring.explanation import Explanation, Group, Part
from toolkit.study.scoring.piles import can_score_piles, explain_game, explain_pile, explain_scoring, last_matters

__all__ = [
    "Explanation",
    "Group",
    "Part",
    "can_score_piles",
    "explain_game",
    "explain_pile",
    "explain_scoring",
    "last_matters",
]
