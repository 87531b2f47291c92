"""Checking a game against a referee written from the rulebook, and its robots against chance."""

import random

import toolkit
from tests.support.tables import many
from toolkit.engine.outcomes import WON, as_floats


def value(card):
    return int(card[:-1])


def shuffled_dots(seed, max_value=10):
    cards = [f"{number}{colour}" for number in range(max_value + 1) for colour in "BYPR"]
    random.Random(seed).shuffle(cards)
    return cards


def leaders(scores):
    return tuple(seat for seat, score in enumerate(scores, 1) if score == max(scores))


def check_against(referee, rules, deck, seed):
    """Play random moves in both.

    The referee yields (seat from 0, legal moves as sets of cards or words), is sent the move, and returns
    (scores, length). The highest score wins.
    """
    table, chooser = toolkit.Table(rules, deck=deck), random.Random(seed)
    move = None
    while True:
        try:
            seat, legal = referee.send(move)
        except StopIteration as end:
            scores, length = end.value
            break
        assert table.to_move == seat + 1
        assert sorted(sorted(move.split()) for move in table.legal_moves()) == sorted(map(sorted, legal))
        move = chooser.choice(legal)
        table.play(" ".join(move))
    assert (table.result.scores, table.result.length) == (tuple(scores), length)
    assert table.result.winners == leaders(scores)


def casual_share(rules, games=1000):
    """Of the games with one winner, the share won by one casual robot among random ones, in each seat in turn."""
    won = decided = 0
    for seat in range(rules.players):
        played = many(rules, games, ["casual" if other == seat else "random" for other in range(rules.players)])
        winners = played.winners[played.outcomes == WON]
        won, decided = won + (winners == 1 << seat).sum(), decided + len(winners)
    return won / decided


def measured(games, name):
    return as_floats(games.tallies[:, [tally.id for tally in games.rules.metadata.tallies].index(name)])
