"""An expression in words.

A function's `says` has a message for each of its forms, and the first form that fits is used: `each` for a loop,
`zone`, `player`, a number of arguments, the names of options, or "" for any. `{a}`, `{b}` and `{all}` are its
arguments; `{cards}` counts the second; a loop gives `{name}`, `{source}`, `{element}` and `{test}`.
"""

from __future__ import annotations

import ast
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from toolkit.compiler.language import syntax
from toolkit.compiler.language.builtins import BUILTINS
from toolkit.compiler.language.functions import FUNCTIONS
from toolkit.compiler.language.syntax import name_of
from toolkit.compiler.placeholders import phrase_of
from toolkit.compiler.ruleset import RuleSet
from toolkit.core.grammar import Joined, said
from toolkit.core.located import Text
from toolkit.core.messages import Listed, Message, _
from toolkit.rules.model import Definition, Layer, Rule, Setting, Table, Variable, Zone
from toolkit.rules.names import COLOUR, TURN
from toolkit.rules.reading.scalars import as_name, parse_yes_no
from toolkit.words import vocabulary
from toolkit.words.vocabulary import quoted, zone_title

_SIGNS = {ast.Add: " + ", ast.Sub: " − ", ast.Mult: " × ", ast.Div: " ÷ "}
_DIVISIONS = {ast.FloorDiv: _("{a} ÷ {b} rounded down"), ast.Mod: _("the remainder of {a} ÷ {b}")}
_IS, _IS_NOT = _("{a} is {b}"), _("{a} is not {b}")
_LESS, _AT_LEAST = _("{a} is less than {b}"), _("{a} is at least {b}")
_MORE, _AT_MOST = _("{a} is more than {b}"), _("{a} is at most {b}")
_IN, _NOT_IN = _("{a} is {source}"), _("{a} is not {source}")
# Each with its denial.
_COMPARISONS: dict[type, tuple[Message, Message]] = {
    **dict.fromkeys((ast.Eq, ast.Is), (_IS, _IS_NOT)),
    **dict.fromkeys((ast.NotEq, ast.IsNot), (_IS_NOT, _IS)),
    ast.Lt: (_LESS, _AT_LEAST),
    ast.GtE: (_AT_LEAST, _LESS),
    ast.Gt: (_MORE, _AT_MOST),
    ast.LtE: (_AT_MOST, _MORE),
    ast.In: (_IN, _NOT_IN),
    ast.NotIn: (_NOT_IN, _IN),
}
_UP, _DOWN = _("{card} lies face up"), _("{card} lies face down")
# About one card and about several, each with its denial.
_FACING = {
    "face_up": ((_UP, _DOWN), (_("there is a face-up card {source}"), _("there is no face-up card {source}"))),
    "face_down": ((_DOWN, _UP), (_("there is a face-down card {source}"), _("there is no face-down card {source}"))),
}
_RULES_FOLLOWED = 8


def bracketed(words: object) -> Joined:
    return Joined(["(", words, ")"], "")


def item_name(name: str, form: int) -> object:
    """Form 0 is "card", 1 is "a card" and 2 is "the card"."""
    return vocabulary.ITEMS[name][form] if name in vocabulary.ITEMS else quoted(name.replace("_", " "))


def distance_in(tree: ast.expr) -> tuple[ast.expr, ast.expr] | None:
    """The two numbers of `abs(a - b)`."""
    match tree:
        case ast.Call(func=ast.Name(id="abs"), args=[ast.BinOp(left=left, op=ast.Sub(), right=right)]):
            return left, right
    return None


@dataclass(frozen=True)
class Describer:
    """Puts the expressions of one file into words. `given` are local names, which hide the file's own."""

    rules: RuleSet
    layer: Layer
    given: frozenset[str] = frozenset()
    changing: Rule | None = None  # its own name means "as before"
    two_cards: bool = False  # whether `other` is a card

    def with_names(self, *names: str) -> Describer:
        return replace(self, given=self.given | set(names))

    def find(self, name: str) -> Definition | None:
        return None if name in self.given else self.rules.composition.names(self.layer).get(name)

    def parse(self, text: str) -> ast.expr:
        known = {*self.given, *self.rules.composition.names(self.layer), *BUILTINS, *FUNCTIONS, *self.rules.words}
        return syntax.parse(text if isinstance(text, Text) else Text(text), known.__contains__)

    def shared_name(self, found: Definition) -> str:
        """Its name, if that has the meaning that games share."""
        kind = found.layer.document.kind
        # The family `turns` leaves `turn` for each game to define.
        return str(found.name) if kind in ("family", "deck") or (kind, found.name) == ("game", TURN) else ""

    def title(self, found: Definition) -> object:
        return zone_title(found) if isinstance(found, Zone) else quoted(found.title)

    def is_zone(self, tree: ast.expr) -> bool:
        tree = tree.value if isinstance(tree, ast.Subscript) else tree
        return isinstance(self.find(name_of(tree)), Zone)

    def _is_group(self, tree: ast.expr) -> bool:
        return self.is_zone(tree) or name_of(tree) in ("players", "everyone", "team", "deck", "cards")

    def is_yes_no(self, tree: ast.expr, depth: int = 0) -> bool:
        match tree:
            case ast.Compare() | ast.UnaryOp(op=ast.Not()) | ast.BoolOp(op=ast.And()):
                return True
            case ast.BoolOp(values=sides):
                return any(self.is_yes_no(side, depth) for side in sides)
            case ast.IfExp(body=then):
                return self.is_yes_no(then, depth)
        name = name_of(tree)
        found = self.find(name)
        if isinstance(found, Rule):
            first = next((clause for clause in found.clauses if clause.value is not None), None)
            if first is None or first.value is None or depth > _RULES_FOLLOWED:
                return False
            inner = Describer(self.rules, first.layer, frozenset(parameter.name for parameter in found.given))
            return inner.is_yes_no(inner.parse(first.value), depth + 1)
        if isinstance(found, Setting):
            return isinstance(found.value, bool)
        if isinstance(found, Variable):
            return parse_yes_no(found.data.get("start", "")) is not None
        is_attribute = isinstance(tree, ast.Attribute) and self.rules.deck.attribute_kinds.get(name) is bool
        return is_attribute or name in ("any", "all") or self.answer(tree) is not None

    def answer(self, tree: ast.expr) -> bool | None:
        plain = isinstance(tree, ast.Name) and tree.id not in self.given and self.find(tree.id) is None
        return parse_yes_no(name_of(tree)) if plain else None

    def number(self, tree: ast.expr) -> int | Fraction | None:
        """Its value, if it is written out or is a setting."""
        found = self.find(tree.id) if isinstance(tree, ast.Name) else None
        value = tree.value if isinstance(tree, ast.Constant) else found.value if isinstance(found, Setting) else None
        return value if isinstance(value, int | Fraction) and not isinstance(value, bool) else None

    def cards(self, tree: ast.expr) -> object:
        count = self.number(tree)
        if count is None:
            return said(_("as many cards as {number}"), number=self.value(tree))
        return vocabulary.some_cards(count)

    def source(self, tree: ast.expr) -> object:
        holds = self.is_zone(tree) or name_of(tree) == "team"
        return said(_("in {items}") if holds else _("among {items}"), items=self._enclosed(tree))

    def filtered(self, source: ast.expr, tests: Sequence[ast.expr], name: str) -> object:
        if not tests:
            return self.source(source)
        test = self.with_names(name).condition(tests[0] if len(tests) == 1 else ast.BoolOp(ast.And(), list(tests)))
        return said(_("{source} (only if {test})"), source=self.source(source), test=test)

    def condition(self, tree: ast.expr, denied: bool = False) -> object:
        """A clause, such as "the value of the card is 7"."""
        match tree:
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                return self.condition(operand, not denied)
            case ast.BoolOp(op=sign, values=sides):
                parts = [self._side(side, denied) for side in sides]
                return Joined(parts, _(" and ") if isinstance(sign, ast.And) != denied else _(" or "))
            case ast.Compare(left=left, ops=[sign], comparators=[right]):
                return self._comparison(left, sign, right, denied)
            case ast.Compare(left=left, ops=signs, comparators=rights):
                pairs = zip([left, *rights], signs, rights, strict=False)
                return self.condition(ast.BoolOp(ast.And(), [ast.Compare(a, [s], [b]) for a, s, b in pairs]), denied)
            case ast.IfExp(test=test, body=then, orelse=otherwise):
                one, other = self.condition(then, denied), self.condition(otherwise, denied)
                return said(_("{a} if {test}, otherwise {b}"), a=one, test=self.condition(test), b=other)
        found = self.find(name_of(tree))
        if (answer := self.answer(tree)) is not None:
            return _("always") if answer != denied else _("never")
        if isinstance(tree, ast.Call) and found is None and name_of(tree) in ("any", "all"):
            return said(_("it is not true that {test}"), test=self._function(tree)) if denied else self._function(tree)
        if isinstance(tree, ast.Call) and name_of(tree) in _FACING and not isinstance(found, Rule):
            one, some = _FACING[name_of(tree)]
            is_one = isinstance(tree.args[0], ast.Name) and tree.args[0].id == "card"
            return said(
                (one if is_one else some)[denied], card=self.value(tree.args[0]), source=self.source(tree.args[0])
            )
        if self.is_zone(tree):
            words = _("there is no card in {zone}") if denied else _("there is a card in {zone}")
            return said(words, zone=self.value(tree))
        if isinstance(found, Rule) and found is self.changing:
            return _("that was not so before") if denied else _("that was so before")
        if isinstance(found, Rule) and self.shared_name(found) in vocabulary.STATEMENTS:
            return self._owned(tree, said(vocabulary.STATEMENTS[found.name][denied], **self._arguments(found, tree)))
        if self.is_yes_no(tree):
            return said(_("{a} is false") if denied else _("{a} is true"), a=self._term(tree))
        return said(_("{a} is empty") if denied else _("{a} is not empty"), a=self.value(tree))

    def _side(self, tree: ast.expr, denied: bool) -> object:
        inner = tree.operand if isinstance(tree, ast.UnaryOp) else tree
        loose = isinstance(inner, ast.BoolOp | ast.IfExp) or name_of(inner) in ("any", "all")
        loose = loose or (isinstance(inner, ast.Compare) and len(inner.ops) > 1)
        return bracketed(self.condition(tree, denied)) if loose else self.condition(tree, denied)

    def _comparison(self, left: ast.expr, sign: ast.cmpop, right: ast.expr, denied: bool) -> object:
        words = _COMPARISONS[type(sign)][denied]
        is_colour = isinstance(left, ast.Attribute) and left.attr == COLOUR and name_of(right) in self.rules.words
        if isinstance(left, ast.Attribute) and is_colour and words in (_IS, _IS_NOT):
            words = _("{card} is {colour}") if words is _IS else _("{card} is not {colour}")
            return said(words, card=self.value(left.value), colour=self.value(right))
        if words is _IN and isinstance(right, ast.Tuple | ast.List) and right.elts:
            return said(_IS, a=self._enclosed(left), b=Listed([self._enclosed(item) for item in right.elts], "or"))
        if words in (_IN, _NOT_IN):
            return said(words, a=self._enclosed(left), source=self.source(right))
        return said(words, a=self._enclosed(left), b=self._enclosed(right))

    def value(self, tree: ast.expr) -> object:
        """A noun, such as "the value of the card"."""
        match tree:
            case ast.Constant(value=str(written)):
                return self._literal(written)
            case ast.Constant(value=int() | Fraction() as number):
                return self.rules.deck.written(number)
            case ast.BinOp(left=ast.Constant(value=int(above)), op=ast.Div(), right=ast.Constant(value=int(below))):
                is_card = below and Fraction(above, below) in self.rules.deck.values and self.rules.deck.is_list
                return self.rules.deck.label_of(Fraction(above, below)) if is_card else f"{above}/{below}"
            case (
                ast.BinOp(left=ast.Name(id="players"), op=ast.Sub(), right=ast.Name(id="player"))
                | ast.Call(func=ast.Name(id="after"), args=[ast.Name(id="player")])
            ):
                return _("the other players")
            case ast.BinOp(left=left, op=ast.Sub(), right=right) if self._is_group(left):
                return said(_("{a} except {b}"), a=self.value(left), b=self._operand(right))
            case ast.BinOp(left=left, op=sign, right=right) if type(sign) in _SIGNS:
                in_a_row = isinstance(left, ast.BinOp) and {type(sign), type(left.op)} <= {ast.Add, ast.Sub}
                first = self.value(left) if in_a_row else self._operand(left)
                return Joined([first, self._operand(right)], _SIGNS[type(sign)])
            case ast.BinOp(left=left, op=sign, right=right):
                return said(_DIVISIONS[type(sign)], a=self._operand(left), b=self._operand(right))
            case ast.UnaryOp(op=ast.USub() | ast.UAdd() as sign, operand=operand):
                return self._opposite(operand) if isinstance(sign, ast.USub) else self._operand(operand)
            case ast.IfExp(test=test, body=then, orelse=otherwise):
                one, other = self._enclosed(then), self.value(otherwise)
                return said(_("{a} if {test}, otherwise {b}"), a=one, test=self.condition(test), b=other)
            case ast.BoolOp(values=sides) if not self.is_yes_no(tree):
                return Joined([self._enclosed(side) for side in sides], _(" or, failing that, "))
            case ast.BoolOp() | ast.Compare() | ast.UnaryOp():
                return said(_("whether {test}"), test=self.condition(tree))
            case ast.Tuple(elts=items) | ast.List(elts=items):
                return Listed([self._enclosed(item) for item in items])
            case ast.GeneratorExp() | ast.ListComp():
                plain = isinstance(tree.elt, ast.Name) and tree.elt.id == name_of(tree.generators[0].target)
                words = _("each {name} {source}") if plain else _("{element} for each {name} {source}")
                return said(words, **self._loop(tree))
            case ast.Subscript(value=whole, slice=key):
                return self._entry(whole, key)
        return self._term(tree)

    def _entry(self, whole: ast.expr, key: ast.expr) -> object:
        """Of a table, or a zone's place."""
        if isinstance(self.find(name_of(whole)), Table):
            return said(_("the entry of {table} for {key}"), table=self.value(whole), key=self.value(key))
        if isinstance(key, ast.Name) and key.id == "place":
            return said(_("that place of {zone}"), zone=self.value(whole))
        number = self.value(key) if self.number(key) is not None else bracketed(self.value(key))
        return said(_("place {number} of {zone}"), number=number, zone=self.value(whole))

    def _opposite(self, tree: ast.expr) -> object:
        if isinstance(tree, ast.Call):
            return said(_("the opposite of {a}"), a=self.value(tree))
        return Joined(["−", self._operand(tree)], "")

    def _enclosed(self, tree: ast.expr) -> object:
        return bracketed(self.value(tree)) if isinstance(tree, ast.IfExp | ast.BoolOp) else self.value(tree)

    def _operand(self, tree: ast.expr) -> object:
        negated_call = isinstance(tree, ast.UnaryOp) and isinstance(tree.operand, ast.Call)
        loose = negated_call or isinstance(tree, ast.BinOp | ast.IfExp | ast.BoolOp)
        if isinstance(tree, ast.Call):  # its words would run on into what follows
            loose = len(tree.args) > 1 or not all(isinstance(each, ast.Name | ast.Attribute) for each in tree.args)
        return bracketed(self.value(tree)) if loose else self.value(tree)

    def _literal(self, written: str) -> object:
        deck = self.rules.deck
        card = next(
            (card for card in (*deck.complete, *(deck.usual or deck).complete) if card.id == written.upper()), None
        )
        word = self.rules.composition.words.get(Text(as_name(written)))
        return word or (written if as_name(written) in self.rules.words else card or written)

    def _term(self, tree: ast.expr) -> object:
        """A name, an attribute or a call."""
        name = name_of(tree)
        found = self.find(name)
        if isinstance(tree, ast.Attribute) and name in self.rules.deck.attribute_kinds:
            words = vocabulary.ATTRIBUTES.get(name, _("{name} of {card}"))
            return said(words, name=quoted(name.replace("_", " ")), card=self.value(tree.value))
        if isinstance(found, Setting) and not isinstance(tree, ast.Call):
            return (_("yes") if found.value else _("no")) if isinstance(found.value, bool) else found.value
        if isinstance(found, Rule):
            return self._rule(found, tree)
        if isinstance(tree, ast.Call) and name in FUNCTIONS:
            return self._function(tree)
        if found is not None:
            return self._owned(tree, vocabulary.VALUES.get(self.shared_name(found)) or self.title(found))
        if name in self.given and isinstance(tree, ast.Name):
            return _("the other card") if name == "other" and self.two_cards else item_name(name, 2)
        if name in BUILTINS:
            return self._owned(tree, BUILTINS[name].says)
        answer = self.answer(tree)
        return self._literal(name) if answer is None else _("yes") if answer else _("no")

    def _owned(self, tree: ast.expr, words: object) -> object:
        tree = tree.func if isinstance(tree, ast.Call) else tree
        if not isinstance(tree, ast.Attribute):
            return words
        is_statement = self.is_yes_no(tree)
        message = _("{thing} (for {owner})") if is_statement else _("{thing} of {owner}")
        return said(message, thing=words, owner=self.value(tree.value))

    def _arguments(self, rule: Rule, tree: ast.expr) -> dict[str, object]:
        values = {parameter.name: item_name(parameter.name, 2) for parameter in rule.given}
        if isinstance(tree, ast.Call):
            values |= dict(zip(values, map(self._enclosed, tree.args), strict=False))
            values |= {keyword.arg or "": self._enclosed(keyword.value) for keyword in tree.keywords}
        return values

    def _rule(self, rule: Rule, tree: ast.expr) -> object:
        if rule is self.changing:
            return _("what it was before")
        if self.shared_name(rule) in vocabulary.VALUES:
            return self._owned(tree, said(vocabulary.VALUES[rule.name], **self._arguments(rule, tree)))
        clause = phrase_of(rule)
        if clause and clause.phrase and not rule.given:
            return self._owned(tree, self.rules.filled(clause.phrase, clause.layer))
        given = [*tree.args, *(keyword.value for keyword in tree.keywords)] if isinstance(tree, ast.Call) else []
        title = self._owned(tree, self.title(rule))
        return (
            said(_("{rule} for {values}"), rule=title, values=Listed([*map(self._enclosed, given)])) if given else title
        )

    def _loop(self, tree: ast.GeneratorExp | ast.ListComp, testing: bool = False) -> dict[str, object]:
        """With `testing`, the loop is asked whether it has items, so its filter may be the test."""
        loop, *inner = tree.generators
        name = name_of(loop.target)
        describer = self.with_names(*(name_of(each.target) for each in tree.generators))
        asks = describer.is_yes_no(tree.elt)
        element = describer.condition(tree.elt) if asks else describer._enclosed(tree.elt)
        test = element if asks else _("there is one")
        for each in reversed(inner):
            source = describer.filtered(each.iter, each.ifs, name_of(each.target))
            more = {"name": item_name(name_of(each.target), 0), "source": source}
            element = said(_("{element} for each {name} {source}"), element=element, **more)
            test = said(_("for at least one {name} {source}, {test}"), test=test, **more)
        tests = loop.ifs
        if testing and tests and not asks and not inner:
            test, tests = describer.condition(ast.BoolOp(ast.And(), tests) if len(tests) > 1 else tests[0]), []
        source = self.filtered(loop.iter, tests, name)
        return {"name": item_name(name, 0), "source": source, "element": element, "test": test}

    def _function(self, tree: ast.Call) -> object:
        if ends := distance_in(tree):
            return said(_("the distance between {a} and {b}"), a=self._operand(ends[0]), b=self._operand(ends[1]))
        first, says = tree.args[0], FUNCTIONS[name_of(tree)].says
        options = {keyword.arg or "": self.value(keyword.value) for keyword in tree.keywords}
        arguments = [
            self._operand(each) if isinstance(each, ast.BinOp | ast.IfExp) else self.value(each) for each in tree.args
        ]
        values = {"a": arguments[0], "b": arguments[-1], "all": Listed(arguments), "cards": self.cards(tree.args[-1])}
        facts = {str(len(tree.args)), *options, *(["zone"] if self.is_zone(first) else [])}
        facts |= {"player"} if isinstance(first, ast.Name) and first.id == "player" else set()
        if isinstance(first, ast.GeneratorExp | ast.ListComp):
            facts.add("each")
            values |= self._loop(first, testing="each" in says and "{test}" in says["each"].template)
        words = said(next(says[form] for form in says if facts >= set(form.split())), **values, **options)
        if "otherwise" in options:
            return Joined([words, options["otherwise"]], _(" or, failing that, "))
        return words
