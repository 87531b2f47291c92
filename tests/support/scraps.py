"""A scrap of a game, for trying one expression or a few steps."""

import json
import textwrap

import toolkit
from tests.support.tables import load_with

SCRAP = """
game: scrap
deck: {deck}
players: [{players}]
extends: [hands]
zones:
  table: {{seen_by: everyone}}
  pile: {{per: player, seen_by: nobody}}
variables:
  n: 0
  flag: no
  held: {{holds: card}}
  mark: {{start: 0, per: card}}
  tally: {{start: 0, per: player}}
events:
  rang: {{given: [count]}}
{sections}
rules:
  setup:
    do:
      - deal: {{count: {hand}, to: hand}}
      - deal: {{count: 3, to: table}}
  game_over: length == 1
  result:
    score: {score}
  play:
    do:
{steps}
{rules}
"""


def scrap(score="n", steps="[]", rules="", sections="", players=2, hand=5, deck="dots", recipe="my:scrap", **files):
    """Each player is dealt a hand, three cards go on the table, the steps run once, and `score` is each one's score."""

    def block(text, depth):
        return textwrap.indent(textwrap.dedent(text).strip("\n"), " " * depth)

    parts = {"steps": block(steps, 6), "rules": block(rules, 2), "sections": block(sections, 0)}
    game = SCRAP.format(score=json.dumps(score, ensure_ascii=False), players=players, hand=hand, deck=deck, **parts)
    return load_with(recipe, scrap=game, **files)


# Seat 1 holds 0B 3Y 5R 7B 10P, and seat 2 holds 1B 1Y 2R 8R 9P. The table has 6P, 4Y, then 4B on top.
DEAL = "0B 1B 3Y 1Y 5R 2R 7B 8R 10P 9P 4B 4Y 6P"


def table_for(*args, **options):
    return toolkit.Table(scrap(*args, **options), deck=DEAL)


def value_of(expression, **options):
    """For seat 1."""
    result = table_for(expression, **options).result
    assert result.problem is None, result.problem
    return result.scores[0]
