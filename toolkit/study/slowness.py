"""What to do and say when not one game finished in the time."""

from __future__ import annotations

from collections.abc import Collection
from typing import Protocol, Self, TypeVar, Unpack

from toolkit.core.errors import Place, RuleError
from toolkit.core.messages import _
from toolkit.study.playing import EffortOptions

FIRST_GAME_SECONDS = 10

_SIMPLIFY = _("Check that the game can end, and simplify any rule that repeats or counts a great deal.")


class _Study(Protocol):
    @property
    def games(self) -> int: ...
    def extended(self, games: int, **effort: Unpack[EffortOptions]) -> Self: ...


Study = TypeVar("Study", bound=_Study)


def with_a_game(study: Study, **effort: Unpack[EffortOptions]) -> Study:
    """A study whose time was too short for one game gets some more. It may still have none."""
    return study if study.games else study.extended(1, **EffortOptions(seconds=FIRST_GAME_SECONDS) | effort)


def too_slow(bots: Collection[str] = ()) -> RuleError:
    problem = _("The robots did not finish a single game in the time they had.")
    if "thinker" in bots:
        remedy = _("The thinking robot is slow when games are long. Choose another robot, or make the game shorter.")
    else:
        remedy = _SIMPLIFY
    return RuleError("too-slow", problem, remedy)


def too_slow_to_try(place: Place | None) -> RuleError:
    return RuleError("too-slow", _("The games take so long that the robots could not try them out."), _SIMPLIFY, place)
