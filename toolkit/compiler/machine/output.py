"""A listing with what emitting needs: scratch registers, loops, shared routines and constant tables."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from toolkit.compiler.machine import opcodes as op
from toolkit.compiler.machine.assembler import Area, Label, Listing, Operand, Origin, Override, Register
from toolkit.compiler.types import SETS, Type, size_of
from toolkit.core.numbers import pack

# Work that may be done at compile time, in parts of expressions computed. Beyond it, the machine does the work.
_COMPILE_TIME_WORK = 400_000


class Routine(NamedTuple):
    start: Label
    back: Register  # holds the return address
    inputs: Sequence[Register]
    result: Register


class Output(Listing):
    def __init__(self, origin: Origin, domains: dict[Type, int]) -> None:
        super().__init__(origin)
        self.domains = domains  # how many cards, players and words there are
        self.work_left = _COMPILE_TIME_WORK
        self.tables: dict[Hashable, list[Any] | None] = {}  # cached values of expressions for each card
        self.card_kinds = [0] * domains[Type.CARD]  # equal for cards that no rule has told apart so far
        self._area = Area.TEMPORARY
        self._routines: dict[Hashable, Routine] = {}
        self._last_result: tuple[int, Register] | None = None

    def scratch(self, kind: Type = Type.NUMBER) -> Register:
        words = size_of(kind)
        return self.temporary(words) if self._area is Area.TEMPORARY else self.allocate(self._area, words)

    def across_steps(self) -> Override:
        """In this block, scratch registers outlive the step, as a loop with steps inside it needs."""
        return Override(self, "_area", Area.LOCAL)

    def within_step(self) -> Override:
        """In this block, scratch registers are reused by the next step."""
        return Override(self, "_area", Area.TEMPORARY)

    def call(
        self, key: Hashable, kind: Type, given: Sequence[tuple[Type, Register]], body: Callable[..., Register]
    ) -> Register:
        """Call a routine with the registers given. Its `body` is emitted only at the first call with that key."""
        if (key, self.purpose) not in self._routines:
            with self.skippable() as past, Override(self, "_area", Area.ROUTINE):
                start, back, inputs = Label(), self.scratch(), [self.scratch(each) for each, _register in given]
                self.emit(op.JUMP, past)
                self.mark(start)
                self._routines[key, self.purpose] = Routine(start, back, inputs, body(*inputs))
                self.emit(op.END_ROUTINE, start, back)
        routine = self._routines[key, self.purpose]
        for own, (each, register) in zip(routine.inputs, given, strict=True):
            self.copy(each, own, register)
        self.emit(op.CALL_ROUTINE, routine.start, routine.back)
        return self.result(kind, op.SET_COPY if kind in SETS else op.COPY, routine.result)

    def result(self, kind: Type, opcode: int, *operands: Operand) -> Register:
        register = self.scratch(kind)
        self.emit(opcode, register, *operands)
        self._last_result = len(self.instructions), register
        return register

    def mark(self, label: Label) -> None:
        super().mark(label)
        self._last_result = None

    def redirect(self, result: Register, to: Register) -> bool:
        """Have the last instruction write elsewhere, if it made that result. Nothing else may need the result."""
        if self._last_result != (len(self.instructions), result):
            return False
        last = self.instructions[-1]
        self.instructions[-1] = last._replace(operands=(to, *last.operands[1:]))
        self._last_result = None
        return True

    def copy(self, kind: Type, to: Register, source: Register) -> Register:
        self.emit(op.SET_COPY if kind in SETS else op.COPY, to, source)
        return to

    def fresh_copy(self, kind: Type, source: Register) -> Register:
        return self.copy(kind, self.scratch(kind), source)

    def table_of(self, values: Iterable[Any]) -> Register:
        return self.table([int(value) if isinstance(value, int) else pack(value) for value in values])

    def distinguish_cards(self, traits: Iterable[Hashable] | None = None) -> None:
        """Record that the game depends on this trait of each card, or with None, on its identity.

        Cards that stay alike count as equal when the machine looks for a repeated position.
        """
        all_apart = self.card_kinds[-1] == len(self.card_kinds) - 1  # kinds are numbered as they first appear
        if not self.purpose and not all_apart:
            pairs = zip(self.card_kinds, range(len(self.card_kinds)) if traits is None else traits, strict=True)
            kinds: dict[Hashable, int] = {}
            self.card_kinds = [kinds.setdefault(pair, len(kinds)) for pair in pairs]

    def empty_set(self) -> Register:
        return self.fresh_copy(Type.CARDS, self.constant_set(()))

    def repeat(self, body: Callable[[], object], opcode: int, *operands: Operand) -> None:
        """A loop tested at its foot by an instruction that jumps back while there is more to do."""
        start, test = Label(), Label()
        self.emit(op.JUMP, test)
        self.mark(start)
        body()
        self.mark(test)
        self.emit(opcode, start, *operands)

    def repeat_over(self, items: Register, body: Callable[[Register], object], opcode: int, *operands: Operand) -> None:
        """The same, for an instruction that takes each item out of a copy of a set."""
        start, test, item, left = Label(), Label(), self.scratch(), self.scratch(Type.CARDS)
        self.emit(op.ENTER, test, left, items)
        self.mark(start)
        body(item)
        self.mark(test)
        self.emit(opcode, start, item, left, *operands)

    @contextmanager
    def skippable(self) -> Iterator[Label]:
        """Yields a label at the end of the block: jump to it to skip the rest."""
        end = Label()
        yield end
        self.mark(end)
