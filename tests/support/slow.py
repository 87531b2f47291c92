"""Variants of Dernier whose games take minutes, if nothing interrupts them."""

import functools

from tests.support.tables import load_with

_BUSY = """
variables:
  total: 0
add:
  busy:
    when: turn_started
    do:
      - repeat:
          times: 150
          do:
            - set: total = sum(card.value / 7 for card in deck - hand)
"""

VARIANTS = {
    "no-end": "remove: [going_out]\nreplace: {game_over: no}\n",
    "far-end": "remove: [going_out]\nreplace: {game_over: length >= 19000}\n",
    "busy": "remove: [going_out]\nreplace: {game_over: no}\n" + _BUSY,
}


def text_of(name):
    return f"variant: {name}\nfor: [dernier]\n{VARIANTS[name]}"


@functools.cache
def slow(name):
    return load_with(f"dernier+my:{name}", **{name: text_of(name)})


def save(home, name):
    """Returns the recipe."""
    (home / "rules").mkdir(parents=True, exist_ok=True)
    (home / "rules" / f"{name}.yaml").write_text(f"format: 1\n{text_of(name)}")
    return f"dernier+my:{name}"
