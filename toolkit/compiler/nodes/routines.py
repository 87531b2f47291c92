"""A call to a long rule that depends only on its arguments. Its body is emitted once, as a routine."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from toolkit.compiler.machine.assembler import Register
from toolkit.compiler.machine.output import Output
from toolkit.compiler.nodes.base import Bindings, Local, Node
from toolkit.compiler.types import Type


class RoutineCall(Node):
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
        self.never_faults = not body.can_fault

    def compute(self, bound: Bindings) -> Any:
        arguments = tuple(child.compute(bound) for child in self.children)
        if arguments not in self.known:
            bound.update(zip(self.parameters, arguments, strict=True))
            self.known[arguments] = self.body.compute(bound)
        return self.known[arguments]

    def _emit(self, out: Output) -> Register:
        def body(*inputs: Register) -> Register:
            for parameter, register in zip(self.parameters, inputs, strict=True):
                parameter.at = register
            return self.body.emit(out)

        return out.call(self.body, self.type, [(child.type, child.emit(out)) for child in self.children], body)

    def _emit_filter(self, out: Output, local: Local, items: Register) -> Register:
        pairs = list(zip(self.parameters, self.children, strict=True))
        steady = {parameter: child for parameter, child in pairs if local not in child.free}
        (varying, argument), *others = (pair for pair in pairs if pair[0] not in steady)
        if others or argument is not local:
            return super()._emit_filter(out, local, items)

        def body(among: Register, *inputs: Register) -> Register:
            for parameter, register in zip(steady, inputs, strict=True):
                parameter.at = register
            return self.body.emit_filter(out, varying, among)

        given = [(Type.CARDS, items), *((child.type, child.emit(out)) for child in steady.values())]
        return out.call((self.body, varying), Type.CARDS, given, body)
