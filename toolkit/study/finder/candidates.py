"""The recipes that are worth a first try: each game, alone or with one variant, and the cards that would suit it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from toolkit.core.numbers import Number
from toolkit.rules.cards.keys import DECK
from toolkit.rules.recipe import write_recipe
from toolkit.study.facts import Kind
from toolkit.study.finder.decks import Cards, Use
from toolkit.study.finder.games import ARITHMETIC, Game, Option
from toolkit.study.objectives import FactPattern
from toolkit.study.objectives.pattern import ABOUT_ONE_NUMBER, terms_of

_SKILLS: dict[Kind, str] = {
    "add": "addition",
    "subtract": "subtraction",
    "multiply": "multiplication",
    "divide": "fractions",
}
COMPARING, MATCHING, STRATEGY = "comparing", "matching", "strategy"

Parts = tuple[tuple[str, Number | None], ...]


@dataclass(frozen=True)
class Candidate:
    game: Game
    players: int
    cards: Cards
    variant: Option | None = None
    value: Number | None = None
    timing: Parts = ()  # what was added to fit the time

    @property
    def recipe(self) -> str:
        cards = self.cards.parts()
        if cards.get(DECK) == self.game.plain.latest(DECK):
            cards.pop(DECK, None)
        variant = {self.variant.ref: self.value} if self.variant else {}
        return write_recipe(self.game.ref, {**variant, **dict(self.timing), **cards})

    @property
    def age(self) -> int:
        return max(self.game.age, self.variant.age if self.variant else 0)

    @property
    def skills(self) -> frozenset[str]:
        return self.game.skills | (self.variant.skills if self.variant else frozenset())

    def with_part(self, ref: str, value: Number) -> Candidate:
        return replace(self, timing=tuple({**dict(self.timing), ref: value}.items()))


# Candidates that differ only in their cards, the likeliest first. The others are tried if the first is promising.
Lead = list[Candidate]


def leads_for(game: Game, players: int, pattern: FactPattern, decks: Sequence[Cards], age: int) -> list[Lead]:
    options = [option for option in game.options if option.age <= age and not option.is_limit]

    def of(use: Use) -> list[Cards]:
        return [cards for cards in decks if cards.use == use]

    def lead(cards: Sequence[Cards], variant: Option | None = None, value: Number | None = None) -> Lead:
        coloured = (each.in_colours() if game.uses_colours else each for each in cards)
        return [Candidate(game, players, each, variant, value) for each in dict.fromkeys(filter(None, coloured))]

    leads = [lead(*way) for way in _calculating(game, options, pattern, of("calculated"))]
    only_matches = MATCHING in game.skills and COMPARING not in game.skills
    if game.is_saved or not game.calculates or pattern.kinds[0] in ABOUT_ONE_NUMBER:  # not two calculations at once
        leads.append(lead(sorted(of("read"), key=lambda cards: cards.is_paired != only_matches)))
    if game.may_train(frozenset({COMPARING})):
        leads.append(lead(of("compared")))
    if parts := of("assembled"):
        skill = "fractions" if terms_of(pattern.facts[0])[0].kind == "fraction" else "place-value"
        leads += [lead(parts, option) for option in options if skill in option.skills and not option.takes_number]
        leads += [lead(parts)] if game.may_train(frozenset({skill})) else []
    return [each for each in leads if each]


def _calculating(
    game: Game, options: Sequence[Option], pattern: FactPattern, decks: Sequence[Cards]
) -> Iterator[tuple[Sequence[Cards], Option | None, Number | None]]:
    """The ways in which the game itself might do the calculations."""
    skills = frozenset(_SKILLS[kind] for kind in pattern.kinds if kind in _SKILLS)
    free = [cards for cards in decks if cards.value is None]
    calculates = game.may_train(skills)
    values = list(dict.fromkeys(cards.value for cards in decks if cards.value is not None))
    if calculates:
        # Where every card has its partner, the highest card may be the number to make.
        yield (
            free or sorted(decks, key=lambda cards: all(label.value != cards.value for label in cards.labels)),
            None,
            None,
        )
    for option in options:
        trains = bool(option.skills & skills)
        if not option.takes_number:
            yield (free or decks) if trains else [], option, None
            continue
        if trains or (calculates and not free and option.skills & ARITHMETIC):
            for value in filter(option.allows, values):
                suited = [cards for cards in decks if cards.value == value]
                # Pairs need one answer. And where every card is below a target, a child just takes the highest.
                is_pointless = (free and MATCHING in game.skills) or (option.only_ranks and not game.calculates)
                yield [] if is_pointless else suited, option, value
        terms = max(len(clause.terms) for clause in pattern.clauses)
        if trains and option.setting and terms > 2 and option.allows(terms):
            yield free or decks, option, terms
