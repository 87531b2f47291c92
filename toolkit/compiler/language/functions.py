"""The functions of the language. To add one, use `@_function`: its usage, meaning, sentence and code stay together."""

from __future__ import annotations

import ast
import functools
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Protocol

from toolkit.compiler.codegen.builder import Builder
from toolkit.compiler.codegen.resolver import Resolver
from toolkit.compiler.codegen.scope import Scope
from toolkit.compiler.language.places import places_of
from toolkit.compiler.language.ranges import check_count
from toolkit.compiler.machine import opcodes as op
from toolkit.compiler.nodes.aggregates import Count, FirstOrLast, Reduction
from toolkit.compiler.nodes.arithmetic import Lookup, number
from toolkit.compiler.nodes.base import Node
from toolkit.compiler.nodes.collections import Combination, Comprehension, Groups, NumberRange
from toolkit.compiler.nodes.places import FaceUpAmong, Facing, PlaceOf
from toolkit.compiler.nodes.state import CouldBe, FromTop, Known, NextSeat, SeatsInOrder, TopCards
from toolkit.compiler.types import Type
from toolkit.core import limits
from toolkit.core.messages import Message, _
from toolkit.rules.names import VALUE
from toolkit.rules.selection import unfit_cards


class _Expression(Protocol):
    """What a function needs to read its arguments."""

    @property
    def resolver(self) -> Resolver: ...
    def at(self, tree: ast.expr, scope: Scope) -> Builder: ...
    def read(self, tree: ast.expr, scope: Scope) -> Node: ...
    def typed(self, tree: ast.expr, scope: Scope, wanted: Type) -> Node: ...
    def best(self, tree: ast.expr, scope: Scope, highest: bool) -> Node: ...


@dataclass(frozen=True)
class Call:
    """One call of a function, being compiled."""

    expression: _Expression
    tree: ast.Call
    scope: Scope
    build: Builder

    def __len__(self) -> int:
        return len(self.tree.args)

    def value(self, index: int, wanted: Type | None = None) -> Node:
        tree = self.tree.args[index]
        return self.expression.typed(tree, self.scope, wanted) if wanted else self.expression.read(tree, self.scope)

    def count(self, tree: ast.expr, least: int = 0) -> Node:
        count = self.expression.typed(tree, self.scope, Type.NUMBER)
        return check_count(count, tree, self.expression.at(tree, self.scope), least)

    def collection(self) -> Node:
        """The one collection given, or else the values given one by one."""
        tree = self.tree.args[0] if len(self) == 1 else ast.Tuple(self.tree.args, col_offset=self.tree.col_offset)
        return self.build.collection(self.expression.read(tree, self.scope))

    def option(self, name: str) -> ast.expr | None:
        return next((keyword.value for keyword in self.tree.keywords if keyword.arg == name), None)

    def unless_empty(self, collection: Node, value: Node) -> Node:
        """The value, or with nothing in the collection, what `otherwise=` gives."""
        otherwise = self.option("otherwise")
        if otherwise is None:
            return value
        return self.build.conditional(collection, value, self.expression.read(otherwise, self.scope))


@dataclass(frozen=True)
class Function:
    usage: str
    meaning: Message
    says: Mapping[str, Message]  # in a generated sentence, by form: see words/expressions.py
    arguments: range
    options: Sequence[str]
    compile: Callable[[Call], Node]

    def apply(self, expression: _Expression, tree: ast.Call, scope: Scope) -> Node:
        build = expression.at(tree, scope)
        if len(tree.args) not in self.arguments or any(keyword.arg not in self.options for keyword in tree.keywords):
            problem = _("`{name}` is not given what it needs.", name=self.usage.partition("(")[0])
            raise build.error("wrong-arguments", problem, _("Write it like `{usage}`.", usage=self.usage))
        return self.compile(Call(expression, tree, scope, build))


FUNCTIONS: dict[str, Function] = {}
_CompileCall = Callable[[Call], Node]
_ANY_NUMBER = 200


def _function(
    usage: str,
    meaning: Message,
    says: Mapping[str, Message],
    least: int = 1,
    most: int = 1,
    options: Sequence[str] = (),
) -> Callable[[_CompileCall], _CompileCall]:
    def register(function: _CompileCall) -> _CompileCall:
        FUNCTIONS[usage.partition("(")[0]] = Function(usage, meaning, says, range(least, most + 1), options, function)
        return function

    return register


@_function(
    "count(hand)",
    _("How many there are. Of several answers, how many are yes."),
    {
        "zone": _("the number of cards in {a}"),
        "each": _("the number of cases where {test}, for each {name} {source}"),
        "": _("the number of {a}"),
    },
)
def _count(call: Call) -> Node:
    build, items = call.build, call.collection()
    if items.type is Type.ANSWERS and isinstance(items, Comprehension) and not items.flat:
        items = build.make(
            Comprehension(items.source, items.local, build.all_of([items.condition, items.element]), items.local)
        )
    elif items.type is Type.ANSWERS:
        items = build.filter(items, lambda answer: answer)
    return build.make(Count(items))


def _total(opcode: int, call: Call) -> Node:
    numbers = call.build.expect(call.collection(), Type.NUMBERS)
    return call.unless_empty(numbers, call.build.make(Reduction(opcode, numbers)))


for _usage, _meaning, _says, _opcode in (
    ("sum(card.value for card in hand)", _("The numbers added up."), _("the sum of {all}"), op.ADD),
    (
        "product(card.value for card in hand)",
        _("The numbers multiplied together."),
        _("the product of {all}"),
        op.MULTIPLY,
    ),
    (
        "min(a, b)",
        _("The smallest number. With `otherwise=`, that value if there is none."),
        _("the minimum of {all}"),
        op.SMALLER,
    ),
    (
        "max(a, b)",
        _("The largest number. With `otherwise=`, that value if there is none."),
        _("the maximum of {all}"),
        op.LARGER,
    ),
):
    _function(_usage, _meaning, {"": _says}, most=_ANY_NUMBER, options=["otherwise"])(
        functools.partial(_total, _opcode)
    )


@_function(
    "any(card.value == 7 for card in hand)",
    _("Whether at least one answer is yes."),
    {"each": _("for at least one {name} {source}, {test}"), "": _("at least one of these holds: {all}")},
)
def _any(call: Call) -> Node:
    items = call.collection()
    return call.build.some(items, True)


@_function(
    "all(card.value > 5 for card in hand)",
    _("Whether every answer is yes."),
    {"each": _("for each {name} {source}, {element}"), "": _("all of these hold: {all}")},
)
def _all(call: Call) -> Node:
    return call.build.negate(call.build.some(call.collection(), False))


@_function("abs(number)", _("The number without its sign."), {"": _("{a} without its sign")})
def _abs(call: Call) -> Node:
    value = call.value(0, Type.NUMBER)
    return call.build.calculate(op.LARGER, value, call.build.calculate(op.SUBTRACT, number(0), value))


@_function("floor(number)", _("The number rounded down to a whole one."), {"": _("{a} rounded down")})
def _floor(call: Call) -> Node:
    return call.build.calculate(op.FLOOR, call.value(0, Type.NUMBER))


@_function("ceil(number)", _("The number rounded up to a whole one."), {"": _("{a} rounded up")})
def _ceil(call: Call) -> Node:
    build = call.build
    opposite = build.calculate(op.SUBTRACT, number(0), call.value(0, Type.NUMBER))
    return build.calculate(op.SUBTRACT, number(0), build.calculate(op.FLOOR, opposite))


@_function(
    "round(number)",
    _("The nearest whole number. A half goes up, as at school."),
    {"": _("{a} rounded to the nearest whole number")},
)
def _round(call: Call) -> Node:
    build = call.build
    return build.calculate(op.FLOOR, build.calculate(op.ADD, call.value(0, Type.NUMBER), number(Fraction(1, 2))))


@_function(
    "numbers(0, 10)",
    _("The numbers from the first to the second, both included."),
    {"": _("the numbers from {a} to {b}")},
    2,
    2,
)
def _numbers(call: Call) -> Node:
    return call.build.make(NumberRange(call.value(0, Type.NUMBER), call.value(1, Type.NUMBER)))


@_function(
    "with_highest(card.value for card in hand)",
    _("The cards, players or words that rank highest, with every tie."),
    {"each": _("each {name} {source} with the highest result for {element}")},
)
def _with_highest(call: Call) -> Node:
    return call.expression.best(call.tree.args[0], call.scope, highest=True)


@_function(
    "with_lowest(card.value for card in hand)",
    _("The cards, players or words that rank lowest, with every tie."),
    {"each": _("each {name} {source} with the lowest result for {element}")},
)
def _with_lowest(call: Call) -> Node:
    return call.expression.best(call.tree.args[0], call.scope, highest=False)


def _end(last: bool, call: Call) -> Node:
    items = call.collection()
    return call.unless_empty(items, call.build.make(FirstOrLast(items, last)))


for _usage, _meaning, _says, _last in (
    (
        "first(table)",
        _("The first item: in a zone, the card at the bottom, which was laid first."),
        _("what comes first in {a}"),
        False,
    ),
    ("last(table)", _("The last item: in a zone, the card on top."), _("what comes last in {a}"), True),
):
    _function(_usage, _meaning, {"": _says}, options=["otherwise"])(functools.partial(_end, _last))


@_function(
    "top(pile)",
    _("The top card of a zone. `top(pile, 3)` is its top three, or as many as it has."),
    {"2": _("the top of {a} ({cards})"), "": _("the top card of {a}")},
    most=2,
)
def _top(call: Call) -> Node:
    zone = call.value(0, Type.ZONE)
    return call.build.make(
        FromTop(zone, number(1)) if len(call) == 1 else TopCards(zone, call.count(call.tree.args[1]))
    )


@_function(
    "from_top(pile, 2)",
    _("The card that far down a zone, where 1 is the top."),
    {"": _("card number {b} from the top of {a}")},
    2,
    2,
)
def _from_top(call: Call) -> Node:
    return call.build.make(FromTop(call.value(0, Type.ZONE), call.count(call.tree.args[1], least=1)))


@_function("places(grid)", _("The numbers of a zone's places, from 1."), {"": _("the places of {a}")})
def _places(call: Call) -> Node:
    return call.build.make(places_of(call.expression.resolver.storage, call.value(0), call.build))


@_function(
    "place_of(card)",
    _("The number of the place where a card lies, or 0 in a zone without places."),
    {"": _("the place of {a}")},
)
def _place_of(call: Call) -> Node:
    return call.build.make(PlaceOf(call.value(0, Type.CARD), call.expression.resolver.storage.place_row()))


def _facing(up: bool, call: Call) -> Node:
    build, cards = call.build, call.value(0)
    call.expression.resolver.storage.arrangement()
    if cards.type is Type.ZONE:
        return build.make(Facing(cards, up))
    cards = build.expect(cards, Type.CARDS)
    face_up = build.make(FaceUpAmong(cards))
    return face_up if up else build.make(Combination(op.SET_MINUS, cards, face_up))


_function(
    "face_up(grid)",
    _("Those of the cards that lie face up. `face_up(card)` asks whether that one does."),
    {"zone": _("the face-up cards in {a}"), "": _("the face-up cards among {a}")},
)(functools.partial(_facing, True))
_function(
    "face_down(grid)",
    _("Those of the cards that do not lie face up."),
    {"zone": _("the face-down cards in {a}"), "": _("the face-down cards among {a}")},
)(functools.partial(_facing, False))


@_function(
    "same_label(card, other)",
    _("Whether two cards are written alike, whatever their colours. 7×8 and 56 are not."),
    {"": _("whether {a} and {b} are written alike")},
    2,
    2,
)
def _same_label(call: Call) -> Node:
    ranks = [card.rank for card in call.expression.resolver.deck.cards]
    labels = [ranks.index(rank) for rank in ranks]
    return call.build.equal(*(call.build.make(Lookup(Type.NUMBER, labels, call.value(n, Type.CARD))) for n in (0, 1)))


@_function(
    "groups(table, size=2, total=10)",
    _("Every set of these cards with that size, that total of values, or both. `by=` names a rule to add up instead."),
    {
        "size total": _("the groups of {size} cards from {a} that add up to {total}"),
        "size": _("the groups of {size} cards from {a}"),
        "total": _("the groups of cards from {a} that add up to {total}"),
        "": _("the groups of cards from {a}"),
    },
    options=["size", "total", "by"],
)
def _groups(call: Call) -> Node:
    build, cards = call.build, call.value(0, Type.CARDS)
    size, total = call.count(tree) if (tree := call.option("size")) else None, None
    weights = [0] * build.out.domains[Type.CARD]
    if tree := call.option("total"):
        by, card = call.option("by"), build.local_for(cards)
        weight = call.expression.resolver.attribute(
            card, by.id if isinstance(by, ast.Name) else VALUE, call.scope, build
        )
        weights = build.expect(weight, Type.NUMBER).table(build.out, card) or [-1]
        # Fractions are added as whole numbers of their common part.
        parts, composition = math.lcm(*(value.denominator for value in weights)), call.expression.resolver.composition
        weights = [int(value * parts) for value in weights]
        if min(weights) < 0 or max(weights) > limits.NUMBER or not isinstance(by, ast.Name | None):
            if by is None and not composition.selection.has_usual_cards:
                reason = _("It cannot add up negative numbers, or fractions with so many denominators.")
                raise unfit_cards(call.scope.layer, composition.game, reason)
            problem = _("Groups can add up only numbers from 0 that depend on the card alone.")
            raise build.error("wrong-arguments", problem, _("Leave out `total=`, and test the total with `where:`."))
        if parts > 1:
            tree = ast.BinOp(tree, ast.Mult(), ast.Constant(parts, col_offset=0), col_offset=tree.col_offset)
        total = call.count(tree)
    return build.make(Groups(cards, size, total, weights))


@_function(
    "next(player)",
    _("The next player still in, in the direction of play."),
    {"player": _("the next player"), "": _("the player after {a}")},
)
def _next(call: Call) -> Node:
    return call.build.make(NextSeat(call.value(0, Type.PLAYER), 1))


@_function(
    "previous(player)",
    _("The player still in who comes just before."),
    {"player": _("the previous player"), "": _("the player before {a}")},
)
def _previous(call: Call) -> Node:
    return call.build.make(NextSeat(call.value(0, Type.PLAYER), -1))


@_function(
    "starting_with(player)",
    _("The players still in, in the order of play from that one."),
    {"": _("each player in turn, starting with {a}")},
)
def _starting_with(call: Call) -> Node:
    return call.build.make(SeatsInOrder(call.value(0, Type.PLAYER), including=True))


@_function(
    "after(player)", _("The other players still in, in the order of play."), {"": _("each player in turn after {a}")}
)
def _after(call: Call) -> Node:
    return call.build.make(SeatsInOrder(call.value(0, Type.PLAYER), including=False))


@_function(
    "in_seat(1)",
    _("The player in that seat, counting on round the table past the last one."),
    {"": _("the player in seat {a}")},
)
def _in_seat(call: Call) -> Node:
    build, seats = call.build, call.build.out.domains[Type.PLAYER]
    index = build.calculate(op.FLOOR, build.calculate(op.SUBTRACT, call.value(0, Type.NUMBER), number(1)))
    laps = build.calculate(op.FLOOR, build.calculate(op.DIVIDE, index, number(seats)))
    index = build.calculate(op.SUBTRACT, index, build.calculate(op.MULTIPLY, laps, number(seats)))
    return build.make(Lookup(Type.PLAYER, range(seats), index))


@_function(
    "could_be_in(zone)",
    _("The cards that might be in a zone, as far as the player knows."),
    {"": _("the cards that could be in {a}")},
)
def _could_be_in(call: Call) -> Node:
    call.expression.resolver.reads_knowledge = True
    return call.build.make(CouldBe(call.value(0, Type.ZONE), call.scope.player))


@_function(
    "known(zone)",
    _("Of a zone, some cards or one card, those that the player knows for certain. A strategy may read them."),
    {"": _("what the player knows of {a}")},
)
def _known(call: Call) -> Node:
    call.expression.resolver.reads_knowledge = True
    return call.build.make(Known(call.value(0, Type.CARDS), call.scope.player))
