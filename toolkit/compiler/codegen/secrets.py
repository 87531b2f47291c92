"""Traces hidden cards through the rules, so that no view shows them and no strategy reads them."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, field

from toolkit.compiler.nodes.base import Local, Node
from toolkit.compiler.nodes.state import Stored
from toolkit.core.errors import RuleError
from toolkit.core.located import Text
from toolkit.core.messages import _
from toolkit.rules.model import Variable


def reads_secret(node: Node, viewer: Node | None, secret: Collection[Variable]) -> bool:
    waiting, seen = [node], set()
    while waiting:
        part = waiting.pop()
        if id(part) in seen:
            continue
        seen.add(id(part))
        if part.hides_from(viewer) or (isinstance(part, Stored) and part.variable in secret):
            return True
        waiting += part.sources if isinstance(part, Local) else part.children
    return False


@dataclass
class Secrets:
    assignments: list[tuple[Variable, Node]] = field(default_factory=list)
    rankings: list[tuple[Text, Node, Node]] = field(default_factory=list)  # each with the player who chooses

    def secret_variables(self, declared: Collection[Variable]) -> set[Variable]:
        """Those ever worked out from cards that not everyone sees, and those `declared` so."""
        secret = {variable for variable in declared if variable.data.get("seen_by") == "nobody"}
        while more := {v for v, value in self.assignments if v not in secret and reads_secret(value, None, secret)}:
            secret |= more
        return secret

    def check_strategies(self, secret: Collection[Variable]) -> None:
        for text, rank, chooser in self.rankings:
            if reads_secret(rank, chooser, secret):
                problem = _("This strategy looks at cards that the player cannot see.")
                remedy = _("Use the player's own hand, face-up cards, counts and `could_be_in(...)`.")
                raise RuleError("strategy-cheats", problem, remedy, text.place)
