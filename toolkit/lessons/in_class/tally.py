"""What the tables note on their tally sheets, step by step."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from toolkit.compiler.ruleset import RuleSet
from toolkit.core.messages import Translatable
from toolkit.lessons.model import DEFAULT_MEASURE, Lesson, Step
from toolkit.study.measures import Measure, measures_of

TABLE_ACTIVITIES = ("play", "practise")


@dataclass(frozen=True)
class Tally:
    """What to note of each game of one recipe. The winner is always noted."""

    rules: RuleSet
    names: tuple[str, ...] = (DEFAULT_MEASURE,)

    @property
    def measures(self) -> list[Measure]:
        """The named measures that these rules have and that pupils can count."""
        return [
            measure
            for measure in measures_among(self.rules, self.names)
            if measure.id in countable_measures(self.rules)
        ]

    def notes(self, measure: Measure) -> bool:
        return measure.is_share or measure.id in self.names


def measures_among(rules: RuleSet, names: Sequence[str]) -> list[Measure]:
    """The named measures that these rules have."""
    known = measures_of(rules, Fraction(1))
    return [known[name] for name in names if name in known]


def countable_measures(rules: RuleSet) -> dict[str, Measure]:
    """The measures that pupils can take of a real game."""
    return {name: each for name, each in measures_of(rules, Fraction(1)).items() if each.kind != "choices"}


def is_counted_with_strokes(rules: RuleSet, measure: Measure) -> bool:
    """Whether it goes up by one during the game, unlike a score or a biggest hand."""
    if measure.kind != "declared":
        return measure.kind in ("length", "fired") or measure.id == "cards-handled"
    declared = zip(rules.metadata.tallies, rules.composition.measures, strict=False)
    data = next(each.data for tally, each in declared if tally.id == measure.id)
    return "when" in data and not {"add", "highest", "start"} & set(data)


def tallies_of(lesson: Lesson, index: int, recipes: Sequence[RuleSet]) -> list[Tally]:
    """A tally for each of the step's recipes that needs a sheet."""
    step = lesson.steps[index]
    if step.activity not in TABLE_ACTIVITIES:
        return []
    tallies = [
        Tally(rules, _default_measures(lesson.steps[index:], recipe, rules) if step.tally is None else step.tally)
        for recipe, rules in zip(step.recipes, recipes, strict=True)
    ]
    return [tally for tally in tallies if tally.measures]


def titles_of(tallies: Iterable[Tally]) -> dict[str, Translatable]:
    """The titles of all their measures, by id."""
    return {measure.id: measure.title for tally in tallies for measure in tally.measures}


def merged(tallies: Iterable[Tally]) -> list[Tally]:
    """One sheet for a recipe, however many steps play it."""
    sheets: dict[tuple[str, int], Tally] = {}
    for tally in tallies:
        key = tally.rules.recipe, tally.rules.players
        former = sheets[key].names if key in sheets else ()
        sheets[key] = Tally(tally.rules, tuple(dict.fromkeys((*former, *tally.names))))
    return list(sheets.values())


def _same_recipe(one: str, other: str) -> bool:
    """Compare recipes, ignoring the order of their variants."""
    return sorted(map(str.strip, one.lower().split("+"))) == sorted(map(str.strip, other.lower().split("+")))


def _default_measures(steps: Sequence[Step], recipe: str, rules: RuleSet) -> tuple[str, ...]:
    """The measures that the class will enter; or else the first that it will compare; or else the length."""
    step, known = steps[0], countable_measures(rules)
    # A later step at the tables taps in its own games.
    using = [step, *(later for later in steps[1:] if later.activity not in TABLE_ACTIVITIES)]
    shows = [each.show for each in using if each.show and any(_same_recipe(recipe, it) for it in each.recipes)]
    tapped_in = [name for show in shows if show.kind == "results" for name in show.measures if name in known]
    if tapped_in or step.activity != "play":
        return tuple(dict.fromkeys(tapped_in))
    compared = [name for show in shows if show.kind == "comparison" for name in show.measures if name in known]
    return tuple(compared[:1]) or (DEFAULT_MEASURE,)
