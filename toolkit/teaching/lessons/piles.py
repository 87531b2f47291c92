"""Score this pile: the engine counts it, in a game that ends as soon as the cards are in place."""

from __future__ import annotations

from dataclasses import dataclass, replace

from toolkit.engine.moves import read_cards
from toolkit.engine.table import Table, moments_of
from toolkit.rules.errors import RuleError
from toolkit.rules.i18n import Translatable, _
from toolkit.rules.library import SAVED
from toolkit.rules.machine.numbers import Number
from toolkit.rules.model import Rule, Variable, Zone
from toolkit.rules.reading.document import read_text
from toolkit.rules.ruleset import RuleSet, load_recipe
from toolkit.teaching.lessons.model import Situation
from toolkit.teaching.lessons.recipes import located

_REF = SAVED + "pile-to-score-for-a-lesson"
_WEIGHED = "card_weighed"
# The deck is arranged so that the pile's cards come first.
_VARIANT = """
format: 1
variant: pile-to-score-for-a-lesson
events:
  card_weighed:
    given: [card, amount]
add:
  lay_out:
    when: game_started
    priority: 1000
    do:
      - move: deck to in_seat(2).{zone}
      - repeat:
          times: {count}
          do:
            - move: first(card for card in deck if card in in_seat(2).{zone}) to in_seat(1).{zone}
{last}{points}      - stop: game
"""
_LAST = "      - set: last_taker = in_seat({seat})\n"
_POINTS = """\
      - for_each:
          card: in_seat(1).{zone}
          do:
            - announce: card_weighed(card, points(card))
"""
_MOST_DECISIONS = 200


@dataclass(frozen=True)
class Pile:
    cards: tuple[tuple[str, Number | None], ...]  # each with its own points, where the game gives cards any
    parts: tuple[tuple[Translatable, Number], ...]  # every part of the score, with its title
    total: Number  # the parts added up
    score: Number  # once rounded, or whatever else the rules do to a total
    other_total: Number  # of the next player, who has all the other cards
    other_score: Number


def score_pile(rules: RuleSet, situation: Situation) -> Pile:
    with located(situation.place):
        table = Table(_with_pile(rules, situation))
        for _decision in range(_MOST_DECISIONS):  # a set-up may ask questions
            if table.result is None:
                table.play(table.suggest())
        if table.result is None or table.result.outcome not in ("won", "tied"):
            raise (table.result and table.result.problem) or _cannot_score(rules, situation)
    deck, moments = table.rules.deck.cards, moments_of(table)
    points = {deck[told.values["card"]].id: told.values["amount"] for told in moments if told.moment.name == _WEIGHED}
    own, other = (
        [
            (_title(told.moment.rule), told.values["points"])
            for told in moments
            if told.moment.kind == "score_part" and told.moment.rule and told.values["player"] == seat
        ]
        for seat in (0, 1)
    )
    totals = [sum(points for _title, points in parts) for parts in (own, other)]
    cards = tuple((card, points.get(card)) for card in situation.cards)
    return Pile(cards, tuple(own), totals[0], table.result.scores[0], totals[1], table.result.scores[1])


def _title(part: Rule) -> Translatable:
    return part.layer.title if "title" not in part.data and part.layer.document.kind == "variant" else part.title


def _cannot_score(rules: RuleSet, situation: Situation) -> RuleError:
    problem = _("`{recipe}` does not score a pile in the zone `{zone}`.", recipe=rules.recipe, zone=situation.zone)
    return RuleError("no-pile", problem, _("Name one of the players’ zones under `zone:`, or show something else."))


def _with_pile(rules: RuleSet, situation: Situation) -> RuleSet:
    """The same rules, with a variant that lays the cards out and stops."""
    names = rules.composition.names(rules.composition.game)
    zone = names.get(situation.zone)
    if not isinstance(zone, Zone) or zone.per == "table" or rules.teams < 2:
        raise _cannot_score(rules, situation)
    pile, points = read_cards(rules.deck, situation.cards), names.get("points")
    last = _LAST.format(seat=1 if situation.taken_last else 2)
    text = _VARIANT.format(
        zone=zone.name,
        count=len(pile),
        last=last if isinstance(names.get("last_taker"), Variable) else "",
        points=_POINTS.format(zone=zone.name) if isinstance(points, Rule) and len(points.given) == 1 else "",
    )
    library = rules.composition.selection.library
    library = replace(library, drafts={**library.drafts, _REF: read_text(text, _REF)})
    order = [*pile, *(card for card in range(len(rules.deck.cards)) if card not in pile)]
    return load_recipe(f"{rules.recipe}+{_REF}", rules.players, library, lambda deck: deck.keeping(order))
