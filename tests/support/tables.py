"""Setting up and looking at games."""

import functools
import textwrap
from pathlib import Path

import toolkit
from toolkit.compiler.ruleset import load_recipe
from toolkit.engine.runner import Runner
from toolkit.engine.table import position_of, story_events_of
from toolkit.rules.library import Library
from toolkit.rules.reading.document import read_text

PUPIL_RULES = Path(__file__).parents[1] / "pupil_rules"
CLASSROOM_GAMES = Path(__file__).parents[1] / "classroom_games"

load = functools.cache(toolkit.load)


def load_with(recipe, players=None, **files):
    """A recipe whose `my:NAME` parts are the given YAML texts, without their `format:` line."""
    drafts = {
        f"my:{name}": read_text("format: 1\n" + textwrap.dedent(text).strip("\n") + "\n", f"{name}.yaml")
        for name, text in files.items()
    }
    return load_recipe(recipe, players, Library(drafts=drafts))


def dealt(*hands, then=""):
    """The stacked deck that deals these hands round the table, followed by more cards."""
    hands = [hand.split() for hand in hands]
    cards = [hand[index] for index in range(max(map(len, hands))) for hand in hands if index < len(hand)]
    return cards + then.split()


def cards_in(table, name, seat=None):
    """The truth about a zone, from the bottom up."""
    zones = table.rules.zones
    (number,) = (
        number
        for number, zone in enumerate(zones)
        if zone.definition.name == name and (seat is None or seat - 1 in zone.owners)
    )
    return [table.rules.deck.cards[card].id for card in position_of(table).cards_in(number)]


def events(table, name):
    """Each time an event happened: the player's seat, and the cards that it was given."""
    deck = table.rules.deck.cards
    return [
        (told.values["player"] + 1, [deck[card].id for cards in told.cards.values() for card in cards])
        for told in story_events_of(table)
        if told.moment.kind == "event" and told.moment.name == name
    ]


def play(table, *moves):
    for move in moves:
        table.play(move)
    return table


def many(rules, games, bots="random", seed=1):
    """The raw rows of many games."""
    bots = [bots] * rules.players if isinstance(bots, str) else bots
    return Runner(rules, bots, seed).play(1, games)
