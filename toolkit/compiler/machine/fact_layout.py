"""How the machine counts facts: the steps of the `note` instruction, and the area that follows a state's options.

The steps run a small stack machine. A term on its stack is a number, with the cards that it was worked out from.
"""

from toolkit.core import limits

# Steps that close a list of terms, and leave its result. The first seven are also the kinds of the facts counted.
SUM, PRODUCT, DIFFERENCE, QUOTIENT, FRACTION, PLACE_VALUE, COMPARISON, DISTANCE, EXACT_QUOTIENT = range(9)
SMALLEST, LARGEST, RANKING, MATCH = range(9, 13)
# The other steps. HEAP is also the kind of the fact that it counts.
HEAP, PUSH, PUSH_CARD, OPEN, NEGATE, REPLACE, ATTACH, DROP, FINISH, NEXT_UNIT, NEW_GAME = range(13, 24)

SINCE_OPEN = 0  # in place of a number of terms
MOST_NUMBERS = 4  # in one fact. A longer sum is worked out as a running total

TERMS = 512
VALUE, LOW, HIGH, LABEL, NEGATED, TERM_WORDS = range(6)

# What has been worked out about cards that still lie where they did.
MEMOS = 128
MEMO_WORDS = 3  # a hash, and the cards

ENTRIES = 16_384
SLOTS = 2 * ENTRIES
# HEAD holds a byte each for the kind, how many numbers there are, and the label of each number.
KEY, TIMES, HEAD, NUMBERS = range(4)
ENTRY_WORDS = NUMBERS + MOST_NUMBERS

_sizes: list[int] = []


def _take(words: int = 1) -> int:
    _sizes.append(words)
    return sum(_sizes) - words


LABEL_OF = _take(limits.CARDS)  # 0 where a card's value is all that there is to write, else 1 + the label's first card
DEPTH = _take()
OPENED = _take()  # the depth at which the innermost list began
ABANDONED = _take()  # the stack is full or a number too large, so the rest of this expression is passed over
MEMO_COUNT = _take()
READ = _take(2)  # the cards that have been read where they lie
READ_IN = _take(limits.CARDS)  # their zones
STACK = _take(TERMS * TERM_WORDS)
MEMO = _take(MEMOS * MEMO_WORDS)

# Emptied whenever Python collects the counts.
READINGS = _take(limits.CARDS)
ENTRY_COUNT = _take()
SLOT = _take(SLOTS)  # a hash table of entries, numbered from 1
ENTRY = _take((ENTRIES + TERMS) * ENTRY_WORDS)  # with room for the one step that fills it
SIZE = _take(0)
