"""Starting games and playing them out: what Python calls."""

from typing import Any

from toolkit.engine.vm import chance, sets, zones
from toolkit.engine.vm.jit import Words, compiled, entry_point, pointer
from toolkit.engine.vm.machine import run
from toolkit.rules import limits
from toolkit.rules.machine import layout as at

# The columns of a finished game's row. The scores follow, then the measures.
STATUS, WINNERS, LENGTH, STOPPED_AT, FAULT_KIND, CARDS_HANDLED, DECISIONS, OPTIONS_SEEN, FIRST_SCORE = range(9)


@compiled
def seed_streams(s: Words, key: int) -> None:
    s[at.GAME_KEY] = key
    s[at.CHANCE] = chance.derive(key, chance.OTHER_STREAM)
    for seat in range(s[at.SEAT_COUNT]):
        s[at.BOT_CHANCE + seat] = chance.derive(key, chance.BOT_STREAM + seat)


@compiled
def _start(s: Words, image: Words, seed: int, game: int) -> None:
    for address in range(at.GAME_FROM, at.GAME_TO):
        s[address] = 0
    for address in range(at.LENGTH, s[at.MEASURES_TO]):
        s[address] = image[address]
    s[at.FUEL] = limits.STEPS_AT_START
    seed_streams(s, chance.derive(seed, game))
    zones.new_deal(s)


@compiled
def _advance(code: Words, s: Words) -> int:
    """Run to the next pause or to the end. A game that is cut short is scored as it stands, with no winner."""
    status = run(code, s)
    if at.ENDED < status <= at.FAULT:
        stopped_at, fault = s[at.STOPPED_AT], s[at.FAULT_KIND]
        s[at.PC], s[at.FUEL] = s[at.SCORING_PC], limits.STEPS_AT_START
        while run(code, s) == at.TELLING:
            pass
        s[at.STOPPED_AT], s[at.FAULT_KIND] = stopped_at, fault
        sets.put(s, at.WINNERS, 0, 0)
    return status


@compiled
def _record(s: Words, status: int, rows: Words, row: int) -> None:
    rows[row + STATUS], rows[row + WINNERS], rows[row + LENGTH] = status, s[at.WINNERS], s[at.LENGTH]
    rows[row + STOPPED_AT], rows[row + FAULT_KIND] = s[at.STOPPED_AT], s[at.FAULT_KIND]
    rows[row + CARDS_HANDLED] = s[at.CARDS_HANDLED]
    rows[row + DECISIONS], rows[row + OPTIONS_SEEN] = s[at.DECISIONS], s[at.OPTIONS_SEEN]
    for seat in range(s[at.SEAT_COUNT]):
        rows[row + FIRST_SCORE + seat] = s[at.SCORES + seat]
    for index in range(s[at.MEASURES_TO] - s[at.POSITION_TO]):
        rows[row + FIRST_SCORE + s[at.SEAT_COUNT] + index] = s[s[at.POSITION_TO] + index]


@entry_point
def play(code: Any, image: Any, state: Any, seed: int, first_game: int, rows: Any, width: int) -> None:
    """Fill each row with one game, numbered from `first_game`; with 0 there, go on with the game in `state`.

    It is the only entry point, because each would hold its own copy of the machine and take as long to compile.
    """
    instructions, s = pointer(code), pointer(state)
    for index in range(len(rows) // width):
        if first_game:
            _start(s, pointer(image), seed, first_game + index)
        _record(s, _advance(instructions, s), pointer(rows), index * width)
