"""The answers to what a lesson's step shows on the projector, worked out by the engine."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from toolkit.compiler.ruleset import RuleSet
from toolkit.core.grammar import Joined
from toolkit.core.messages import Listed, _
from toolkit.lessons.model import Show
from toolkit.lessons.shows.piles import score_pile
from toolkit.lessons.shows.rounds import play_round
from toolkit.lessons.shows.secret_rules import enquire
from toolkit.render.printing.options import PrintOptions
from toolkit.render.printing.printed_deck import PrintedDeck
from toolkit.words.titles import title_of


@dataclass(frozen=True)
class Row:
    """One line of a plan. `cards` are pictures, or each a caption with its pictures."""

    label: object
    lines: Sequence[object]
    cards: Sequence[object] = ()
    answer: object = ""
    style: str = ""


def answers_to(show: Show, recipes: Sequence[RuleSet], options: PrintOptions) -> Iterator[Row]:
    if show.kind == "secret_rule":
        yield from _secret_rule(show, recipes[-1], PrintedDeck(recipes[-1], options))
    elif answer := {"round": _round, "pile": _pile}.get(show.kind):
        shown: Sequence[object] = ()
        for rules in recipes:
            cards, said = answer(show, rules, PrintedDeck(rules, options))
            yield Row(_("Answer"), [title_of(rules)], cards if cards != shown else (), said)
            shown = cards


def _round(show: Show, rules: RuleSet, printed: PrintedDeck) -> tuple[Sequence[object], object]:
    played = play_round(rules, show)
    groups = [(_("Turned up"), played.turned_up)] if played.turned_up else []
    groups += [(_("Seat {seat}", seat=seat), cards) for seat, cards in played.laid]
    return [{"caption": caption, "cards": printed.pictures(cards)} for caption, cards in groups], played.answer


def _pile(show: Show, rules: RuleSet, printed: PrintedDeck) -> tuple[Sequence[object], object]:
    pile = score_pile(rules, show)
    parts = [(title, points) for title, points in pile.parts if points]
    said = [_("{part}: {points}.", part=title, points=points) for title, points in parts if len(parts) > 1]
    if pile.total != pile.score:
        said.append(_("In all: {points}.", points=pile.total))
    said.append(_("The pile scores {score}, and the other cards {other}.", score=pile.score, other=pile.other_score))
    return printed.pictures(card for card, _points in pile.cards), Joined(said, " ")


def _secret_rule(show: Show, rules: RuleSet, printed: PrintedDeck) -> Iterator[Row]:
    enquiry = enquire(rules, show)
    known = {each.card: each for each in enquiry.candidates}
    yield Row(_("The secret"), [printed.say(known[name].sentence) for name in enquiry.secret])
    for number, test in enumerate(enquiry.tests, 1):
        cards = [(_("Last card"), test.previous), (_("Card tested"), test.card)]
        crossed_out = [_("“{rule}”", rule=printed.say(known[name].phrase)) for name in test.refutes]
        yield Row(
            _("Test {number}", number=number),
            [_("It obeys.") if test.accepted else _("It does not obey.")],
            [{"caption": caption, "cards": [printed.picture(sign)]} for caption, sign in cards],
            _("Cross out: {rules}.", rules=Listed(crossed_out)) if crossed_out else _("Nothing more is crossed out."),
        )
