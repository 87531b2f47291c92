"""Refuses literal numbers that make no sense, such as -2 cards or a chance of 50.

A computed number is allowed: `hand_size - 3` may fall below 0 for some settings, and then counts as 0.
"""

from __future__ import annotations

import ast

from toolkit.compiler.codegen.builder import Builder
from toolkit.compiler.nodes.base import Constant, Node
from toolkit.compiler.types import Type
from toolkit.core.messages import _
from toolkit.core.numbers import Number


def check_count(count: Node, tree: ast.expr, build: Builder, least: int = 0) -> Node:
    value = _written_number(count, tree)
    if value is not None and (value < least or value.denominator != 1):
        problem = _("{number} cannot be used to count here.", number=value)
        raise build.error("bad-count", problem, _("Write a whole number, {least} or more.", least=least))
    return count


def check_chance(chance: Node, tree: ast.expr, build: Builder) -> Node:
    value = chance.value if isinstance(tree, ast.Name) and isinstance(chance, Constant) else None
    value = _written_number(chance, tree) if value is None else value
    if value is None or 0 <= value <= 1:
        return chance
    problem = _("A chance goes from 0 (never) to 1 (always), so it cannot be {number}.", number=value)
    remedy = _("Write it like `1/6` or `25%`.")
    if isinstance(tree, ast.Name):
        remedy = _("If `{name}` is a percentage, write `{name} / 100`.", name=tree.id)
    elif 1 < value <= 100 and value.denominator == 1:
        remedy = _("For {number} in 100, write `{number}%`. For 1 in {number}, write `1/{number}`.", number=value)
    raise build.error("bad-chance", problem, remedy)


def _written_number(node: Node, tree: ast.expr) -> Number | None:
    is_written = not any(isinstance(part, ast.Name) for part in ast.walk(tree))
    return node.value if is_written and isinstance(node, Constant) and node.type is Type.NUMBER else None
