"""One setting over a range of values, on the same deals."""

from __future__ import annotations

import itertools
import math
import threading
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from toolkit.engine.bots import DEFAULT_BOT
from toolkit.rules import limits
from toolkit.rules.definitions import definitions_in
from toolkit.rules.errors import RuleError
from toolkit.rules.i18n import DEFAULT_LANGUAGE, Translatable, _
from toolkit.rules.library import Library
from toolkit.rules.machine.numbers import Number, exact, fits
from toolkit.rules.model import Setting
from toolkit.rules.reading.scalars import parse_number
from toolkit.rules.recipe import write_recipe
from toolkit.rules.ruleset import load_recipe
from toolkit.rules.selection import select
from toolkit.study.effects import Verdict, effect_of
from toolkit.study.figures import Length, told_apart, unit_of
from toolkit.study.intervals import SHARED_RISK, Estimate
from toolkit.study.playing import Effort, Progress, check_games, play
from toolkit.study.simulation import DEFAULT_GAMES, Bots, Simulation, unplayed

MOST_VALUES = 50
_VALUES_BY_DEFAULT = 12


@dataclass(frozen=True)
class Point:
    value: Number
    simulation: Simulation


@dataclass(frozen=True)
class Refusal:
    value: Number
    error: RuleError


@dataclass(frozen=True, eq=False)
class Sweep:
    recipe: str  # without the setting
    setting: str
    title: Translatable
    points: tuple[Point, ...]  # at least one, the lowest value first
    refused: tuple[Refusal, ...]

    @property
    def games(self) -> int:
        return self.points[0].simulation.games

    @property
    def wanted(self) -> int:
        return self.points[0].simulation.wanted

    def curve(self, measure: str = "length") -> list[tuple[Number, Estimate]]:
        """A value under which no game ended has no point."""
        return [(p.value, p.simulation.estimates[measure]) for p in self.points if measure in p.simulation.estimates]

    def at_pace(self, pace: float) -> Sweep:
        return replace(self, points=tuple(Point(p.value, p.simulation.at_pace(pace)) for p in self.points))

    def extended(
        self,
        games: int | None = None,
        *,
        workers: int | None = None,
        seconds: float | None = None,
        progress: Progress | None = None,
        stop: threading.Event | None = None,
    ) -> Sweep:
        games = check_games(self.wanted if games is None else games, len(self.points))
        lineups = [point.simulation.lineup for point in self.points]
        played = zip(
            self.points, play(lineups, games, Effort(workers, seconds, progress, stop), self.games), strict=True
        )
        return replace(self, points=tuple(Point(p.value, p.simulation.followed_by(*more, games)) for p, more in played))

    @property
    def summary(self) -> Translatable:
        """How the length of a game follows the setting."""
        points = [point for point in self.points if point.simulation.ended.any()]
        if len(points) < 2:
            return (points or self.points)[0].simulation.summary
        by_length = sorted(points, key=lambda point: point.simulation.estimates["length"].mean)
        # The extremes are picked after looking, so the risk is shared between all pairs.
        risk = SHARED_RISK / math.comb(len(points), 2)
        steps = {_verdict(one, other, risk) for one, other in itertools.pairwise(points)}
        overall, widest = _verdict(points[0], points[-1], risk), _verdict(by_length[0], by_length[-1], risk)
        if overall == "lower" and "higher" not in steps:
            return _(
                "As “{setting}” goes up, games get shorter: on average {one} at {first}, and {other} at {second}.",
                **self._ends(points[0], points[-1]),
            )
        if overall == "higher" and "lower" not in steps:
            return _(
                "As “{setting}” goes up, games get longer: on average {one} at {first}, and {other} at {second}.",
                **self._ends(points[0], points[-1]),
            )
        if widest == "higher":
            return _(
                "Games are shortest with “{setting}” at {first}, {one} on average, and longest at {second}, {other}.",
                **self._ends(by_length[0], by_length[-1]),
            )
        if widest == "same":
            return _("Games last about as long whatever “{setting}” is.", setting=self.title)
        return _("No change stands out from luck yet: more games are needed.")

    def _ends(self, first: Point, second: Point) -> dict[str, object]:
        means = told_apart(first.simulation.estimates["length"].mean, second.simulation.estimates["length"].mean)
        one, other = (Length(mean, unit_of(first.simulation.rules)) for mean in means)
        return {"setting": self.title, "first": first.value, "second": second.value, "one": one, "other": other}

    @property
    def warnings(self) -> list[Translatable]:
        said: list[Translatable] = [
            _("{part} is left out. {why}", part=f"{self.setting}={refusal.value}", why=refusal.error)
            for refusal in self.refused
        ]
        for point in self.points:
            part = f"{self.setting}={point.value}"
            said += point.simulation.unended
            said += [
                _("With {part}, “{rule}” never applied.", part=part, rule=variant.title)
                for variant in point.simulation.never_fired
            ]
        if len({tuple(card.id for card in point.simulation.rules.deck.cards) for point in self.points}) > 1:
            said.append(_("The decks differ, so the deals differ too."))
        return said

    def to_dict(self, lang: str = DEFAULT_LANGUAGE) -> dict[str, Any]:
        def plain(value: Number) -> int | str:
            return value if isinstance(value, int) else str(value)

        return {
            "recipe": self.recipe,
            "setting": self.setting,
            "points": [{"value": plain(point.value), **point.simulation.to_dict(lang)} for point in self.points],
            "refused": [{"value": plain(each.value), "problem": each.error.render(lang)} for each in self.refused],
            "summary": self.summary.render(lang),
        }


def _verdict(one: Point, other: Point, risk: float) -> Verdict:
    before, after = one.simulation, other.simulation
    both = before.ended & after.ended
    if not both.any():
        return "unclear"
    return effect_of(
        before.measures["length"], before.values("length", both), after.values("length", both), risk
    ).verdict


def sweep(
    recipe: str,
    span: str,
    *,
    players: int | None = None,
    library: Library | None = None,
    games: int = DEFAULT_GAMES,
    seed: int = 1,
    bots: Bots = DEFAULT_BOT,
    workers: int | None = None,
    seconds: float | None = None,
    progress: Progress | None = None,
    stop: threading.Event | None = None,
) -> Sweep:
    """`span` is `name=0..8`, `name=0..8..2` with a step, `name=1,2,5`, or `name` for its whole range.

    The name is that of a setting, or of a variant with a number. Values that the rules refuse are reported.
    """
    library = library or Library()
    selection = select(recipe, library)
    written_name, equals, written_values = span.partition("=")
    name, setting, title = _setting(selection.game.ref, written_name, library)
    parts = {part: value for part, value in selection.values.items() if part != name}
    points, refused = [], []
    for value in _read_values(name, written_values, setting.step) if equals else _whole_range(setting):
        try:
            rules = load_recipe(write_recipe(selection.game.ref, {**parts, name: value}), players, library)
        except RuleError as error:
            refused.append(Refusal(value, error))
        else:
            points.append(Point(value, unplayed(rules, seed, bots)))
    if not points:
        raise refused[0].error
    ready = Sweep(write_recipe(selection.game.ref, parts), name, title, tuple(points), tuple(refused))
    return ready.extended(check_games(games), workers=workers, seconds=seconds, progress=progress, stop=stop)


def _setting(game: str, written: str, library: Library) -> tuple[str, Setting, Translatable]:
    selection = select(f"{write_recipe(game, {})}+{written}", library)
    if len(selection.values) == 1:
        (name,) = selection.values
        variant = selection.variants.get(name)
        own = [found for found in definitions_in(variant) if found.name == "value"] if variant else []
        setting = own[0] if own else selection.settings.get(name)
        if isinstance(setting, Setting) and setting.low is not None:
            return name, setting, variant.title if variant else setting.title
    problem = _("`{name}` has no number to vary.", name=written.strip())
    raise RuleError("not-a-number", problem, _("Choose a setting or a variant that takes a number."))


def _whole_range(setting: Setting) -> list[Number]:
    low, high = setting.low or 0, setting.high or 0
    steps = (high - low) // setting.step
    stride = max(1, math.ceil(steps / _VALUES_BY_DEFAULT))
    return [exact(low + index * setting.step) for index in range(0, steps + 1, stride)]


def _read_values(name: str, written: str, step: Number) -> list[Number]:
    written = written.replace("…", "..").replace("...", "..")
    is_range = ".." in written
    read = [parse_number(text.strip()) for text in written[: limits.RECIPE_CHARACTERS].split(".." if is_range else ",")]
    numbers = [exact(number) for number in read if number is not None and fits(number)]
    if len(numbers) < len(read) or (is_range and (len(numbers) > 3 or min(numbers[2:], default=1) <= 0)):
        remedy = _("Write `{name}=0..8`, `{name}=0..8..2` for every second value, or `{name}=1,2,5`.", name=name)
        raise RuleError("bad-range", _("`{text}` is not a range of numbers.", text=written[:40]), remedy)
    if is_range:
        (low, high), step = sorted(numbers[:2]), numbers[2] if numbers[2:] else step
        count = min(math.floor(Fraction(high - low) / step), MOST_VALUES) + 1
        numbers = [exact(low + index * step) for index in range(count)]
    if len(set(numbers)) > MOST_VALUES:
        remedy = _("Keep to {most} values: narrow the range, or give a step as in `0..100..10`.", most=MOST_VALUES)
        raise RuleError("long-range", _("`{text}` has too many values.", text=written[:40]), remedy)
    return sorted(set(numbers))
