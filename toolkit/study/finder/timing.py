"""Makes a game fit the time: by one of its own settings if that works, else by stopping it early."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace

from toolkit.study.finder.candidates import Candidate
from toolkit.study.finder.decks import Cards
from toolkit.study.finder.games import Option
from toolkit.study.finder.trials import Trial

Try = Callable[[Candidate], Trial | None]

SURELY_FITS = 0.87  # of the games, so that 8 in 10 still fit on any other deals

_LIMITS = (3, 4, 5, 6, 8, 9, 10, 12, 15, 16, 18, 20, 24, 25, 30, 36, 40, 48, 50, 60, 80, 100, 120, 150, 200, 300, 400)
_EASILY_COUNTED = 30  # rounds
_AIM = 0.92  # of the minutes
_TOO_SHORT, _FAR_TOO_LONG = 0.4, 6
_SIZING = frozenset({"counting"})


def fitted(trial: Trial, attempt: Try) -> Iterator[Trial]:
    """Versions of a trial that fit the time in a first few games."""
    candidate, minutes = trial.candidate, trial.question.minutes

    def with_cards(cards: Cards | None) -> Trial | None:
        return attempt(replace(candidate, cards=cards)) if cards else None

    if fits(trial):
        yield trial
        if trial.duration() < _TOO_SHORT * minutes:
            for longer in filter(None, (_resized(trial, attempt), with_cards(candidate.cards.enlarged()))):
                yield from filter(None, [longer if fits(longer) else stopped_early(longer, attempt)])
        return
    shorter = _resized(trial, attempt) if trial.duration(0.9) < _FAR_TOO_LONG * minutes else None
    if shorter is None and trial.duration(0.9) < 2 * minutes and not candidate.game.uses_colours:
        shorter = with_cards(candidate.cards.halved())
    yield from filter(None, [shorter if shorter and fits(shorter) else stopped_early(trial, attempt)])


def fits(trial: Trial) -> bool:
    return trial.fits >= SURELY_FITS


def stopped_early(trial: Trial, attempt: Try) -> Trial | None:
    """With the highest round limit that fits, or with a lower one if it already has one."""
    candidate, minutes = trial.candidate, trial.question.minutes
    limit = next((option for option in candidate.game.options if option.is_limit), None)
    if limit is None:
        return None
    given = dict(candidate.timing).get(limit.ref)
    most = given - 1 if given else _AIM * minutes / (trial.minutes_per_unit or minutes / 20)
    most = min(most, max(_EASILY_COUNTED, 0.65 * most))
    for _each in range(3):
        # Where players take turns, each gets as many.
        allowed = [value for value in _LIMITS if value <= most and (value > 12 or value % candidate.players == 0)]
        allowed = [value for value in allowed if value % candidate.players == 0 or value % 10 == 0] or allowed
        if not allowed or (stopped := attempt(candidate.with_part(limit.ref, allowed[-1]))) is None:
            return None
        if fits(stopped):
            return stopped
        most = min(allowed[-1] - 1, allowed[-1] * minutes / stopped.duration(0.9))
    return None


def _resized(trial: Trial, attempt: Try) -> Trial | None:
    """With more or fewer rounds, pairs or whatever the game counts."""
    candidate, minutes = trial.candidate, trial.question.minutes
    for option in _sizing_settings(candidate)[:1]:
        assert option.setting is not None
        value, current = option.setting.default, trial
        assert isinstance(value, int)
        for power in (0.5, 1):
            ratio = _AIM * minutes / max(current.duration(0.9), 0.1)
            low, high = option.setting.low or 0, option.setting.high or value
            wanted = int(min(high, 2 * value, value * ratio ** (power if ratio < 1 else 0.5)))
            if wanted == value or wanted < max(low, 4):
                break
            if (resized := attempt(candidate.with_part(option.ref, wanted))) is None:
                break
            if fits(resized):
                return resized
            value, current = wanted, resized
    return None


def _sizing_settings(candidate: Candidate) -> list[Option]:
    """Those that train nothing but counting, and are large enough to scale: the others change the game itself."""
    settings = (option for option in candidate.game.options if option.setting and option != candidate.variant)
    return [
        option
        for option in settings
        if option.setting and option.skills <= _SIZING and not option.setting.choices
        if isinstance(option.setting.default, int) and option.setting.default >= 8
    ]
