"""What a new rule does: a game in which it acts, what goes wrong, and how its games compare with the plain ones."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from toolkit.compiler.ruleset import RuleSet, load_recipe
from toolkit.core.messages import Translatable, _, ngettext
from toolkit.engine.budget import budget
from toolkit.engine.table import Table, story_events_of
from toolkit.rules.library import SAVED
from toolkit.rules.names import GAME_OVER
from toolkit.rules.reading.document import FORMAT, read_text
from toolkit.study.comparison import Comparison, compare
from toolkit.study.divergence import Divergence, divergence, first_divergence
from toolkit.study.effects import Verdict
from toolkit.study.figures import Figure
from toolkit.study.simulation import Simulation, simulate
from toolkit.study.slowness import too_slow
from toolkit.userfiles import dump, id_for

GAMES = 4000
SECONDS = 1.5
OPENING = 60  # the length for which a game that never ends is shown
_EXAMPLE_SECONDS = 5
_EXAMPLES_READ = 6
_EXAMPLES_AMONG = 60
_OUTCOMES = {"higher": "longer", "lower": "shorter", "same": "same", "unclear": "unclear"}


@dataclass(frozen=True)
class Caution:
    code: str  # too-slow, never-fires, changes-nothing, endless, unfinished, stuck or fault
    text: Translatable
    game: int | None = None  # one that shows it


@dataclass(frozen=True)
class Row:
    """The mean of one measure without and with the rule. `before` is None if only the rule has the measure."""

    id: str
    title: Translatable
    before: float | None
    after: float
    verdict: Verdict | None


@dataclass(frozen=True)
class Feedback:
    comparison: Comparison
    example: tuple[Table, Table] | None  # one deal, without the rule and with it

    @property
    def simulation(self) -> Simulation:
        return self.comparison.others[0].simulation

    @property
    def outcome(self) -> str:
        """Whether the games are `longer`, `shorter`, the `same`, or it is `unclear`."""
        return _OUTCOMES[self.comparison.others[0].verdict("length")]

    @property
    def figures(self) -> list[Row]:
        """The table's rows. A measure is left out if too many games never ended for its mean to be fair."""
        contrast, estimates = self.comparison.others[0], self.simulation.estimates
        rows = []
        for name, measure in self.simulation.measures.items():
            effect = contrast.effects.get(name) if contrast.is_representative else None
            scores_moved = name == "total-score" and effect and effect.verdict != "same" and self.outcome == "same"
            minutes_differ = name == "minutes" and contrast.minutes_remark
            if effect and (measure.kind in ("length", "declared") or scores_moved or minutes_differ):
                rows.append(Row(name, measure.title, effect.before, effect.after, effect.verdict))
            elif measure.kind == "fired" and name in estimates:
                rows.append(Row("fired", _("Times the rule acted"), None, estimates[name].mean, None))
        return rows

    @property
    def warnings(self) -> list[Caution]:
        return list(_cautions(self))

    def table(self, game: int) -> Table:
        """That game with the rule. One that had to be stopped is given only as far as `OPENING`."""
        return _table(self.simulation, game)


def try_rule(
    plain: RuleSet,
    rules: RuleSet,
    *,
    games: int = GAMES,
    seconds: float | None = SECONDS,
    progress: Callable[[int, int], None] | None = None,
    stop: threading.Event | None = None,
) -> Feedback:
    comparison = compare(plain, rules, games=games, seconds=seconds, progress=progress, stop=stop)
    with budget(_EXAMPLE_SECONDS):
        return Feedback(comparison, _example(*comparison.simulations) if comparison.games else None)
    return Feedback(comparison, None)


def _example(plain: Simulation, changed: Simulation) -> tuple[Table, Table] | None:
    if scored := _scoring_example(plain, changed):
        return scored
    fired = [name for name, measure in changed.measures.items() if measure.kind == "fired"]
    both = plain.ended & changed.ended
    if not both.any():
        return _table(plain, 1), _table(changed, 1)
    acted = changed.values(fired[0], both) > 0 if fired else changed.record.differs_from(plain.record)[both]
    # Short games are quick to replay.
    lengths = (plain.values("length", both) + changed.values("length", both))[acted][:_EXAMPLES_AMONG]
    games: Sequence[int] = (np.flatnonzero(both)[acted] + 1)[np.argsort(lengths, kind="stable")].tolist()
    found = [each for game in games[:_EXAMPLES_READ] if (each := divergence(plain, changed, game))]
    if best := max(found, key=_is_obvious, default=None):
        return best.tables
    if not both.all():
        game = int(np.flatnonzero(~both)[0]) + 1
        return _table(plain, game), _table(changed, game)
    return best.tables if (best := first_divergence(plain, changed)) else None


def _scoring_example(plain: Simulation, changed: Simulation) -> tuple[Table, Table] | None:
    """For a rule that only changes scores. It uses random bots: sensible ones would adapt and hide it."""
    if not (changed.ended.all() and np.array_equal(plain.record["lengths"], changed.record["lengths"])):
        return None
    found = first_divergence(*(simulate(each.rules, _EXAMPLES_AMONG, bots="random") for each in (plain, changed)))
    return found.tables if found and found.only_scores else None


def _is_obvious(found: Divergence) -> bool:
    """Whether the two games diverge by a different kind of event, and not just by a different card."""
    following = [story_events_of(table)[at : at + 1] for table, at in zip(found.tables, found.moments, strict=True)]
    return len({(told.moment.kind, told.moment.name) for moments in following for told in moments}) > 1


def _table(simulation: Simulation, game: int) -> Table:
    rules = simulation.rules
    if simulation.ended[game - 1] or simulation.record["lengths"][game - 1] < OPENING * OPENING:
        return simulation.table(game)
    library = rules.composition.selection.library
    name = id_for("opening", [ref.removeprefix(SAVED) for ref in library.saved_refs()])
    limit = dump({"format": FORMAT, "variant": name, "hidden": True, "allow": {GAME_OVER: f"length >= {OPENING}"}})
    library = replace(library, drafts={**library.drafts, SAVED + name: read_text(limit, name)})
    opening = load_recipe(f"{rules.recipe}+{SAVED}{name}", rules.players, library)
    return Table(opening, simulation.seed, game=game, bots=simulation.bots)


def _cautions(feedback: Feedback) -> Iterator[Caution]:
    simulation, contrast = feedback.simulation, feedback.comparison.others[0]
    games = Figure(simulation.games)
    if not simulation.games:
        yield Caution("too-slow", too_slow())
    elif simulation.ended.all():
        if simulation.never_fired and contrast.relation == "identical":
            said = _("Your rule never acted in {games} games. Can it really happen?", games=games)
            yield Caution("never-fires", said)
        elif contrast.relation == "identical":
            said = _("Your rule changed nothing in {games} games: same length, same winner, same score.", games=games)
            yield Caution("changes-nothing", said)
    for problem in simulation.problems:
        count = simulation.outcomes[problem.outcome]
        if count > contrast.baseline.outcomes[problem.outcome]:
            yield Caution(problem.outcome, _outcome_warning(problem.outcome, count, games), problem.game)


def _outcome_warning(outcome: str, count: int, games: Figure) -> Translatable:
    values = {"some": Figure(count), "games": games}
    if outcome == "stuck":
        return ngettext(
            "With your rule, a player is stuck with nothing to do in {some} game out of {games}.",
            "With your rule, a player is stuck with nothing to do in {some} games out of {games}.",
            count,
            **values,
        )
    if outcome == "fault":
        return ngettext(
            "With your rule, {some} game out of {games} cannot go on.",
            "With your rule, {some} games out of {games} cannot go on.",
            count,
            **values,
        )
    if outcome == "endless":
        return ngettext(
            "With your rule, {some} game out of {games} goes round in circles for ever.",
            "With your rule, {some} games out of {games} go round in circles for ever.",
            count,
            **values,
        )
    return ngettext(
        "With your rule, {some} game out of {games} never seems to end: the robots had to give up.",
        "With your rule, {some} games out of {games} never seem to end: the robots had to give up.",
        count,
        **values,
    )
