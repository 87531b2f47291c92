"""Warnings for whoever designs a lesson. None of them makes it unusable."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from toolkit.core.errors import RuleError
from toolkit.core.messages import Listed, Translatable, _
from toolkit.lessons.in_class.planning import fits, pace_of
from toolkit.lessons.model import Lesson, Step
from toolkit.lessons.recipes import compose, library_for
from toolkit.rules.composition import Composition
from toolkit.rules.library import Library
from toolkit.rules.recipe import write_recipe
from toolkit.words.titles import Part, parts_of


@dataclass(frozen=True)
class Advice:
    code: str  # two-changes, too-long or minutes
    text: Translatable
    step: int | None = None  # its index


def advice(lesson: Lesson, pace: float | None = None, library: Library | None = None) -> list[Advice]:
    """Steps with faulty recipes are skipped: `check_lesson` reports those."""
    library = library_for(lesson, library)
    found: list[Advice] = []
    met: list[Composition] = []
    for index, step in enumerate(lesson.steps):
        with suppress(RuleError):
            recipes = [compose(recipe, library) for recipe in step.recipes]
            found += [Advice("two-changes", text, index) for text in _two_changes(step, recipes, met)]
            met += recipes
            timed = fits(step, pace or pace_of(lesson), library) if step.activity == "play" else []
            found += [Advice("too-long", fit.warning, index) for fit in timed if fit.warning]
    if (total := sum(step.minutes for step in lesson.steps)) > lesson.minutes:
        text = _("The steps take {total} min, but the lesson lasts {minutes} min.", total=total, minutes=lesson.minutes)
        found.append(Advice("minutes", text))
    return found


def _two_changes(step: Step, recipes: Sequence[Composition], met: Sequence[Composition]) -> Iterator[Translatable]:
    """Compare each recipe with the closest earlier one in its step; the first, with those of earlier steps."""
    if step.pattern == "fusion":
        return
    for index, recipe in enumerate(recipes):
        before = recipes[:index] or met
        # Meeting one thing in another game is what generalisation is for.
        if not index or step.pattern == "generalisation":
            before = [other for other in before if other.game.ref == recipe.game.ref]
        nearest = min((changes(other, recipe) for other in before), key=len, default=[])
        if len(nearest) > 1:
            yield _(
                "This step changes several things at once: {changes}. Change one at a time, or make it a fusion step.",
                changes=Listed([_("“{rule}”", rule=change) for change in nearest]),
            )


def changes(before: Composition, after: Composition) -> list[Translatable]:
    """What differs between two recipes. Swapping a variant for one that cannot go with it is one change."""
    old, new = parts_of(before), parts_of(after)
    added = [part for ref, part in new.items() if part != old.get(ref) and not _is_unchanged_setting(part, before)]
    dropped = [part for ref, part in old.items() if ref not in new and not _is_unchanged_setting(part, after)]
    if before.game.ref != after.game.ref:
        return [after.game.title, *added, *dropped]
    for one, other in itertools.product(list(dropped), added):
        if one in dropped and _conflict(after, one, other):
            dropped.remove(one)
    return [*added, *dropped]


def _is_unchanged_setting(part: Part, other: Composition) -> bool:
    """Whether it is a setting that has that same value in the other recipe, without being named there."""
    known = other.selection.settings.get(part.ref)
    return known is not None and getattr(other.names(other.game)[known.name], "value", None) == part.value


def _conflict(recipe: Composition, one: Part, other: Part) -> bool:
    try:
        compose(write_recipe(recipe.game.ref, {one.ref: None, other.ref: None}), recipe.selection.library)
    except RuleError as error:
        return error.code == "conflict"
    return False
