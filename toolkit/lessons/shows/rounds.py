"""Who wins this round? The first round of a stacked deal, played by the engine."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from toolkit.compiler.ruleset import RuleSet
from toolkit.core.errors import RuleError
from toolkit.core.messages import Listed, Translatable, Wording, _
from toolkit.engine.moves import IllegalMove
from toolkit.engine.position import StoryEvent
from toolkit.engine.table import Table, story_events_of
from toolkit.lessons.model import Situation
from toolkit.lessons.recipes import errors_located_at
from toolkit.rules.braces import names_in
from toolkit.rules.names import ROUND_WON

_MAX_DECISIONS = 200


@dataclass(frozen=True)
class Round:
    table: Table  # it may have gone past the round: in its story, the round's lines have a `length` of 1
    turned_up: tuple[str, ...]  # the cards that everyone saw during the set-up, or that nobody laid, like a target
    laid: tuple[tuple[int, tuple[str, ...]], ...]  # each seat, from 1, with the cards that it laid face up, in order
    winners: tuple[int, ...]  # several where a tie lets each of them score

    @property
    def answer(self) -> Translatable:
        if not self.winners:
            return _("Nobody takes the cards.")
        if len(self.winners) > 1:
            return _("Seats {seats} share the round.", seats=Listed(self.winners))
        return _("Seat {seat} wins the round.", seat=self.winners[0])


def play_round(rules: RuleSet, situation: Situation) -> Round:
    if ROUND_WON not in rules.composition.names(rules.composition.game):
        problem = _("Nobody wins a round in `{recipe}`.", recipe=rules.recipe)
        raise RuleError("no-rounds", problem, _("Show something else with this game."), situation.place)
    with errors_located_at(situation.place):
        table = Table(rules, deck=situation.cards)
        _play(table, situation)
    moments = [told for told in story_events_of(table) if told.length <= 1]
    winners: list[int] = []
    seen: set[int] = set()
    turned_up: list[str] = []
    laid: list[tuple[int, tuple[str, ...]]] = []
    for told in moments:
        if told.moment.name == ROUND_WON:
            winners.append(told.values["player"] + 1)
            continue
        cards = [card for card in _face_up(told, rules.players) if card not in seen]
        if winners and cards:
            break
        seen.update(cards)
        signs = tuple(rules.deck.cards[card].id for card in cards)
        if not told.length or _is_nobodys(told):
            turned_up += signs
        elif signs:
            laid.append((told.values["player"] + 1, signs))
    return Round(table, tuple(turned_up), tuple(laid), tuple(dict.fromkeys(winners)))


def _play(table: Table, situation: Situation) -> None:
    moves = iter(situation.moves)
    for _decision in range(_MAX_DECISIONS):
        if table.result or table.view(1)["length"] > 1:
            break
        try:
            table.play(next(moves, None) or _first_stacked(table.legal_moves(), situation.cards) or table.suggest())
        except IllegalMove as refusal:
            raise RuleError("illegal-move", refusal.message) from None
    if table.result and table.result.problem and table.result.length <= 1:
        raise table.result.problem


def _first_stacked(moves: Sequence[str], cards: Sequence[str]) -> str | None:
    stacked = [move for move in moves if all(card in cards for card in move.split())]
    return min(stacked, key=lambda move: sorted(map(cards.index, move.split())), default=None)


def _is_nobodys(told: StoryEvent) -> bool:
    """Every event has a player, but the story of this one names none."""
    words = told.moment.words
    return isinstance(words, Wording) and bool(words) and "player" not in names_in(words)


def _face_up(told: StoryEvent, players: int) -> list[int]:
    cards = dict.fromkeys(card for some in told.cards.values() for card in some)
    return [card for card in cards if len(told.knowers[card]) == players]
