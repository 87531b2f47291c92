"""A home that has been in use for years."""

import itertools
import re

from toolkit.core import paths

RULE = """format: 1
variant: rule-{number}
for: [{game}]
title: Rule {number} of table {table}
"""
BODIES = {
    "dernier": """text: After a {value}, the next player draws {{value}} cards.
value: {{default: 2, from: 1, to: 4}}
add:
  draw_{number}:
    when: card_played
    if: card.value == {value}
    do:
      - draw: {{who: next(player), count: value}}
""",
    "bataille": "set: {{face_down: {value}}}\n",
}
GAME = "format: 1\ngame: game-{number}\ntitle: Game {number}\nextends: [bataille]\nset: {{face_down: {value}}}\n"


def fill(home, rules=500, lessons=200):
    """One rule in 50 is a game. Of the variants, four in five are for Dernier and the rest for Bataille."""
    for folder in ("rules", "lessons"):
        (home / folder).mkdir(parents=True, exist_ok=True)
    for number in range(rules):
        game = "dernier" if number % 5 else "bataille"
        text = GAME if number % 50 == 49 else RULE + BODIES[game]
        filled = text.format(number=number, game=game, table=number % 7, value=number % 10)
        (home / "rules" / f"rule-{number}.yaml").write_text(filled, "utf-8")
    shipped = [path.read_text("utf-8") for path in sorted(paths.shipped("lessons").glob("*.yaml"))]
    for number, text in zip(range(lessons), itertools.cycle(shipped)):
        own = re.sub(r"^lesson: .*", f"lesson: lesson-{number}", text, flags=re.MULTILINE)
        (home / "lessons" / f"lesson-{number}.yaml").write_text(own, "utf-8")
