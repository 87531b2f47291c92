"""Steps that move, shuffle and show cards."""

from __future__ import annotations

from toolkit.compiler.language.steps.registry import Step, step
from toolkit.compiler.machine import opcodes as op
from toolkit.compiler.machine.assembler import Purpose
from toolkit.compiler.nodes.arithmetic import number
from toolkit.compiler.nodes.base import Constant, Local, Node
from toolkit.compiler.nodes.state import Contents, FromTop, TopCards, ZoneRef
from toolkit.compiler.types import Type
from toolkit.core import limits
from toolkit.core.located import Text
from toolkit.core.messages import _, ngettext
from toolkit.rules.names import STOCK

# The count of 1 is a stand-in: the story fills in the real one.
_MOVED = ngettext("{cards} goes to {zone}.", "{cards} go to {zone}.", 1)
_SHOWN = ngettext("{players} sees {cards}.", "{players} see {cards}.", 1)


def _snapshot(step: Step, cards: Node) -> Local:
    """The cards before they move, for the story."""
    snapshot = Local(Type.CARDS)
    with step.out.only_for(Purpose.STORY):
        snapshot.at = step.out.fresh_copy(Type.CARDS, step.build.expect(cards, Type.CARDS).emit(step.out))
    return snapshot


@step(
    "move: card to discard",
    _("Put a card, several cards or a whole zone on top of a zone, or with `under`, beneath it."),
    {"{cards} to {zone}": _("move {cards} to {zone}"), "{cards} under {zone}": _("put {cards} under {zone}")},
)
def _move(step: Step) -> None:
    written, word, destination = step.split("to", "under")
    out, under = step.out, int(word == "under")
    cards, zone = step.read(written), step.read(destination, Type.ZONE)
    if cards.type not in (Type.CARD, Type.ZONE):
        cards = step.at(written).expect(cards, Type.CARDS)
    moved, named = (None, zone) if step.scope.quiet else (_snapshot(step, cards), Local(Type.ZONE))
    if isinstance(named, Local) and moved is not None:
        with out.only_for(Purpose.STORY):
            named.at = out.fresh_copy(Type.ZONE, zone.emit(out))
    to = zone.emit_zone(out)
    depth = cards.children[1] if isinstance(cards, FromTop) else None
    if isinstance(depth, Constant) and depth.value == 1:
        out.emit(op.MOVE_TOP, *to, *cards.children[0].emit_zone(out), out.constant(1), under + op.MUST_HAVE)
    elif isinstance(cards, TopCards):
        out.emit(op.MOVE_TOP, *to, *cards.children[0].emit_zone(out), cards.children[1].emit_count(out), under)
    elif cards.type is Type.ZONE:
        out.emit(op.MOVE_ALL, *to, *cards.emit_zone(out), under)
    elif cards.type is Type.CARD:
        out.emit(op.MOVE_CARD, *to, cards.emit_not_none(out), under)
    else:
        out.distinguish_cards()  # which zone gives its cards first depends on their numbers
        out.emit(op.MOVE_SET, *to, out.fresh_copy(Type.CARDS, cards.emit(out)), under)
    if moved is not None:
        step.tell("moved", _MOVED, cards=moved, zone=named)


@step(
    "deal: {count: 7, to: hand}",
    _("Deal one card at a time, from the player on, as far as the cards go."),
    {
        "count from to": _("deal {cards} from {from} to {to}"),
        "count to": _("deal {cards} to {to}"),
        "from to": _("deal all the cards from {from} to {to}"),
        "to": _("deal all the cards to {to}"),
    },
)
def _deal(step: Step) -> None:
    out, data = step.out, step.data
    source = step.read(data.get("from", Text(STOCK, step.key.place)), Type.ZONE)
    zone = step.read(data["to"], Type.ZONE)
    count = step.read_count(data["count"]) if "count" in data else number(limits.CARDS)
    if isinstance(zone, ZoneRef) and zone.definition.per == "player" and "." not in data["to"]:
        out.emit(
            op.DEAL, *source.emit_zone(out), zone.first, count.emit_count(out), step.scope.player.emit_not_none(out)
        )
        step.tell("dealt", _("The cards are dealt."), zone=zone)
        return
    dealt = None if step.scope.quiet else _snapshot(step, TopCards(source, count))
    out.emit(op.MOVE_TOP, *zone.emit_zone(out), *source.emit_zone(out), count.emit_count(out), 1)
    if dealt is not None:
        step.tell("moved", _MOVED, cards=dealt, zone=zone)


@step("shuffle: stock", _("Shuffle a zone."), {"{zone}": _("shuffle {zone}")})
def _shuffle(step: Step) -> None:
    zone = step.read(step.data, Type.ZONE)
    step.out.emit(op.SHUFFLE, *zone.emit_zone(step.out))
    step.tell("shuffled", _("Someone shuffles {zone}."), zone=zone)


@step(
    "new_deal",
    _("Gather every card into the stock and shuffle it. Every game begins with this."),
    {"": _("gather all the cards and shuffle them")},
)
def _new_deal(step: Step) -> None:
    step.out.emit(op.NEW_DEAL)
    step.tell("shuffled", _("All the cards are gathered and shuffled."))


@step(
    "swap: hand with other.hand",
    _("Exchange the cards of two zones."),
    {"{zone} with {other}": _("swap {zone} with {other}"), "{zone} and {other}": _("swap {zone} with {other}")},
)
def _swap(step: Step) -> None:
    out, (one, _with, other) = step.out, step.split("with", "and")
    zones = [step.emitter.freeze(step.read(text, Type.ZONE), step.build) for text in (one, other)]
    first = out.fresh_copy(Type.CARDS, Contents(zones[0]).emit(out))
    out.emit(op.MOVE_ALL, *zones[0].emit_zone(out), *zones[1].emit_zone(out), 0)
    out.emit(op.MOVE_SET, *zones[1].emit_zone(out), first, 0)
    step.tell("swapped", _("{zone} and {other_zone} are swapped."), zone=zones[0], other_zone=zones[1])


@step(
    "show: card to everyone",
    _("Let some players see cards, which stay where they are."),
    {"{cards} to {players}": _("show {cards} to {players}")},
)
def _show(step: Step) -> None:
    written, _to, audience = step.split("to")
    cards, players = step.read(written, Type.CARDS), step.read(audience, Type.PLAYERS)
    with step.out.only_for(Purpose.KNOWLEDGE):
        step.out.emit(op.SHOW, cards.emit(step.out), players.emit(step.out))
    if not step.scope.quiet:
        values = {"cards": cards, "players": players}
        step.emitter.emit_moment("shown", _SHOWN, step.scope, values, witnesses=players)


@step(
    "rule_out: {card: hand, where: card.colour == red}",
    _("Everyone learns that a zone holds no such card. Use it only where what they saw makes that certain."),
    {},
)
def _rule_out(step: Step) -> None:
    found = step.binder(["where"])
    if found is None or not isinstance(found[1], Contents):
        raise step.misuse()
    name, zone, where = found[0], found[1].children[0], step.data["where"]
    deck = Constant(Type.CARDS, tuple(range(step.out.domains[Type.CARD])))
    cards = step.at(where).filter(deck, lambda card: step.read(where, Type.YES_NO, step.scope.binding(name, card)))
    with step.out.only_for(Purpose.KNOWLEDGE):
        step.out.emit(op.RULE_OUT, *zone.emit_zone(step.out), cards.emit(step.out))
