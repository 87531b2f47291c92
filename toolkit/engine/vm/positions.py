"""Spotting a position that repeats with no chance or choice between, by Brent's method."""

from toolkit.engine.vm.jit import Words, compiled, inlined
from toolkit.rules.machine import layout as at

# Most games meet chance or a choice sooner, and never pay for a snapshot.
_FIRST_SNAPSHOT = 16


@inlined
def repeats(s: Words, pc: int) -> bool:
    s[at.QUIET] += 1
    return s[at.QUIET] >= _FIRST_SNAPSHOT and _matches_snapshot(s, pc)


@inlined
def copy_words(s: Words, to: int, start: int, count: int) -> None:
    for index in range(count):
        s[to + index] = s[start + index]


@compiled
def _matches_snapshot(s: Words, pc: int) -> bool:
    s[at.PC] = pc
    renew = s[at.QUIET] & (s[at.QUIET] - 1) == 0
    snapshot = s[at.SNAPSHOT_AT]
    for start, count in (
        (at.ABOVE + at.ZONE_NODE, s[at.ZONE_COUNT]),
        (at.ABOVE, s[at.CARD_COUNT]),
        (s[at.POSITION_FROM], s[at.POSITION_TO] - s[at.POSITION_FROM]),
        (at.PC, 1),
        (at.STACK_TOP, 1),
    ):
        if renew:
            copy_words(s, snapshot, start, count)
        else:
            for index in range(count):
                if s[snapshot + index] != s[start + index]:
                    return False
        snapshot += count
    # A rule that has called itself also has a past on the stack, which is not compared.
    return not renew and s[at.STACK_TOP] == 0
