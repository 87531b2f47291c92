"""A strategy reads what its seat sees, and nothing else."""

import random

import pytest

import toolkit
from tests.support.contract import check_secrets
from tests.support.tables import load_with

GAME = """
game: peek
extends: [hands]
deck: dots
players: [3]
zones:
  forehead: {{per: player, seen_by: others}}
variables:
  hidden_sum: 0
  mine: {{start: 0, per: player, seen_by: owner}}
  theirs: {{start: 0, per: player, seen_by: others}}
  kept: {{holds: card}}
rules:
  setup:
    do:
      - deal: {{count: 1, to: forehead}}
      - deal: {{count: 2, to: hand}}
      - set: hidden_sum = sum(card.value for card in stock)
      - for_each: {{player: players, do: [set: mine = worth(hand), set: theirs = worth(forehead)]}}
  worth:
    given: [cards]
    is: sum(card.value for card in cards)
  inner: hidden_sum + 1
  outer: inner * 2
  play:
    do:
      - {steps}
      - choose: {{number: 'numbers(0, 20)'}}
  game_over: length == 1
strategies:
  casual:
    play:
      number: -abs(number - ({read}))
"""
# The foreheads bear 1, 2 and 4. The hands are worth 8, 13 and 17. Then comes a 10.
DECK = "1B 2B 4B 3B 6B 8B 5B 7B 9B 10B"


def rules_for(read, steps=("say: Go",)):
    return load_with("my:peek", peek=GAME.format(read=read, steps="\n      - ".join(steps)))


@pytest.mark.parametrize(
    ("read", "steps", "answer"),
    [
        ("worth(hand)", ["say: Go"], 8),
        ("worth(on_turn.hand)", ["say: Go"], 8),
        ("top(next(player).forehead).value", ["say: Go"], 2),
        ("worth(previous(player).forehead)", ["say: Go"], 4),
        ("sum(worth(rival.forehead) for rival in players - player)", ["say: Go"], 6),
        ("sum(worth(rival.forehead) for rival in players if rival != player)", ["say: Go"], 6),
        ("mine + next(player).theirs", ["say: Go"], 10),
        ("card.value", ["let: card = top(stock)", "show: card to player"], 10),
        ("card.value", ["let: card = top(stock)", "move: card to hand"], 10),
        ("worth(cards)", ["let: cards = hand"], 8),
        ("top(stock).value", ["show: top(stock) to player"], 10),
        ("kept.value", ["set: kept = top(stock)", "show: kept to everyone"], 10),
        ("worth(next(player).hand)", ["show: next(player).hand to player"], 13),
        ("worth(known(next(player).hand))", ["show: 7B to player"], 7),
        ("card.value if known(card) else 3", ["let: card = top(stock)"], 3),
    ],
)
def test_it_reads_what_the_seat_sees(read, steps, answer):
    table = toolkit.Table(rules_for(read, steps), deck=DECK)
    assert table.suggest() == str(answer)
    for seed in range(8):
        check_secrets(table, 1, random.Random(seed))


@pytest.mark.parametrize(
    ("read", "steps"),
    [
        ("card.value", ["let: card = top(stock)", "show: card to next(player)"]),
        ("top(stock).value", ["show: top(stock) to player", "shuffle: stock"]),
        ("card.value", ["choose: {card: stock}"]),
        ("card.value", ["choose: {card: next(player).hand, who: next(player)}"]),
        ("top(next(player).forehead).value", ["out: players - player"]),
    ],
)
def test_a_card_that_was_not_shown_to_this_seat_changes_nothing(read, steps):
    rules, moves = rules_for(read, steps), set()
    for seed in range(6):
        table = toolkit.Table(rules, deck=random.Random(seed).sample([card.id for card in rules.deck.cards], 44))
        if "0" not in table.legal_moves():
            table.play(table.legal_moves()[0])
        moves.add(table.suggest())
    assert len(moves) == 1


def test_nor_does_the_card_that_the_player_before_chose():
    steps = ["choose: {card: hand}", "turn_to: next(player)"]
    rules = rules_for("card.value", steps)
    tables = [toolkit.Table(rules, deck=DECK) for _each in range(2)]
    for table, card in zip(tables, ("3B", "5B"), strict=True):
        table.play(card)
    assert tables[0].suggest() == tables[1].suggest()


@pytest.mark.parametrize(
    ("read", "named"),
    [
        ("worth(next(player).hand)", ["`hand`", "through `worth`"]),
        ("worth(forehead)", ["`forehead`", "`after(player)`"]),
        ("sum(worth(rival.forehead) for rival in players)", ["`forehead`"]),
        ("worth(next(next(player)).forehead)", ["`forehead`"]),
        ("top(stock).value", ["`stock`"]),
        ("outer", ["variable `hidden_sum`", "through `outer` and `inner`", "seen_by: everyone"]),
        ("next(player).mine", ["variable `mine`", "seen_by: owner"]),
        ("theirs", ["variable `theirs`"]),
        ("count(known(card for card in hand if card.value < top(stock).value))", ["`stock`"]),
        ("count(known(with_highest(card.value for card in stock)))", ["`stock`"]),
    ],
)
def test_a_refusal_names_what_is_hidden_and_the_way_to_it(read, named):
    with pytest.raises(toolkit.RuleError, match="cannot see") as refused:
        rules_for(read)
    assert [words for words in named if words not in str(refused.value)] == []
