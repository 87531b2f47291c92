"""A whole game as instructions: set up, play until it is over, score."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from toolkit.compiler.checks import check_unused
from toolkit.compiler.codegen.emitter import Emitter
from toolkit.compiler.codegen.resolver import Resolver
from toolkit.compiler.codegen.scope import Scope
from toolkit.compiler.language.expressions import new_resolver
from toolkit.compiler.language.steps import emit_step
from toolkit.compiler.machine import layout
from toolkit.compiler.machine import opcodes as op
from toolkit.compiler.machine.assembler import Label, Origin, Register, fixed
from toolkit.compiler.nodes.base import Constant, Local
from toolkit.compiler.nodes.state import Stored
from toolkit.compiler.placeholders import Filled
from toolkit.compiler.types import Type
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
    resolver, card = new_resolver(composition, deck), Local(Type.CARD)
    kept = resolver.game_value("in_deck", Type.YES_NO, given=[card]).table(resolver.out, card)
    place = resolver.game_rule("in_deck").current.place
    if kept is None:
        problem = _("This must be known before the cards are dealt.")
        raise RuleError("not-fixed", problem, _("Use only the card itself, numbers and settings."), place)
    if not any(kept):
        raise RuleError("no-cards", _("No card is left in the deck."), _("Keep more cards."), place)
    return deck.keeping(number for number, keep in enumerate(kept) if keep)


def translate(composition: Composition, deck: Deck) -> Emitter:
    recursive: set[Hashable] = set()
    try:
        while True:
            known = len(recursive)
            emitter = Emitter(new_resolver(composition, deck), recursive, emit_step)
            with _blaming_the_change(emitter.resolver):
                _game(emitter)
            if len(recursive) == known:
                break
        _check_requirements(emitter.resolver)
        _check_rankings(emitter)
        check_unused(emitter.resolver)
    except RecursionError:
        problem = _("These rules are nested too deeply.")
        raise RuleError("too-deep", problem, _("Use fewer rules, or fewer rules that call one another.")) from None
    emitter.metadata.rules_read_knowledge = emitter.resolver.reads_knowledge
    return emitter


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


def _game(emitter: Emitter) -> None:
    out, resolver, game = emitter.out, emitter.resolver, emitter.composition.game
    scope = Scope(game, game.ref)
    build = resolver.builder(Text(game.ref, game.data.place), scope)

    def follow(name: str) -> None:
        rule = resolver.game_rule(name)
        if rule.kind != "action":
            raise build.error(
                "missing-rule", _("This game has no steps for `{name}`.", name=name), _("Add that rule, with `do:`.")
            )
        emitter.follow(rule, resolver.rules.arguments(rule, [], {}, scope, build), scope, build)

    def announce(name: str) -> None:
        emitter.announce(emitter.composition.need(Event, Text(name), game), {}, scope, build)

    start, test = Label(), Label()
    follow("setup")
    announce("game_started")
    out.emit(op.JUMP, test)
    out.mark(start)
    resolver.phase = "play"
    follow("play")
    out.mark(test)
    resolver.phase = "end"
    emitter.measures.watch(lambda: resolver.game_value("game_over", Type.YES_NO)).jump(out, emitter.game_end, True)
    out.emit(op.TICK, start)
    out.mark(emitter.game_end)
    emitter.game_end = emitter.metadata.scoring
    announce("game_ended")
    out.mark(emitter.metadata.scoring)
    resolver.phase = "score"
    _score(emitter, scope)
    resolver.scores_are_final = True
    emitter.measures.watch(lambda: resolver.game_value("winners", Type.PLAYERS)).into(out, fixed(layout.WINNERS))
    emitter.measures.take(None, {}, scope)
    out.emit(op.HALT, layout.ENDED, layout.NO_FAULT)
    for zone in emitter.composition.all(Zone):
        resolver.storage.zone(zone, scope.player)
    for variable in emitter.composition.all(Variable):
        resolver.storage.variable(variable, scope.player)
        emitter.composition.switch_of(variable)


def _score(emitter: Emitter, scope: Scope) -> None:
    out, resolver, seats = emitter.out, emitter.resolver, emitter.composition.players
    final = resolver.game_rule("final_score")
    build, player = resolver.builder(final.name, scope), Local(Type.PLAYER)
    scope = scope.binding("player", player)

    def score_one(seat: Register) -> None:
        player.at = seat
        stored = Stored(Type.NUMBER, fixed(layout.SCORES), player, seats)
        stored.assign(out, emitter.measures.watch(lambda: resolver.score(scope, build)))
        parts = resolver.score_parts(scope, build)
        parts.update({rule: resolver.storage.entry(row, "team", player) for rule, row in emitter.gains.items()})
        for rule, points in parts.items():
            emitter.tell("score_part", Wording(), Scope(rule.layer, rule.name, player, rule=rule), {"points": points})
        emitter.tell("score", Wording(), scope, {"points": stored})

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


def _check_rankings(emitter: Emitter) -> None:
    """A ranking that nothing asks for is a slip of the pen, unless a variant has changed the choice."""
    for rules in emitter.composition.strategies.values():
        for rule, rankings in rules.items():
            for ranking in rankings.values():
                if (
                    ranking not in emitter.rankings_used
                    and rule.current.layer is ranking.layer
                    and rule in emitter.resolver.used
                ):
                    words = [word for decision in emitter.metadata.decisions for word in decision.words]
                    problem = _("The rule `{rule}` has no choice of `{name}`.", rule=rule.name, name=ranking.key)
                    raise RuleError("unknown-name", problem, suggest(ranking.key, ["card", *words]), ranking.key.place)
