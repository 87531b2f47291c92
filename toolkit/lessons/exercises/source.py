"""What every kind of exercise draws on: a recipe's games, their facts, its sentences and a stream of chance."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Protocol, TypeVar

from toolkit.compiler.ruleset import RuleSet
from toolkit.compiler.types import Type
from toolkit.core.grammar import Capitalised, Joined
from toolkit.core.located import Text
from toolkit.core.messages import Translatable, Wording, _
from toolkit.core.numbers import Number
from toolkit.engine.fact_counts import FactCounts
from toolkit.engine.replay import Pause, Replayer
from toolkit.lessons.exercises.model import Exercise, Given, Kind
from toolkit.rules import names
from toolkit.rules.deck import Card
from toolkit.rules.mentions import words_in
from toolkit.rules.model import Rule, Variable
from toolkit.study.facts import Fact, facts_in
from toolkit.study.facts.decoding import facts_of_reading
from toolkit.words.sentences import rules_named
from toolkit.words.sheet import Sentence, Sheet, rule_sheet

CALCULATIONS = ("add", "subtract", "multiply", "divide")
YOUNGEST_WRITER = 6

_MOST_FOR_THE_YOUNGEST = 20
_RULES_OF_PLAY = (names.BEST, names.STANDING, names.MAY_PLAY, names.MAY_TAKE, names.POINTS)
_CHOICES = {1: 3, 2: 4, 3: 5}
# An answer is printed only if it stays the same when its cards are put into so many other positions.
_TRIALS, _FEWEST_TRIALS = 12, 3

Host = TypeVar("Host")


@dataclass(frozen=True)
class Candidate:
    """A position that may make an exercise. Making it takes replays, so it waits until the position is chosen."""

    kind: Kind
    key: Hashable  # equal for two that a pupil would call the same
    facts: Sequence[Fact]
    make: Callable[[], Exercise | None]
    load: float = 0  # how hard it is, beyond its facts
    traits: frozenset[str] = frozenset()  # what makes it telling, beyond its facts
    outcome: str | None = None  # a sheet varies these, so that no answer can be guessed
    is_dull: bool = False
    form: str = ""  # positions are ranked by hardness only against those of the same form
    merit: float = 0


class Collector(Protocol):
    def watch(self, game: Sequence[Pause]) -> None: ...

    def candidates(self) -> Iterable[Candidate]: ...


def age_for(rules: RuleSet, sheet: Sheet) -> int:
    """A list of cards states no age, so its numbers tell that its players are past the first year of school."""
    labels = [card.label for card in rules.deck.cards if card.label]
    is_small = all(label.kind == "whole" and 0 <= label.value <= _MOST_FOR_THE_YOUNGEST for label in labels)
    return max(sheet.age or YOUNGEST_WRITER, 0 if is_small else YOUNGEST_WRITER + 1)


class Source:
    def __init__(self, rules: RuleSet, level: int, seed: int, age: int | None = None) -> None:
        self.replayer = Replayer(rules, seed)
        self.rules, self.level = self.replayer.rules, level
        self.deck = rules.deck
        self.chance = random.Random(f"{seed} {level}")
        self.choice_count = _CHOICES[level]
        self.met: Counter[Fact] = Counter()
        self._age = age
        self.has_rounds = False
        self._decoded: dict[bytes, list[Fact]] = {}

    @cached_property
    def sheet(self) -> Sheet:
        return rule_sheet(self.rules)

    @cached_property
    def age(self) -> int:
        return self._age or age_for(self.rules, self.sheet)

    @property
    def can_write(self) -> bool:
        return self.age >= YOUNGEST_WRITER

    def facts(self, pauses: Iterable[Pause]) -> list[Fact]:
        """What the rules worked out on the way to these pauses, in that order."""
        return list(dict.fromkeys(fact for pause in pauses for fact in self._decode(pause.counts)))

    def _decode(self, counts: FactCounts) -> Iterator[Fact]:
        for entry in counts.entries:
            if (key := entry.tobytes()) not in self._decoded:
                self._decoded[key] = list(facts_in(FactCounts(entry[None], counts.readings[:0]), self.deck))
            yield from self._decoded[key]

    def with_readings(self, cards: Iterable[int], facts: Iterable[Fact]) -> list[Fact]:
        """First what it takes to read these cards."""
        return list(dict.fromkeys([*(fact for card in cards for fact in self._readings[card]), *facts]))

    @cached_property
    def _readings(self) -> list[list[Fact]]:
        return list(map(facts_of_reading, self.deck.cards))

    def cards(self, numbers: Iterable[int]) -> list[Card]:
        return [self.deck.cards[number] for number in numbers]

    def ranks(self, numbers: Iterable[int]) -> tuple[str, ...]:
        return tuple(sorted(self.deck.cards[number].rank for number in numbers))

    def value(self, card: int) -> Number:
        value = self.deck.cards[card].attributes.get(names.VALUE, 0)
        return 0 if isinstance(value, str) else value

    def shuffled(self, items: Iterable[Host]) -> list[Host]:
        mixed = list(items)
        self.chance.shuffle(mixed)
        return mixed

    def rivals_of(self, card: int, among: Iterable[int] | None = None) -> list[int]:
        """Cards of other values, one of each, to offer beside it. The higher the level, the nearer the first are."""
        others = self.shuffled(range(len(self.deck.cards)) if among is None else among)
        one_each = {self.value(other): other for other in others if self.value(other) != self.value(card)}
        nearest = sorted(one_each.values(), key=lambda other: abs(Fraction(self.value(other) - self.value(card))))
        reach = {1: len(nearest), 2: 2 * self.choice_count, 3: self.choice_count}[self.level]
        return [*self.shuffled(nearest[:reach]), *nearest[reach:]]

    def permutation(self, places: Sequence[int], cards: Sequence[int]) -> list[int]:
        """For `Pause.relabelled`: each of the cards takes the place of one of the first, and few others move."""
        other = list(range(len(self.deck.cards)))
        for place, card in zip(places, cards, strict=True):
            other[other.index(card)], other[place] = other[place], card
        return other

    def holds(self, hosts: Sequence[Host], agrees: Callable[[Host], bool | None], trials: int = _TRIALS) -> bool:
        """Whether an answer follows from what is printed alone. `agrees` gives None for a host that tells nothing."""
        agreed = 0
        for host in self.chance.sample(hosts, min(len(hosts), 2 * trials)):
            if (verdict := agrees(host)) is False:
                return False
            if (agreed := agreed + bool(verdict)) == trials:
                break
        return agreed >= _FEWEST_TRIALS

    @cached_property
    def named(self) -> set[str]:
        """The zones, variables and other names on which a rule of play may depend."""
        own = [layer for layer in self.rules.composition.layers if not layer.is_shipped]
        roots = [*map(self.rule, _RULES_OF_PLAY)]
        roots += [rule for rule in self.rules.composition.all(Rule) if any(each.layer in own for each in rule.clauses)]
        clauses = (clause for rule in self._reached(roots) for clause in rule.clauses)
        return {word for clause in clauses for word in words_in([clause.condition, clause.value, clause.steps])}

    @cached_property
    def shown_variables(self) -> list[Variable]:
        """The words that the table shows to everyone, and those of its numbers that matter."""
        return [
            variable
            for variable, row in self.rules.variables.items()
            if variable.per == "table" and "title" in variable.data and variable not in self.rules.secret_variables
            if row.type is Type.WORD or (row.type is Type.NUMBER and variable.name in self.named)
        ]

    def values_at(self, pause: Pause) -> tuple[object, ...]:
        return tuple(map(pause.value_of, self.shown_variables))

    def kept_between(self, first: Pause, last: Pause) -> list[Variable]:
        return [each for each in self.shown_variables if first.value_of(each) == last.value_of(each)]

    def givens(self, first: Pause, last: Pause) -> list[Given]:
        """A number that has changed between the two is left out, as it may be the very result that is asked for."""
        givens, kept = [], self.kept_between(first, last)
        for variable in self.shown_variables:
            value = last.value_of(variable)
            if self.rules.variables[variable].type is Type.WORD and value is not None:
                givens.append(Given(variable.title, self.word(value), self.rules.words[value]))
            elif value is not None and variable in kept:
                givens.append(Given(variable.title, self.deck.written(value)))
        return givens

    def word(self, number: int) -> Translatable:
        word = self.rules.words[number]
        return self.rules.composition.words.get(Text(word)) or Wording.of(word.replace("_", " "))

    def zone_caption(self, zone: int) -> Translatable:
        return Capitalised(self.rules.zones[zone].definition.title)

    def rule(self, name: str) -> Rule | None:
        found = self.rules.composition.names(self.rules.composition.game).get(name)
        return found if isinstance(found, Rule) and not found.removed else None

    def users_of(self, rules: Sequence[Rule]) -> list[Rule]:
        """These rules and, if the first has no sentence of its own, those that use it."""
        composition = self.rules.composition
        users = [
            user
            for user in composition.all(Rule)
            if rules and any(rules[0] in rules_named(composition, clause) for clause in user.clauses)
        ]
        has_words = any(sentence.rule == rule.name for rule in rules[:1] for sentence in self.sheet.sentences)
        return [*rules, *([] if has_words else users)]

    def reminders(self, roots: Iterable[Rule | None], *, of_play: bool = True) -> list[Translatable]:
        """The sheet's sentences about these rules and all that they use.

        With `of_play`, also those of a user's own files, where any rule may bear on the answer.
        """
        composition, reached = self.rules.composition, self._reached(roots)
        wanted = {str(rule.name) for rule in reached}
        own = [layer for layer in composition.layers if of_play and not layer.is_shipped]
        changers = {clause.layer.ref for rule in reached for clause in rule.clauses if of_play}

        def bears_on_play(sentence: Sentence) -> bool:
            """A variant's own text may stand under any of its rules."""
            causes = {cause.ref for cause in sentence.by}
            is_own = composition.game in own or any(layer.ref in causes for layer in own)
            return is_own or (sentence.change == "added" and bool(causes & changers))

        return [
            sentence.text
            for section in self.sheet.sections
            for sentence in section.sentences
            if sentence.simulated and (sentence.rule in wanted or (section.id == "play" and bears_on_play(sentence)))
        ]

    @cached_property
    def unwritten_values(self) -> Translatable | None:
        """What the cards that show no number, such as a king, are worth."""
        ranks = {card.rank: card for card in self.deck.cards if not card.label and names.VALUE in card.attributes}
        values = [Joined([card.rank_name, card.attributes[names.VALUE]], " = ") for card in ranks.values()]
        return _("Values of the cards: {values}.", values=Joined(values)) if values else None

    def _reached(self, roots: Iterable[Rule | None]) -> set[Rule]:
        """These rules, and those whose values they use."""
        waiting = [rule for rule in roots if rule]
        reached = set(waiting)
        while waiting:
            named = {rule for clause in waiting.pop().clauses for rule in rules_named(self.rules.composition, clause)}
            waiting += (new := [rule for rule in named - reached if rule.kind != "action"])
            reached.update(new)
        return reached
