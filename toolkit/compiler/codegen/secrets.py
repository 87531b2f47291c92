"""Traces hidden cards through the rules, so that no view shows them and no strategy reads them."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field

from toolkit.compiler.nodes.base import Local, Node
from toolkit.compiler.nodes.collections import ListOf
from toolkit.compiler.nodes.state import Stored
from toolkit.compiler.types import Type
from toolkit.rules.model import Variable


def parts_of(node: Node) -> Iterator[Node]:
    """The node, and all that its value comes from."""
    waiting, seen = [node], set()
    while waiting:
        part = waiting.pop()
        if id(part) not in seen:
            seen.add(id(part))
            yield part
            waiting += part.sources if isinstance(part, Local) else part.children


def reads_secret(node: Node, viewer: Node | None, secret: Collection[Variable]) -> bool:
    return any(
        part.hides_from(viewer) or (isinstance(part, Stored) and part.variable in secret) for part in parts_of(node)
    )


@dataclass
class Secrets:
    assignments: list[tuple[Variable, Node]] = field(default_factory=list)
    shown: list[Node] = field(default_factory=list)  # the cards that the steps so far may have let someone see
    chosen: dict[Local, Node | None] = field(default_factory=dict)  # hidden cards, each with the chooser who saw them
    # What must wait until every assignment is known. Each is given the variables that not everyone may read.
    pending: list[Callable[[Collection[Variable]], None]] = field(default_factory=list)

    def note_shown(self, cards: Node) -> None:
        self.shown += cards.children if isinstance(cards, ListOf) else [cards]

    def note_turn_passed(self) -> None:
        """Whoever chose a card may no longer be the one who chooses next."""
        self.chosen.update({card: Local(Type.PLAYER) for card, chooser in self.chosen.items() if chooser})

    def settle(self, variables: Collection[Variable]) -> set[Variable]:
        """Returns the variables that nobody sees: those declared so, and the undeclared that hidden cards reach."""
        secret = {variable for variable in variables if variable.seen_by not in (None, "everyone")}
        traced = [(variable, value) for variable, value in self.assignments if variable.seen_by is None]
        while more := {v for v, value in traced if v not in secret and reads_secret(value, None, secret)}:
            secret |= more
        for finish in self.pending:
            finish(secret)
        return {variable for variable in secret if not variable.is_told}
