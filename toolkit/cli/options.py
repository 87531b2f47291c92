"""The arguments and options that several commands share."""

from __future__ import annotations

import re
from typing import Annotated, Any

import typer

from toolkit.cli.errors import UsageError
from toolkit.core.messages import Message, _
from toolkit.rules.names import CASUAL

BOT = CASUAL
GAMES = 10_000
SEED = 1
_LARGEST = 2**62
_MAX_WORKERS = 256
_WHOLE_NUMBER = re.compile(r"[+-]?(\d{1,30}|\d{1,3}([\s_,.'’]\d{3}){1,9})")


def whole_number(
    flag: str, help_text: Message, low: int | None = None, high: int = _LARGEST, metavar: str = "N"
) -> Any:
    """An integer option that accepts any thousands separator."""
    lowest = -high if low is None else low

    def read(written: str | int) -> int:
        text = str(written).strip()
        number = int(re.sub(r"[^\d-]", "", text)) if _WHOLE_NUMBER.fullmatch(text) else None
        if number is not None and lowest <= number <= high:
            return number
        remedy = _("Give a whole number from {low} to {high}.", low=lowest, high=high)
        if high == _LARGEST and (number is None or abs(number) <= high):
            remedy = _("Give a whole number.") if low is None else _("Give a whole number, {low} or more.", low=low)
        raise UsageError(_("`{name}` cannot be `{text}`.", name=flag, text=text[:40]), remedy)

    return typer.Option(flag, metavar=metavar, parser=read, help=str(help_text))


Recipe = Annotated[list[str], typer.Argument(metavar="RECIPE")]
Players = Annotated[int | None, whole_number("--players", _("How many play; by default, the game’s usual number."), 0)]
Games = Annotated[int, whole_number("--games", _("How many games to play; by default, 10,000."), 1)]
Seed = Annotated[int, whole_number("--seed", _("The same seed gives the same deals; by default, 1."))]
Workers = Annotated[
    int | None,
    whole_number("--workers", _("How many processor cores to use. The results stay the same."), 1, _MAX_WORKERS),
]
_BOTS = _("The robots: casual (the default), random, thinker or a strategy. One for all the seats, or one each.")
Bots = Annotated[str, typer.Option("--bots", metavar="NAME[,NAME...]", help=str(_BOTS))]
_MEASURE = _("What to show, such as ties, wins-1 or minutes; by default, length.")
Measure = Annotated[str, typer.Option("--measure", metavar="NAME", help=str(_MEASURE))]
