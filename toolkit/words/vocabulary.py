"""How generated sentences say the names that games share. Any other name is said by its title."""

from __future__ import annotations

from fractions import Fraction

from toolkit.core.messages import Message, Translatable, _, ngettext
from toolkit.rules.model import Zone

# A yes-or-no rule, affirmed and denied. Placeholders are what the rule is given.
STATEMENTS: dict[str, tuple[Message, Message]] = {
    "game_over": (_("the game ends"), _("the game goes on")),
    "in_deck": (_("{card} is used"), _("{card} is left out")),
    "may_play": (_("the player may lay {card}"), _("the player may not lay {card}")),
    "highest_wins": (_("the highest wins"), _("the lowest wins")),
    "upsets": (_("{card} beats {other}"), _("{card} has no special power over {other}")),
    "has_most_cards": (_("the player has the most cards"), _("the player does not have the most cards")),
}

VALUES: dict[str, Message] = {
    "winners": _("the winners"),
    "final_score": _("the final score"),
    "team_count": _("the number of teams"),
    "points": _("the points for {card}"),
    "worth": _("the strength of {card}"),
    "combine": _("the total of {cards}"),
    "rank": _("what is compared"),
    "tie_break": _("what settles a tie for {card}"),
    "colours": _("the colours"),
    "next_player": _("who plays next"),
    "last_taker": _("the last player to take cards"),
}

# A rule given a value, where that makes a clause. `{amount}` is the value as points.
SETTINGS: dict[str, Message] = {
    "points": _("{card} is worth {amount}"),
    "worth": _("{card} counts as {value}"),
    "tie_break": _("{card} counts as {value} in settling a tie"),
}

# What brings an action or a reaction about.
OCCASIONS: dict[str, Message] = {
    "setup": _("to begin"),
    "play": _("again and again"),
    "turn": _("on each turn"),
    "when_blocked": _("when the player cannot play"),
    "game_started": _("once the game is set up"),
    "game_ended": _("at the end of the game"),
    "turn_started": _("at the start of a turn"),
    "stock_empty": _("when the stock is empty"),
}

ACTIONS: dict[str, Message] = {"draw": _("{who} draws {cards}"), "turn": _("{who} takes a turn")}

# Forms of steps that are better said as a whole. They are tried before the step's own.
IDIOMS: dict[str, dict[str, Message]] = {
    "set": {
        "direction = -direction": _("the direction of play turns round"),
        "next_player = player": _("the same player goes again"),
        "next_player = {player}": _("the next turn goes to {player}"),
    },
}

ATTRIBUTES: dict[str, Message] = {
    "value": _("the value of {card}"),
    "colour": _("the colour of {card}"),
    "suit": _("the suit of {card}"),
}

# The usual names for an item: bare, as "a", and as "the".
ITEMS: dict[str, tuple[Message, Message, Message]] = {
    "card": (_("card"), _("a card"), _("the card")),
    "cards": (_("group of cards"), _("some cards"), _("the cards")),
    "player": (_("player"), _("a player"), _("the player")),
    "colour": (_("colour"), _("a colour"), _("the colour")),
    "number": (_("number"), _("a number"), _("the number")),
    "total": (_("total"), _("a total"), _("the total")),
}


def some_cards(count: int | Fraction) -> Message:
    return _("a card") if count == 1 else ngettext("{count} card", "{count} cards", count)


def quoted(words: object) -> Message:
    return _("“{words}”", words=words)


def zone_title(zone: Zone) -> Translatable:
    """A title comes with its article. A bare name has none, so it is quoted."""
    return zone.title if "title" in zone.data else quoted(zone.title)
