"""Sentences about the games of one recipe."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from toolkit.compiler.ruleset import RuleSet
from toolkit.core import limits
from toolkit.core.messages import Translatable, _, ngettext
from toolkit.core.numbers import Number
from toolkit.rules.model import Layer
from toolkit.study.effects import FEWEST_GAMES
from toolkit.study.figures import Figure, Length, Paragraph, unit_of
from toolkit.study.intervals import estimate
from toolkit.study.measures import Floats, Measure
from toolkit.study.records import Problem
from toolkit.words.titles import title_of
from toolkit.words.vocabulary import quoted


def usual_length(rules: RuleSet, lengths: Floats, games: int, representative: bool) -> Translatable:
    """`lengths` are those of the games that ended, which may not stand for all the `games`."""
    ended, unit = len(lengths), unit_of(rules)
    if not ended:
        return _("No game reached its end.")
    shortest, longest = Figure(lengths.min(), 0), Length(Figure(lengths.max(), 0), unit)
    found = estimate(lengths)
    usual = {"length": Length(Figure(found.median, 0), unit), "low": Figure(found.p10, 0), "high": Figure(found.p90, 0)}
    if lengths.min() == lengths.max():
        said = ngettext(
            "The only game that ended lasted {length}.", "Every game that ended lasted {length}.", ended, length=longest
        )
    elif ended < FEWEST_GAMES:
        said = _("The {games} games that ended lasted {low} to {high}.", games=ended, low=shortest, high=longest)
    elif representative:
        said = _("Usually {length}; 8 games in 10 last {low} to {high}.", **usual)
    else:
        said = _("Those that do usually last {length}; 8 in 10 of them last {low} to {high}.", **usual)
    if representative:
        return said
    unended = ngettext(
        "{some} game out of {games} does not reach its end.",
        "{some} games out of {games} do not reach their end.",
        games - ended,
        some=Figure(games - ended),
        games=Figure(games),
    )
    return Paragraph([unended, said])


def observations(
    measures: Mapping[str, Measure], invariants: Mapping[str, Number], shared_wins: bool
) -> list[Translatable]:
    said = (_observation(measures[name], value, shared_wins) for name, value in invariants.items() if name in measures)
    return [sentence for sentence in said if sentence]


def _observation(measure: Measure, value: Number, shared_wins: bool) -> Translatable | None:
    if measure.id == "total-score":
        return _("Seen in every game: the scores add up to {total}.", total=value)
    if measure.kind == "ties" and shared_wins:
        return _("Seen in every game: several players share the win.")
    if measure.kind == "ties":
        return _("Seen in every game: it ends in a tie.") if value else _("Seen in every game: there is no tie.")
    if measure.kind == "wins":
        return _("Seen in every game: seat {seat} wins.", seat=measure.seat) if value else None
    if measure.kind == "choices":
        return _("Seen in every game: nobody has a choice to make.") if value == 1 else None
    if measure.kind in ("length", "time", "fired"):  # `usual_length` tells of a constant length
        return None
    return _("Seen in every game: “{measure}” is {value}.", measure=measure.title, value=value)


def cause(problem: Problem) -> Translatable:
    if problem.error:
        return problem.error
    if problem.outcome == "endless":
        return _("The same position keeps coming back.")
    return _("It was stopped at a length of {most}.", most=Figure(limits.LENGTH))


def unended(rules: RuleSet, outcomes: Mapping[str, int], problems: Sequence[Problem]) -> list[Translatable]:
    """A remark for each way in which games failed to end, naming the first such game."""
    said: list[Translatable] = []
    recipe = quoted(title_of(rules))
    for problem in problems:
        counted = _count(recipe, problem.outcome, outcomes[problem.outcome], Figure(sum(outcomes.values())))
        blame = [problem.error.problem] if problem.error else []
        said.append(Paragraph([counted, _("The first is game {game}.", game=problem.game), *blame]))
    return said


def _count(recipe: Translatable, outcome: str, count: int, games: Figure) -> Translatable:
    values = {"recipe": recipe, "some": Figure(count), "games": games}
    return {
        "endless": ngettext(
            "With {recipe}, {some} game out of {games} never ends: the same position keeps coming back.",
            "With {recipe}, {some} games out of {games} never end: the same position keeps coming back.",
            count,
            **values,
        ),
        "unfinished": ngettext(
            "With {recipe}, {some} game out of {games} never ended, and had to be stopped.",
            "With {recipe}, {some} games out of {games} never ended, and had to be stopped.",
            count,
            **values,
        ),
        "stuck": ngettext(
            "With {recipe}, {some} game out of {games} got stuck.",
            "With {recipe}, {some} games out of {games} got stuck.",
            count,
            **values,
        ),
        "fault": ngettext(
            "With {recipe}, a rule failed in {some} game out of {games}.",
            "With {recipe}, a rule failed in {some} games out of {games}.",
            count,
            **values,
        ),
    }[outcome]


def never_fired(variant: Layer) -> Translatable:
    return _("“{rule}” never applied in these games.", rule=variant.title)


def only_words(variant: Layer) -> Translatable:
    return _("“{rule}” is only words: it is not simulated.", rule=variant.title)
