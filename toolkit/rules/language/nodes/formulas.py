"""A long rule that depends only on what it is given: read once, with its tables, however often it is used."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from toolkit.rules.language.nodes.base import Bindings, Local, Node
from toolkit.rules.language.output import Output
from toolkit.rules.machine.assembler import Label, Register


class Applied(Node):
    """The arguments are computed first, so they must be ones that cannot fault."""

    def __init__(
        self, body: Node, parameters: Sequence[Local], arguments: Sequence[Node], known: dict[Any, Any]
    ) -> None:
        super().__init__(body.type, *arguments)
        self.body = body
        self.parameters = parameters
        self.known = known  # the values worked out so far, shared by every use
        self.size += body.size
        self.may_be_none = body.may_be_none
        self.is_harmless = not body.can_fault

    def compute(self, bound: Bindings) -> Any:
        arguments = tuple(child.compute(bound) for child in self.children)
        if arguments not in self.known:
            bound.update(zip(self.parameters, arguments, strict=True))
            self.known[arguments] = self.body.compute(bound)
        return self.known[arguments]

    def _bind(self, out: Output) -> None:
        for parameter, register in zip(self.parameters, [child.register(out) for child in self.children], strict=True):
            parameter.at = register

    def _emit(self, out: Output) -> Register:
        self._bind(out)
        before = len(out.instructions)
        result = self.body.register(out)
        return result if len(out.instructions) > before else out.own_copy(self.type, result)

    def _jump(self, out: Output, target: Label, when: bool) -> None:
        self._bind(out)
        self.body.jump(out, target, when)

    def _narrow(self, out: Output, local: Local, items: Register) -> Register:
        varying = [index for index, child in enumerate(self.children) if local in child.free]
        if len(varying) > 1 or self.children[varying[0]] is not local:
            return super()._narrow(out, local, items)
        self._bind(out)
        return self.body.narrow(out, self.parameters[varying[0]], items)
