"""The show "Score this pile": the score of a given pile of cards, part by part."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from toolkit.compiler.ruleset import RuleSet
from toolkit.core.messages import Translatable
from toolkit.core.numbers import Number
from toolkit.lessons.model import Situation
from toolkit.lessons.recipes import errors_located_at
from toolkit.study.scoring import Explanation, explain_pile


@dataclass(frozen=True)
class Pile:
    cards: tuple[tuple[str, Number | None], ...]  # each with its own points, where the cards alone account for them
    parts: tuple[tuple[Translatable, Number], ...]  # every part of the score, with its title
    total: Number  # the parts added up
    score: Number  # once rounded, or whatever else the rules do to a total
    other_total: Number  # of a pile of all the other cards
    other_score: Number
    explanation: Explanation


def score_pile(rules: RuleSet, situation: Situation) -> Pile:
    rest = Counter(card.id for card in rules.deck.cards) - Counter(situation.cards)
    with errors_located_at(situation.place):
        own = explain_pile(rules, situation.cards, last=situation.taken_last)
        other = explain_pile(rules, list(rest.elements()), last=not situation.taken_last)
    worths = {card: group.worth for part in own.parts for group in part.groups for card in group.cards}
    cards = tuple((card, worths.get(card)) for card in situation.cards)
    parts = tuple((part.title, part.points) for part in own.parts)
    return Pile(cards, parts, own.total, own.score, other.total, other.score, own)
