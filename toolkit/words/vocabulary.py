"""How generated sentences say the names that games share. Any other name is said by its title."""

from __future__ import annotations

from fractions import Fraction

from toolkit.core.messages import Message, Translatable, _, ngettext
from toolkit.rules import names
from toolkit.rules.model import Zone

# A yes-or-no rule, affirmed and denied. Placeholders are what the rule is given.
STATEMENTS: dict[str, tuple[Message, Message]] = {
    names.GAME_OVER: (_("the game ends"), _("the game goes on")),
    names.IN_DECK: (_("{card} is used"), _("{card} is left out")),
    names.MAY_PLAY: (_("the player may lay {card}"), _("the player may not lay {card}")),
    names.HIGHEST_WINS: (_("the highest wins"), _("the lowest wins")),
    names.UPSETS: (_("{card} beats {other}"), _("{card} has no special power over {other}")),
    names.HAS_MOST_CARDS: (_("the player has the most cards"), _("the player does not have the most cards")),
}

VALUES: dict[str, Message] = {
    names.WINNERS: _("the winners"),
    names.FINAL_SCORE: _("the final score"),
    names.TEAM_COUNT: _("the number of teams"),
    names.POINTS: _("the points for {card}"),
    names.WORTH: _("the strength of {card}"),
    names.COMBINE: _("the total of {cards}"),
    names.RANK: _("what is compared"),
    names.TIE_BREAK: _("what settles a tie for {card}"),
    names.COLOURS: _("the colours"),
    names.NEXT_PLAYER: _("who plays next"),
    names.LAST_TAKER: _("the last player to take cards"),
}

# A rule given a value, where that makes a clause. `{amount}` is the value as points.
SETTINGS: dict[str, Message] = {
    names.POINTS: _("{card} is worth {amount}"),
    names.WORTH: _("{card} counts as {value}"),
    names.TIE_BREAK: _("{card} counts as {value} in settling a tie"),
}

# What brings an action or a reaction about.
OCCASIONS: dict[str, Message] = {
    names.SETUP: _("to begin"),
    names.PLAY: _("again and again"),
    names.TURN: _("on each turn"),
    names.WHEN_BLOCKED: _("when the player cannot play"),
    names.GAME_STARTED: _("once the game is set up"),
    names.GAME_ENDED: _("at the end of the game"),
    names.TURN_STARTED: _("at the start of a turn"),
    names.STOCK_EMPTY: _("when the stock is empty"),
}

ACTIONS: dict[str, Message] = {names.DRAW: _("{who} draws {cards}"), names.TURN: _("{who} takes a turn")}

# Forms of steps that are better said as a whole. They are tried before the step's own.
IDIOMS: dict[str, dict[str, Message]] = {
    "set": {
        "direction = -direction": _("the direction of play turns round"),
        f"{names.NEXT_PLAYER} = player": _("the same player goes again"),
        f"{names.NEXT_PLAYER} = {{player}}": _("the next turn goes to {player}"),
    },
}

ATTRIBUTES: dict[str, Message] = {
    names.VALUE: _("the value of {card}"),
    names.COLOUR: _("the colour of {card}"),
    names.SUIT: _("the suit of {card}"),
}

# The usual names for an item: bare, as "a", and as "the".
ITEMS: dict[str, tuple[Message, Message, Message]] = {
    "card": (_("card"), _("a card"), _("the card")),
    "cards": (_("group of cards"), _("some cards"), _("the cards")),
    "player": (_("player"), _("a player"), _("the player")),
    names.COLOUR: (_("colour"), _("a colour"), _("the colour")),
    "number": (_("number"), _("a number"), _("the number")),
    "place": (_("place"), _("a place"), _("the place")),
    "total": (_("total"), _("a total"), _("the total")),
}


def some_cards(count: int | Fraction) -> Message:
    return _("a card") if count == 1 else ngettext("{count} card", "{count} cards", count)


def quoted(words: object) -> Message:
    return _("“{words}”", words=words)


def zone_title(zone: Zone) -> Translatable:
    """A title comes with its article. A bare name has none, so it is quoted."""
    return zone.title if "title" in zone.data else quoted(zone.title)
