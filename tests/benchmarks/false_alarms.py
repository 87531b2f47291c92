"""How often a recipe, set against itself on other deals, is called higher or lower on any measure. The limit is 5%.

Each comparison is judged three times, as its games are multiplied by four and by four again.

Run `python -m tests.benchmarks.false_alarms [COMPARISONS]`.
"""

import sys

import toolkit
from toolkit.study.comparison import against_itself
from toolkit.study.intervals import wilson

RECIPES = ("bataille+small-deck", "dernier+reverse+skip+draw-three", "tressette+thirds", "whist+hand-size=3")
GAMES = (30, 100)


def raises_alarm(rules, games, seed):
    comparison = against_itself(rules, games=16 * games, seed=seed, bots="random")
    looks = (comparison.first(times * games).others[0] for times in (1, 4, 16))
    return any(effect.changed for look in looks for effect in look.effects.values())


def alarms(rules, games, comparisons):
    return sum(raises_alarm(rules, games, 2 * n) for n in range(comparisons))


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 1000
    for recipe in RECIPES:
        for size in GAMES:
            rate = alarms(toolkit.load(recipe), size, count) / count
            low, high = wilson(rate, count)
            print(f"{recipe}, from {size} games a side: {rate:.1%} of {count} comparisons ({low:.1%} to {high:.1%})")
