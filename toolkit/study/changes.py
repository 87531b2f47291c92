"""What changed from one recipe to another, in sentences, the biggest change first."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from toolkit.rules.i18n import Translatable, _
from toolkit.rules.words.grammar import Capitalised
from toolkit.study.effects import Effect
from toolkit.study.figures import Figure, Length, told_apart, unit_of
from toolkit.study.simulation import Simulation

_MOST_SENTENCES = 3
# What a class notices comes first. The kinds that are left out only repeat the others.
_WEIGHTS = {"length": 2.0, "wins": 2.0, "ties": 1.0, "points": 1.0, "choices": 1.0, "declared": 1.0}
_WORTH_ADDING = 0.02


def size_of(effect: Effect) -> float:
    """The relative change, scaled down when it is small beside the changes from one game to the next."""
    change = abs(effect.difference)
    relative = 2 * change if effect.measure.is_share else change / max(abs(effect.before), abs(effect.after), change)
    return relative * (min(1.0, change / effect.spread) if effect.spread else 1.0)


def changes(effects: Mapping[str, Effect], before: Simulation, after: Simulation) -> list[Translatable]:
    changed = [effect for effect in effects.values() if effect.verdict in ("higher", "lower")]
    if not changed:
        return [_no_change(effects)]
    said = [_change(effect, before, after) for effect in _worth_telling(changed)]
    if effects["length"].verdict != "same" or not effects["length"].spread:
        return said
    slight = all(abs(effect.difference) <= effect.margin for effect in changed)
    return [_("Games last about as long."), *said] if slight else [*said, _("Games last about as long.")]


def _worth_telling(changed: list[Effect]) -> list[Effect]:
    def weight(effect: Effect) -> tuple[float, float]:
        return round(_WEIGHTS.get(effect.measure.kind, 0.0) * size_of(effect), 9), size_of(effect)

    first, *rest = sorted(changed, key=weight, reverse=True)
    told = {first.measure.kind: first}
    for effect in rest:
        if effect.measure.kind == "length" or (len(told) < _MOST_SENTENCES and weight(effect)[0] >= _WORTH_ADDING):
            told.setdefault(effect.measure.kind, effect)
    return list(told.values())


def _no_change(effects: Mapping[str, Effect]) -> Translatable:
    if not effects:
        return _("No game ended under both sets of rules, so there is nothing to compare.")
    if all(effect.verdict == "same" for effect in effects.values()):
        return _("Nothing that was measured changes enough to matter.")
    if all(effect.verdict == "same" for effect in effects.values() if effect.measure.kind in ("length", "wins")):
        return _("Games last about as long, and each player wins about as often.")
    return _("No change stands out from luck yet: more games are needed.")


def _change(effect: Effect, before: Simulation, after: Simulation) -> Translatable:
    measure, rises = effect.measure, effect.verdict == "higher"
    if measure.kind == "length":
        return _length(effect, before, after)
    if measure.is_share:
        old, new = told_apart(100 * effect.before, 100 * effect.after, 0)
        values = {"seat": measure.seat, "old": old, "new": new}
        if measure.kind == "ties" and rises:
            return _("Ties are more common: {new} in 100 games instead of {old}.", **values)
        if measure.kind == "ties":
            return _("Ties are rarer: {new} in 100 games instead of {old}.", **values)
        if rises:
            return _("Seat {seat} wins more often: {new} in 100 games instead of {old}.", **values)
        return _("Seat {seat} wins less often: {new} in 100 games instead of {old}.", **values)
    # A title may be singular or plural, so no verb follows it.
    title = Capitalised(measure.title)
    if measure.id in before.invariants and measure.id in after.invariants:
        exactly = {"old": before.invariants[measure.id], "new": after.invariants[measure.id]}
        if measure.id == "total-score":
            return _("In every game played, the scores add up to {new} instead of {old}.", **exactly)
        return _("{measure}: {new} in every game played, instead of {old}.", measure=title, **exactly)
    old, new = told_apart(effect.before, effect.after)
    if rises:
        return _("{measure}: {new} on average, up from {old}.", measure=title, old=old, new=new)
    return _("{measure}: {new} on average, down from {old}.", measure=title, old=old, new=new)


def _length(effect: Effect, before: Simulation, after: Simulation) -> Translatable:
    both = before.ended & after.ended
    old, new = (Figure(float(np.median(side.values("length", both))), 0) for side in (before, after))
    # The usual length may stay put while the mean moves.
    usual = (new.rounded - old.rounded) * effect.difference > 0
    if not usual:
        old, new = told_apart(effect.before, effect.after)
    units = unit_of(before.rules), unit_of(after.rules)
    values = {"new": Length(new, units[1]), "old": old if units[0] == units[1] else Length(old, units[0])}
    if not usual and effect.verdict == "higher":
        return _("Games get longer: {new} on average instead of {old}.", **values)
    if not usual:
        return _("Games get shorter: {new} on average instead of {old}.", **values)
    ratio = max(new.value, old.value) / max(min(new.value, old.value), 1)
    times = round(ratio) if abs(ratio / max(round(ratio), 1) - 1) <= 0.12 and units[0] == units[1] else 1
    if effect.verdict == "higher":
        if times == 2:
            return _("Games get longer, about twice as long: usually {new} instead of {old}.", **values)
        if times > 2:
            return _("Games get longer, about {n} times as long: usually {new} instead of {old}.", n=times, **values)
        return _("Games get longer: usually {new} instead of {old}.", **values)
    if times == 2:
        return _("Games get shorter, about half as long: usually {new} instead of {old}.", **values)
    return _("Games get shorter: usually {new} instead of {old}.", **values)
