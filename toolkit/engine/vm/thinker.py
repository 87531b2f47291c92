"""The searching bot. It tries each move in many imagined worlds, and plays on as the casual bot would.

All the moves meet the same worlds and the same luck, and the worse half is dropped after each round of tries.
"""

from typing import Any

from toolkit.engine.vm import arithmetic, chance, positions, sets, worlds
from toolkit.engine.vm.jit import Words, compiled, inlined, pointer
from toolkit.engine.vm.running import advance, seed_streams
from toolkit.rules import limits
from toolkit.rules.machine import layout as at

PLAY_OUTS = 1000
_LOOK_AHEAD = 150  # units of length; then the position is scored as it stands
_FUEL = 200_000
# Beside winning, a wide margin counts a little: it tells moves apart long before their wins do.
_MARGIN_WEIGHT = 0.25
# A move must do clearly better than the casual one to be preferred to it.
_HABIT = 0.01

_ALIVE = worlds.WORK_WORDS
WORK_WORDS = _ALIVE + limits.CHOICES
_WINS, _MARGINS, _WORTH = (row * limits.CHOICES for row in range(3))
TOTAL_WORDS = 3 * limits.CHOICES


@inlined
def _copy(to: Words, source: Words, start: int, end: int) -> None:
    for address in range(start, end):
        to[address] = source[address]


@compiled
def _copy_game(to: Words, source: Words) -> None:
    _copy(to, source, at.GAME_FROM, source[at.CONSTANTS_AT] if to[at.KNOWING] else source[at.KNOWLEDGE_AT])
    _copy(to, source, source[at.STACK_AT], source[at.STACK_AT] + source[at.STACK_TOP])


@compiled
def _prepare(s: Words, mind: Words) -> None:
    _copy(mind, s, 0, s[at.SNAPSHOT_AT])
    mind[at.KNOWING], mind[at.SCORING_PC] = s[at.PLAIN_KNOWING], s[at.PLAIN_SCORING_PC]
    mind[at.IMAGINING], mind[at.PAUSE_AFTER_CHOICE] = 1, 0
    mind[at.LENGTH_LIMIT] = min(limits.LENGTH, s[at.LENGTH] + _LOOK_AHEAD)
    for seat in range(s[at.SEAT_COUNT]):
        mind[at.BOTS + seat] = at.CASUAL


@compiled
def _ask_again(s: Words, trial: Words, first: int, count: int) -> None:
    """Put the decision to the trial, in the program without a story, with only some of its options."""
    trial[at.PC], trial[at.FUEL] = s[s[at.PLAIN_ASKS_AT] + s[at.SUBJECT]], _FUEL
    positions.forget(trial)
    trial[at.OPTION_COUNT] = count
    for word in range(at.OPTION_WORDS * count):
        trial[s[at.OPTIONS_AT] + word] = s[s[at.OPTIONS_AT] + at.OPTION_WORDS * first + word]


@compiled
def _judge(trial: Words, seat: int) -> tuple[float, float]:
    """The seat's share of the win, and its lead over the average, whichever way scores are better."""
    seats, winners = trial[at.SEAT_COUNT], sets.size(trial, at.WINNERS)
    mine = everyone = winning = 0.0
    for other in range(seats):
        numerator, denominator = arithmetic.parts(trial[at.SCORES + other])
        score = numerator / denominator
        everyone += score / seats
        winning += score / winners if sets.has(trial, at.WINNERS, other) else 0.0
        mine = score if other == seat else mine
    share = trial[at.TEAM_SIZE] / winners if sets.has(trial, at.WINNERS, seat) else 0.0
    return min(share, 1.0), 0.0 if winners == 0 else mine - everyone if winning >= everyone else everyone - mine


@compiled
def _keep_best(work: Words, totals: Words, alive: int, kept: int) -> None:
    for place in range(kept):
        best = place
        for other in range(place + 1, alive):
            if totals[_WORTH + work[_ALIVE + other]] > totals[_WORTH + work[_ALIVE + best]]:
                best = other
        work[_ALIVE + place], work[_ALIVE + best] = work[_ALIVE + best], work[_ALIVE + place]


@compiled
def think(plain_code: Words, s: Words, mind: Any) -> int:
    """The option to take. `mind` holds the arrays that it works in."""
    world, trial, work, totals = pointer(mind[0]), pointer(mind[1]), pointer(mind[2]), pointer(mind[3])
    seat, alive = s[at.CHOOSER], s[at.OPTION_COUNT]
    _prepare(s, world)
    _prepare(s, trial)
    _copy_game(trial, s)
    _ask_again(s, trial, 0, alive)
    trial[at.PAUSE_AFTER_CHOICE] = 1
    habit = trial[at.BEST_OPTION] if advance(plain_code, trial) == at.CHOSEN else at.NONE
    trial[at.PAUSE_AFTER_CHOICE] = 0

    for option in range(alive):
        work[_ALIVE + option], totals[_WINS + option], totals[_MARGINS + option] = option, 0.0, 0.0
    rounds = 1
    while 1 << rounds < alive:
        rounds += 1
    hidden, imagined, played, spread = worlds.survey(s, seat, work), 0, 0, 0.0
    while alive > 1:
        for _ in range(max(1, PLAY_OUTS // (rounds * alive))):
            _copy_game(world, s)
            worlds.imagine(s, seat, hidden, world, work)
            seed_streams(world, chance.derive(s[at.BOT_CHANCE + seat], chance.below(s, at.BOT_CHANCE + seat, 1 << 30)))
            for place in range(alive):
                option = work[_ALIVE + place]
                _copy_game(trial, world)
                _ask_again(s, trial, option, 1)
                if s[at.BLIND] and trial[s[at.OPTIONS_AT]] == 0:
                    worlds.relabel(trial, s[at.BLIND], s[at.OPTIONS_AT] + 1, work)
                advance(plain_code, trial)
                share, margin = _judge(trial, seat)
                totals[_WINS + option] += share
                totals[_MARGINS + option] += margin
                spread += abs(margin)
            imagined, played = imagined + 1, played + alive
        for place in range(alive):
            option = work[_ALIVE + place]
            margin = totals[_MARGINS + option] * played / spread if spread else 0.0
            totals[_WORTH + option] = (totals[_WINS + option] + _MARGIN_WEIGHT * margin) / imagined
            totals[_WORTH + option] += _HABIT if option == habit else 0.0
        _keep_best(work, totals, alive, (alive + 1) // 2)
        alive = (alive + 1) // 2
    return work[_ALIVE]  # type: ignore[no-any-return]
