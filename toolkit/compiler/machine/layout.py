"""Where things are in a game's state, which is one flat array of 64-bit integers.

    header | cards | length | registers | measures | knowledge | constants | snapshots | stack | options | facts

The header and the cards are at the fixed addresses below; the header holds the addresses of the rest.
A set of cards, seats or words is two consecutive words of bits. Seats count from 0.
"""

from toolkit.core import limits

NONE = -1  # no card, no player, no word
STOCK = 0  # the zone in which every card starts

# Why the machine stopped. The last four are pauses.
ENDED, ENDLESS, UNFINISHED, STUCK, FAULT, ASKING, TELLING, CHOSEN, SLICE_OVER = range(9)

# Kinds of fault.
NO_FAULT, OVERFLOW, DIVISION_BY_ZERO, MISSING, EMPTY, NOT_WHOLE = range(6)
TOO_MANY_CHOICES, TOO_DEEP, NOT_IN_TABLE, PARTNERS_DIFFER = range(6, 10)
NO_END_IN_REACH = 10  # no fault, but why the thinker left a game unfinished
NO_SUCH_PLACE = 11

# Who decides for a seat. Strategies from the rules are numbered from FIRST_STRATEGY.
PERSON, RANDOM, THINKER, FIRST_STRATEGY = range(4)
CASUAL = FIRST_STRATEGY

# What a determinization must relabel. A positive kind is a row with that many words for each card.
A_CARD, SOME_CARDS = -1, -2
KEPT_FROM = -3  # less a seat: a word that only other seats were told

# From ARRANGEMENT_AT: the set of cards that lie the other way up from their zone's, then each card's place.
TURNED, PLACE_OF = 0, 2
SAME_PLACE = -1  # as an AIM: each card keeps the number of its place

_sizes: list[int] = []


def _take(words: int = 1) -> int:
    _sizes.append(words)
    return sum(_sizes) - words


# Fixed by the program.
CARD_COUNT = _take()
SEAT_COUNT = _take()
ZONE_COUNT = _take()
DECK = _take(2)
TRACKS_KNOWLEDGE = _take()  # whether each seat's knowledge is kept
POSITION_FROM = _take()  # LENGTH is part of a position only where the rules read it
LOCALS_AT = _take()
POSITION_TO = _take()
MEASURES_TO = _take()
KNOWLEDGE_AT = _take()
CONSTANTS_AT = _take()
SNAPSHOT_AT = _take()
STACK_AT = _take()
OPTIONS_AT = _take()
SCORING_PC = _take()
TEAM_SIZE = _take()
LENGTH_LIMIT = _take()
RELABEL_FROM = _take()  # pairs of a kind and an address
RELABEL_TO = _take()
ARRANGEMENT_AT = _take()  # among the variables, or 0 if no zone has places and no card is ever turned
# Rollouts use a leaner program, without the story's instructions.
ROLLOUT_TRACKS_KNOWLEDGE = _take()
ROLLOUT_SCORING_PC = _take()
ROLLOUT_ASKS_AT = _take()  # where it asks each decision
KIND = _take(limits.CARDS)  # the same for cards that the rules never tell apart
VIEWERS = _take(limits.ZONES)  # for each zone, the seats that see it
HELD = _take(limits.ZONES)  # whether it is held like a hand, so that its order means nothing to the others
OPEN = _take(limits.ZONES)  # whether its cards lie face up, unless they are turned
PLACES = _take(limits.ZONES)  # how many numbered places it has, or 0

# Fixed by whoever runs it.
BOTS = _take(limits.PLAYERS)
STACKED_COUNT = _take()  # cards placed on top of the first deal
STACKED = _take(limits.CARDS)
PAUSE_AFTER_CHOICE = _take()
IN_ROLLOUT = _take()
GIVES_ADVICE = _take()  # then a robot makes no slip
SLICE = _take()  # steps left before the machine returns to Python. Where it does so changes no game
RESERVE = _take()  # while it runs, the fuel that is not in use
SUSPENDED = _take()  # whether a slice ended in the middle of a game
SCRATCH = _take(limits.CARDS)

# Cleared for each game.
GAME_FROM = PC = _take()
FUEL = _take()
FAULT_KIND = _take()
ON_FAULT = _take()  # where to go on, if a fault occurs in a guarded expression
STOPPED_AT = _take()
CUT_SHORT = _take()  # these three hold the status, the place and the fault, while such a game is scored
CUT_AT = _take()
CUT_FAULT = _take()
THINKING = _take()  # what the thinker's rollout is for, or 0
NO_END_SEEN = _take()  # the thinker's decisions since one of its rollouts reached the end of the game
STACK_TOP = _take()
GAME_KEY = _take()
DEALS = _take()
CHANCE = _take()
BOT_CHANCE = _take(limits.PLAYERS)
QUIET_UNITS = _take()  # units of length since the last chance or choice
QUIET_LOOPS = _take()  # the same for the turns of loops, within this unit
WORKED_OUT = _take(2 * limits.PLAYERS)  # for each seat, the cards that it knows from clues, and has not seen
MOMENTS_TOLD = _take()
CARDS_HANDLED = _take()
CARDS_SHOWN = _take()
CHOICES_MADE = _take()  # decisions between several moves
DECISIONS = _take()
OPTIONS_SEEN = _take()
SCORES = _take(limits.PLAYERS)
WINNERS = _take(2)
SUBJECT = _take()  # the decision being asked, or the moment being told
CHOOSER = _take()
OPTION_COUNT = _take()
BLIND = _take()  # A_CARD or SOME_CARDS while the options may be cards that the chooser cannot see
ANSWER = _take()  # from outside: the chosen option, plus one
CURSOR = _take()
BEST_RANK = _take()
BEST_OPTION = _take()
BEST_TIES = _take()
CHOICE_BRANCH = _take()
CHOICE = _take(2)
AIM = _take()  # during a move, the place that its cards go to; with 0, each goes to the emptiest
GAME_TO = _take(0)
OPTION_WORDS = 3  # the branch, then the item or set

# Each zone is a ring of cards through a node of its own: ABOVE that node is its bottom card, BELOW it its top.
ZONE_NODE = limits.CARDS
ABOVE = _take(limits.CARDS + limits.ZONES)
BELOW = _take(limits.CARDS + limits.ZONES)
ZONE_OF = _take(limits.CARDS)
ZONE_SIZE = _take(limits.ZONES)
ZONE_SET = _take(2 * limits.ZONES)

LENGTH = _take()
TURN = _take()
DIRECTION = _take()
IN_PLAY = _take(2)
REGISTERS = _take(0)
