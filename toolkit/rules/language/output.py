"""Where expressions emit their instructions."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from toolkit.rules.language.types import SETS, Type, words_for
from toolkit.rules.machine import opcodes as op
from toolkit.rules.machine.assembler import Area, Label, Listing, Operand, Origin, Register

# Work that may be done at compile time, in parts of expressions computed. Beyond it, the machine does the work.
_COMPILE_TIME_WORK = 400_000


class Output(Listing):
    def __init__(self, origin: Origin, domains: dict[Type, int]) -> None:
        super().__init__(origin)
        self.domains = domains  # how many cards, players and words there are
        self.work_left = _COMPILE_TIME_WORK
        self._lasting = False

    def scratch(self, kind: Type = Type.NUMBER) -> Register:
        words = words_for(kind)
        return self.allocate(Area.LOCAL, words) if self._lasting else self.temporary(words)

    @contextmanager
    def lasting(self, lasting: bool = True) -> Iterator[None]:
        """Scratch registers that outlive the step, for a loop with steps inside it."""
        before, self._lasting = self._lasting, lasting
        try:
            yield
        finally:
            self._lasting = before

    def result(self, kind: Type, opcode: int, *operands: Operand) -> Register:
        register = self.scratch(kind)
        self.emit(opcode, register, *operands)
        return register

    def copy(self, kind: Type, to: Register, source: Register) -> Register:
        self.emit(op.SET_COPY if kind in SETS else op.COPY, to, source)
        return to

    def own_copy(self, kind: Type, source: Register) -> Register:
        return self.copy(kind, self.scratch(kind), source)

    def empty_set(self) -> Register:
        return self.own_copy(Type.CARDS, self.constant_set(()))

    def repeat(self, body: Callable[[], object], opcode: int, *operands: Operand) -> None:
        """A loop tested at its foot by an instruction that jumps back while there is more to do."""
        start, test = Label(), Label()
        self.emit(op.JUMP, test)
        self.mark(start)
        body()
        self.mark(test)
        self.emit(opcode, start, *operands)

    @contextmanager
    def skippable(self) -> Iterator[Label]:
        """The label of the end of the block."""
        end = Label()
        yield end
        self.mark(end)
