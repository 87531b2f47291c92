"""The finder: searches games, variants, cards and limits for the recipes that practise an objective."""

from toolkit.study.finder.question import DEFAULT_MINUTES, Question
from toolkit.study.finder.results import Answer, Findings
from toolkit.study.finder.search import search

__all__ = ["DEFAULT_MINUTES", "Answer", "Findings", "Question", "search"]
