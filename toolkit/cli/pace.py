"""`--pace`: seconds for each action, or the time that a real game took."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

import typer

from toolkit.cli.errors import UsageError
from toolkit.cli.terminal import QUIET, Terminal
from toolkit.core.messages import _

if TYPE_CHECKING:
    from toolkit.study.simulation import Simulation

_WRITTEN = re.compile(r"(\d{1,4}(?:[.,]\d{1,6})?)\s*(?:s|(min)\s*(?:/\s*([1-9]\d{0,5}))?)?", re.IGNORECASE)
_FASTEST, _SLOWEST = 0.1, 600
_HELP = _(
    "Seconds for each action; by default, 3. Or how long a real game of the first recipe took: 12min, or with its "
    "30 rounds, 12min/30."
)


@dataclass(frozen=True)
class GivenPace:
    number: float
    is_timed: bool = False  # then the number is the minutes of a game
    length: int | None = None


def _read(written: str) -> GivenPace:
    found = _WRITTEN.fullmatch(written.strip())
    if not found or not _FASTEST <= (number := float(found[1].replace(",", "."))) <= _SLOWEST:
        remedy = _("Give seconds from 0.1 to 600, or the time of a real game, such as 12min or 12min/30.")
        raise UsageError(_("`{name}` cannot be `{text}`.", name="--pace", text=written[:40]), remedy)
    return GivenPace(number, bool(found[2]), int(found[3]) if found[3] else None)


Pace = Annotated[GivenPace | None, typer.Option("--pace", metavar="SECONDS", parser=_read, help=str(_HELP))]


def seconds_of(given: GivenPace | None, simulation: Simulation) -> float:
    from toolkit.study.timing import timed_pace

    if given is None:
        return float(simulation.pace)
    return timed_pace(simulation, given.number, given.length) if given.is_timed else given.number


def print_assumption(terminal: Terminal, simulation: Simulation) -> None:
    from toolkit.study.figures import Figure
    from toolkit.study.pace import ASSUMPTION

    pace = _("Each takes {pace} s here; `--pace` changes that.", pace=Figure(float(simulation.pace), 2))
    terminal.say()
    terminal.say(terminal.joined(ASSUMPTION, pace, between=" ").plain, QUIET)
