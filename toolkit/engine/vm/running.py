"""Running one game: its streams of chance, and what happens when it is cut short."""

from toolkit.engine.vm import chance, sets
from toolkit.engine.vm.jit import Words, compiled
from toolkit.engine.vm.machine import run
from toolkit.rules import limits
from toolkit.rules.machine import layout as at


@compiled
def seed_streams(s: Words, key: int) -> None:
    s[at.GAME_KEY] = key
    s[at.CHANCE] = chance.derive(key, chance.OTHER_STREAM)
    for seat in range(s[at.SEAT_COUNT]):
        s[at.BOT_CHANCE + seat] = chance.derive(key, chance.BOT_STREAM + seat)


@compiled
def advance(code: Words, s: Words) -> int:
    """Run to the next pause or to the end. A game that is cut short is scored as it stands.

    It then has no winner, unless it is only imagined.
    """
    cut_short, stopped_at, fault = at.ENDED, 0, at.NO_FAULT
    while True:
        status = run(code, s)
        if status == at.FAULT and s[at.ON_FAULT]:
            s[at.PC], s[at.ON_FAULT] = s[at.ON_FAULT], 0
        elif cut_short == at.ENDED and at.ENDED < status <= at.FAULT:
            cut_short, stopped_at, fault = status, s[at.STOPPED_AT], s[at.FAULT_KIND]
            s[at.PC], s[at.FUEL], s[at.ON_FAULT] = s[at.SCORING_PC], limits.STEPS_AT_START, 0
        elif cut_short == at.ENDED:
            return status
        elif status != at.TELLING:
            s[at.STOPPED_AT], s[at.FAULT_KIND] = stopped_at, fault
            if not s[at.IMAGINING]:
                sets.put(s, at.WINNERS, 0, 0)
            return cut_short
