"""What counting facts costs, on one core: `python -m tests.benchmarks.facts`.

Each side loads its recipe afresh, and the best processor time of five counts.
"""

import toolkit
from tests.benchmarks.speed import TURNS, seconds
from toolkit.engine.runner import warm_up

RECIPES = (
    "bataille",
    "bataille+products",
    "bataille+fractions",
    "bataille+cards=1..100",
    "bataille+three-digits",
    "produit",
    "scopa+sums",
    "tressette+thirds",
    "dernier",
    "tens-go-fish",
    "twenty-one",
    "memory+pair-total",
    "whist",
)


def cost(study, recipe):
    rules = toolkit.load(recipe)
    return seconds(lambda: study(rules, games=10_000, workers=1).to_dict())


if __name__ == "__main__":
    warm_up()
    for recipe in RECIPES:
        times = [(cost(toolkit.practice, recipe), cost(toolkit.simulate, recipe)) for _ in range(TURNS)]
        with_facts, plain = map(min, zip(*times, strict=True))
        print(f"{recipe}: {with_facts / plain:.1f} times ({with_facts:.2f} against {plain:.2f} s)", flush=True)
