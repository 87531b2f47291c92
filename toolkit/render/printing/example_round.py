"""A few moves of a real game, as a strip of pictures."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

from toolkit.compiler.ruleset import RuleSet
from toolkit.core.messages import _
from toolkit.engine.bots import DEFAULT_BOT
from toolkit.engine.budget import budget
from toolkit.engine.table import Table
from toolkit.render.printing.printed_deck import PrintedDeck
from toolkit.render.printing.printout import Part, Truncated
from toolkit.render.story import Line, story
from toolkit.rules.names import ROUND_WON, VALUE

_MIN_PANELS, _MAX_PANELS = 3, 6
_CARDS_IN_A_PANEL = 4
_CAPTION_LENGTH = 160
_LINES_READ = 400
_SECONDS = 4


def first_game(rules: RuleSet) -> Table | None:
    """Game 1, played by robots. None if it is too slow: a download in progress cannot be cancelled."""
    with budget(_SECONDS):
        return Table(rules, bots=DEFAULT_BOT)
    return None


def pictured_round(rules: RuleSet, printed: PrintedDeck) -> Part | None:
    """A strip from the robots' first game, or None if no short excerpt shows any cards."""
    lines = story(table)[:_LINES_READ] if (table := first_game(rules)) else []
    stretches = _excerpts([line for line in lines if line.length and not line.is_ending])
    blanks = {card.id for card in rules.deck.cards if card.attributes.get(VALUE) == 0}
    pictured = (stretch for stretch in stretches if any(map(_shown, stretch)))
    best = max(pictured, key=lambda stretch: _excerpt_score(stretch, blanks), default=None)
    if best is None:
        return None
    panels = [
        {"text": Truncated(printed.say(line.text), _CAPTION_LENGTH), "cards": printed.pictures(_shown(line))}
        for line in best
    ]
    return {"title": _("From a real game"), "panels": panels}


def _excerpts(lines: Sequence[Line]) -> Iterator[list[Line]]:
    """Runs of whole turns or rounds, each just long enough to fill a strip."""
    units = [list(unit) for _length, unit in groupby(lines, lambda line: line.length)]
    for end, unit in enumerate(units):
        stretch, start = unit, end
        while start and (len(stretch) < _MIN_PANELS or len(_seats_laying(stretch)) < 2):
            start -= 1
            stretch = units[start] + stretch
        if len(stretch) <= _MAX_PANELS:
            yield stretch


def _seats_laying(stretch: Sequence[Line]) -> set[int | None]:
    return {line.seat for line in stretch if line.cards and line.event != ROUND_WON}


def _shown(line: Line) -> tuple[str, ...]:
    return line.cards if len(line.cards) <= _CARDS_IN_A_PANEL else ()


def _excerpt_score(stretch: Sequence[Line], blanks: set[str]) -> tuple[int, ...]:
    """A sort key. It prefers a full strip that ends in a won round, with every player and no empty picture."""
    won = any(line.event == ROUND_WON for line in stretch[-_MIN_PANELS:]) and stretch[0].event != ROUND_WON
    filled = not any(card in blanks for line in stretch for card in line.cards)
    return len(stretch) >= _MIN_PANELS, won, len(_seats_laying(stretch)), all(map(_shown, stretch)), filled
