"""How often a recipe, set against itself on other deals, is called higher or lower on any measure. The limit is 5%.

Run `python -m tests.benchmarks.false_alarms [COMPARISONS]`.
"""

import sys

import toolkit
from toolkit.study.comparison import against_itself
from toolkit.study.intervals import wilson

RECIPES = ("bataille+small-deck", "dernier+reverse+skip+draw-three", "tressette+thirds", "whist+hand-size=3")
GAMES = (30, 300)


def alarms(rules, games, comparisons):
    contrasts = (against_itself(rules, games=games, seed=2 * n, bots="random").others[0] for n in range(comparisons))
    return sum(any(effect.verdict in ("higher", "lower") for effect in each.effects.values()) for each in contrasts)


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 1000
    for recipe in RECIPES:
        for size in GAMES:
            rate = alarms(toolkit.load(recipe), size, count) / count
            low, high = wilson(rate, count)
            print(f"{recipe}, {size} games a side: {rate:.1%} of {count} comparisons ({low:.1%} to {high:.1%})")
