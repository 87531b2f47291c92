"""A whole game as instructions: set up, play until it is over, score."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from toolkit.compiler.flow import Flow
from toolkit.compiler.machine import layout
from toolkit.compiler.machine import opcodes as op
from toolkit.compiler.machine.assembler import Label, Origin, Register, fixed
from toolkit.compiler.nodes.base import Constant, Local
from toolkit.compiler.nodes.state import Stored
from toolkit.compiler.placeholders import Filled
from toolkit.compiler.resolver import Resolver
from toolkit.compiler.scope import Scope
from toolkit.compiler.types import Type
from toolkit.compiler.unused import check_unused
from toolkit.core.errors import RuleError, suggest
from toolkit.core.located import Text
from toolkit.core.messages import Wording, _
from toolkit.rules.composition import Composition
from toolkit.rules.deck import Deck, read_deck
from toolkit.rules.model import Event, Variable, Zone


def deck_for(composition: Composition) -> Deck:
    """The deck's cards that the rule `in_deck` keeps."""
    deck = read_deck(composition.selection.deck)
    if "in_deck" not in composition.names(composition.game):
        return deck
    resolver, card = Resolver(composition, deck), Local(Type.CARD)
    kept = resolver.game_value("in_deck", Type.YES_NO, given=[card]).table(resolver.out, card)
    place = resolver.game_rule("in_deck").current.place
    if kept is None:
        problem = _("This must be known before the cards are dealt.")
        raise RuleError("not-fixed", problem, _("Use only the card itself, numbers and settings."), place)
    if not any(kept):
        raise RuleError("no-cards", _("No card is left in the deck."), _("Keep more cards."), place)
    return deck.keeping(number for number, keep in enumerate(kept) if keep)


def translate(composition: Composition, deck: Deck) -> Flow:
    recursive: set[Hashable] = set()
    try:
        while True:
            known = len(recursive)
            flow = Flow(Resolver(composition, deck), recursive)
            with _blaming_the_change(flow.resolver):
                _game(flow)
            if len(recursive) == known:
                break
        _check_requirements(flow.resolver)
        _check_rankings(flow)
        check_unused(flow.resolver)
    except RecursionError:
        problem = _("These rules are nested too deeply.")
        raise RuleError("too-deep", problem, _("Use fewer rules, or fewer rules that call one another.")) from None
    flow.blueprint.rules_read_knowledge = flow.resolver.reads_knowledge
    return flow


@contextmanager
def _blaming_the_change(resolver: Resolver) -> Iterator[None]:
    """A value of the wrong type shows where it is used, which may be in a shipped file that has done no wrong."""
    try:
        yield
    except RuleError as error:
        shipped = {layer.data.place.file for layer in resolver.composition.layers if layer.is_shipped}
        change = resolver.rules.last_change
        if error.code != "wrong-type" or change is None or error.place is None or error.place.file not in shipped:
            raise
        rule, value = change
        remedy = _("Give `{name}` the same kind of value as in {place}.", name=rule.name, place=rule.place)
        raise RuleError(error.code, error.problem, remedy, value.place) from None


def _game(flow: Flow) -> None:
    out, resolver, game = flow.out, flow.resolver, flow.composition.game
    scope = Scope(game, game.ref)
    build = resolver.builder(Text(game.ref, game.data.place), scope)

    def follow(name: str) -> None:
        rule = resolver.game_rule(name)
        if rule.kind != "action":
            raise build.error(
                "missing-rule", _("This game has no steps for `{name}`.", name=name), _("Add that rule, with `do:`.")
            )
        flow.follow(rule, resolver.rules.arguments(rule, [], {}, scope, build), scope, build)

    def announce(name: str) -> None:
        flow.announce(flow.composition.need(Event, Text(name), game), {}, scope, build)

    start, test = Label(), Label()
    follow("setup")
    announce("game_started")
    out.emit(op.JUMP, test)
    out.mark(start)
    resolver.phase = "play"
    follow("play")
    out.mark(test)
    resolver.phase = "end"
    flow.measures.watch(lambda: resolver.game_value("game_over", Type.YES_NO)).jump(out, flow.game_end, True)
    out.emit(op.TICK, start)
    out.mark(flow.game_end)
    flow.game_end = flow.blueprint.scoring
    announce("game_ended")
    out.mark(flow.blueprint.scoring)
    resolver.phase = "score"
    _score(flow, scope)
    resolver.scores_are_final = True
    flow.measures.watch(lambda: resolver.game_value("winners", Type.PLAYERS)).into(out, fixed(layout.WINNERS))
    flow.measures.take(None, {}, scope)
    out.emit(op.HALT, layout.ENDED, layout.NO_FAULT)
    for zone in flow.composition.all(Zone):
        resolver.storage.zone(zone, scope.player)
    for variable in flow.composition.all(Variable):
        resolver.storage.variable(variable, scope.player)
        flow.composition.switch_of(variable)


def _score(flow: Flow, scope: Scope) -> None:
    out, resolver, seats = flow.out, flow.resolver, flow.composition.players
    final = resolver.game_rule("final_score")
    build, player = resolver.builder(final.name, scope), Local(Type.PLAYER)
    scope = scope.binding("player", player)

    def score_one(seat: Register) -> None:
        player.at = seat
        stored = Stored(Type.NUMBER, fixed(layout.SCORES), player, seats)
        stored.assign(out, flow.measures.watch(lambda: resolver.score(scope, build)))
        parts = resolver.score_parts(scope, build)
        parts.update({rule: resolver.storage.entry(row, "team", player) for rule, row in flow.gains.items()})
        for rule, points in parts.items():
            flow.tell("score_part", Wording(), Scope(rule.layer, rule.name, player, rule=rule), {"points": points})
        flow.tell("score", Wording(), scope, {"points": stored})

    Constant(Type.PLAYERS, tuple(range(seats))).loop(out, score_one)
    scores = fixed(layout.SCORES)
    for seat in range(resolver.team_count, seats):
        with (
            out.skippable() as alike,
            out.coming_from(Origin("team_count", resolver.game_rule("team_count").current.place)),
        ):
            out.emit(op.IF_EQUAL, alike, scores.plus(seat), scores.plus(seat - resolver.team_count))
            out.emit(op.HALT, layout.FAULT, layout.PARTNERS_DIFFER)


def _check_requirements(resolver: Resolver) -> None:
    resolver.phase = ""
    for layer in resolver.composition.layers:
        for name, check in layer.section("checks").items():
            if not resolver.fixed_value(resolver.read(check["is"], Scope(layer, name), Type.YES_NO), check["is"]):
                raise RuleError(
                    "check-failed", Filled(Wording.of(check["text"]), layer, resolver.composition, resolver.deck)
                )


def _check_rankings(flow: Flow) -> None:
    """A ranking that nothing asks for is a slip of the pen, unless a variant has changed the choice."""
    for rules in flow.composition.strategies.values():
        for rule, rankings in rules.items():
            for ranking in rankings.values():
                if (
                    ranking not in flow.rankings_used
                    and rule.current.layer is ranking.layer
                    and rule in flow.resolver.used
                ):
                    words = [word for decision in flow.blueprint.decisions for word in decision.words]
                    problem = _("The rule `{rule}` has no choice of `{name}`.", rule=rule.name, name=ranking.key)
                    raise RuleError("unknown-name", problem, suggest(ranking.key, ["card", *words]), ranking.key.place)
