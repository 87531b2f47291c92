"""Static analysis of scoring: which rules give points, and whether `winners` favours a high or a low score."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any, Literal

from toolkit.compiler.codegen.emitter import entries_in
from toolkit.compiler.language import syntax
from toolkit.compiler.language.syntax import name_of
from toolkit.core.errors import RuleError
from toolkit.core.located import Text
from toolkit.rules.composition import Composition
from toolkit.rules.mentions import words_in
from toolkit.rules.model import Clause, Layer, Rule
from toolkit.rules.names import FINAL_SCORE, GAME_OVER, POINTS, WINNERS

Aim = Literal["highest", "lowest", "other", "ignored"]
_Slope = int | None  # 1 if a value rises with another, -1 if it falls, 0 if it does not depend on it

_RANKINGS = {"with_highest": 1, "with_lowest": -1}
_ROUNDINGS = ("floor", "ceil", "round", "min", "max")
_AIMS: dict[_Slope, Aim] = {1: "highest", -1: "lowest", None: "other"}
_RULES_FOLLOWED = 6


class Winning:
    def __init__(self, composition: Composition) -> None:
        self._composition = composition
        self._rules = [rule for rule in composition.all(Rule) if not rule.removed]
        self.winners, self.final_score = (
            composition.need(Rule, Text(name), composition.game) for name in (WINNERS, FINAL_SCORE)
        )

    @cached_property
    def count(self) -> Rule | None:
        """The one thing that the game counts, such as the cards left, if it is not scored in points."""
        composition = self._composition
        parts = [rule for rule in composition.all(Rule) if rule.kind == "score"]
        first = [rule for rule in parts if rule.layer is parts[0].layer and not composition.is_variant(rule.layer)]
        has_points = POINTS in composition.names(composition.game)
        return first[0] if first and not has_points else None

    @cached_property
    def points(self) -> list[tuple[Rule, Clause]]:
        """The clauses that give points, apart from that count."""
        return [
            (rule, clause)
            for rule in self._rules
            for clause in _in_force(rule)
            if rule is not self.count
            and ((rule.kind == "score" and clause.value is not None) or any(steps_named("gain", clause.steps)))
        ]

    @cached_property
    def changes(self) -> list[tuple[Rule, Clause]]:
        """All that makes the score differ from that count."""
        rewritten = [
            (rule, clause)
            for rule in filter(None, (self.count, self.final_score))
            for clause in rule.clauses[1:]
            if clause.value is not None or clause.role == "remove"
        ]
        return [*self.points, *rewritten]

    @cached_property
    def aim(self) -> Aim:
        """Which score wins, unless an exception to `winners` applies."""
        tree, layer = self._ranking
        sign = _RANKINGS.get(name_of(tree)) if isinstance(tree, ast.Call) else None
        if sign and isinstance(tree, ast.Call) and isinstance(each := tree.args[0], ast.GeneratorExp):
            slope = self._slope(each.elt, layer, "score")
            if slope != 0:
                return _AIMS[slope and sign * slope]
        return "other" if self._score_is_read() else "ignored"

    @cached_property
    def points_are_ignored(self) -> bool:
        """Whether the winner depends on no score, or the final score on none of the points."""
        final = _last_value(self.final_score.clauses)
        if self.aim == "ignored" or final is None or final.value is None:
            return self.aim == "ignored"
        tree = self._parse(final.value, final.layer)
        parts = (rule.name for rule, _clause in self.points if rule.kind == "score")
        return all(self._slope(tree, final.layer, name) == 0 for name in ("total", *parts))

    @property
    def points_raise_the_score(self) -> bool:
        values = [(clause.value, clause.layer) for clause in self.final_score.clauses if clause.value is not None]
        return all(self._slope(self._parse(value, layer), layer, "total") == 1 for value, layer in values)

    @property
    def needs_staying_in(self) -> bool:
        """Whether players can be put out, and only those still in are ranked."""
        tree, _layer = self._ranking
        each = tree.args[0] if isinstance(tree, ast.Call) and name_of(tree) in _RANKINGS else None
        among_players = isinstance(each, ast.GeneratorExp) and name_of(each.generators[0].iter) == "players"
        steps = [clause.steps for rule in self._rules for clause in _in_force(rule)]
        return among_players and any(True for _step in steps_named("out", steps))

    @cached_property
    def _ranking(self) -> tuple[ast.expr, Layer]:
        """The expression of `winners`, past its fallbacks and the rules that only name it."""
        clause = _last_value(self.winners.clauses)
        tree: ast.expr = ast.Constant(None)
        for _depth in range(_RULES_FOLLOWED):
            if clause is None or clause.value is None:
                break
            tree, layer = self._parse(clause.value, clause.layer), clause.layer
            while isinstance(tree, ast.BoolOp) and isinstance(tree.op, ast.Or):
                tree = next((side for side in tree.values if name_of(side) in _RANKINGS), tree.values[0])
            named = self._composition.names(layer).get(tree.id) if isinstance(tree, ast.Name) else None
            if not isinstance(named, Rule):
                return tree, layer
            clause = _last_value(named.clauses[: named.clauses.index(clause) if clause in named.clauses else None])
        return tree, self.winners.layer

    def _slope(self, tree: ast.expr, layer: Layer, name: str, depth: int = 0) -> _Slope:
        def of(part: ast.expr) -> _Slope:
            return self._slope(part, layer, name, depth)

        match tree:
            case ast.Name() | ast.Attribute() if name_of(tree) == name:
                return 1
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                return _opposite(of(operand))
            case ast.BinOp(left=left, op=ast.Add() | ast.Sub() as sign, right=right):
                return _together(of(left), of(right) if isinstance(sign, ast.Add) else _opposite(of(right)))
            case ast.BinOp(left=left, op=ast.Mult() | ast.Div() | ast.FloorDiv(), right=ast.Constant()):
                return of(left)
            case ast.BinOp(left=ast.Constant(), op=ast.Mult(), right=right):
                return of(right)
            case ast.IfExp(test=test, body=then, orelse=otherwise) if of(test) == 0:
                return _together(of(then), of(otherwise))
            case ast.Call(args=values) if name_of(tree) in (*_ROUNDINGS, FINAL_SCORE):
                return _together(*map(of, values))
        named = self._composition.names(layer).get(name_of(tree))
        if isinstance(named, Rule) and not isinstance(tree, ast.Call) and depth < _RULES_FOLLOWED:
            bodies = [(clause.value, clause.layer) for clause in _in_force(named) if clause.value is not None]
            return _together(*(self._slope(self._parse(text, own), own, name, depth + 1) for text, own in bodies))
        parts = (part for part in ast.walk(tree) if isinstance(part, ast.Name | ast.Attribute) and part is not tree)
        return 0 if all(of(part) == 0 for part in parts) else None

    def _score_is_read(self) -> bool:
        """By any rule: one that ends the game at 10 points makes them count."""
        wanted = {"score", *(rule.name for rule, _clause in self.points if rule.kind == "score")}
        reads = {
            rule: {word for each in _in_force(rule) for word in words_in([each.condition, each.value, each.steps])}
            for rule in self._rules
        }
        named = {WINNERS, GAME_OVER}.union(*reads.values())
        return any(wanted & words for rule, words in reads.items() if rule.kind != "value" or rule.name in named)

    def _parse(self, text: Text, layer: Layer) -> ast.expr:
        with suppress(RuleError):  # a rule that nothing uses was never compiled
            return syntax.parse(text, self._composition.names(layer).__contains__)
        return ast.Constant(None)


def steps_named(kind: str, steps: Any) -> Iterator[Any]:
    """What follows each step of that kind, however deep it lies."""
    return (value for key, value in entries_in(steps) if key == kind)


def _in_force(rule: Rule) -> list[Clause]:
    """Without the clauses that a later one has wholly replaced."""
    for index, clause in reversed(list(enumerate(rule.clauses))):
        body = [clause.value, clause.steps]
        if clause.role == "replace" and body != [None, None] and rule.name not in words_in(body):
            return rule.clauses[index:]
    return rule.clauses


def _last_value(clauses: list[Clause]) -> Clause | None:
    return next((each for each in reversed(clauses) if each.role in ("define", "replace") and each.value), None)


def _opposite(slope: _Slope) -> _Slope:
    return slope and -slope


def _together(*slopes: _Slope) -> _Slope:
    moving = set(slopes) - {0}
    return moving.pop() if len(moving) == 1 else None if moving else 0
