"""Peephole optimisation: threads jumps, inverts a test that only skips a jump, and drops jumps that go nowhere."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from toolkit.compiler.machine import opcodes as op
from toolkit.compiler.machine.assembler import Instruction, Label

# Each test with its opposite, and whether the operands then change places.
_OPPOSITES = {
    op.IF_EQUAL: (op.IF_UNEQUAL, False),
    op.IF_UNEQUAL: (op.IF_EQUAL, False),
    op.IF_LESS: (op.IF_AT_MOST, True),
    op.IF_AT_MOST: (op.IF_LESS, True),
    op.IF_EMPTY: (op.IF_ANY, False),
    op.IF_ANY: (op.IF_EMPTY, False),
    op.IF_IN: (op.IF_NOT_IN, False),
    op.IF_NOT_IN: (op.IF_IN, False),
}


def optimised(instructions: Sequence[Instruction | None], entries: Iterable[Label]) -> list[Instruction | None]:
    """The instructions at the same indexes, with None for those left out. `entries` are entered from outside."""
    code = list(instructions)
    following = [len(code)] * (len(code) + 1)  # the first instruction kept at or after each index

    def target(label: Label) -> int:
        return following[label.index]

    targets = {label.index for label in entries}
    targets |= {i.operands[0].index for i in code if i and i.operands and isinstance(i.operands[0], Label)}
    # From the end, so that whatever a forward jump leads to is already final.
    for index in reversed(range(len(code))):
        instruction, after = code[index], following[index + 1]
        if instruction is not None and (instruction.opcode == op.JUMP or instruction.opcode in _OPPOSITES):
            label, *rest = instruction.operands
            assert isinstance(label, Label)
            if (onward := _jump_at(code, target(label))) is not None:
                label = onward
            opcode, over = instruction.opcode, _jump_at(code, after)
            alone = not targets.intersection(range(index + 1, after + 1)) if over else False
            if over and alone and opcode != op.JUMP and target(label) == following[after + 1]:
                (opcode, exchanged), label = _OPPOSITES[opcode], over
                rest = rest[::-1] if exchanged else rest
                code[after] = None
                following[index + 1 : after + 1] = [following[after + 1]] * (after - index)
                after = following[index + 1]
            code[index] = (
                None if target(label) == after else instruction._replace(opcode=opcode, operands=(label, *rest))
            )
        following[index] = after if code[index] is None else index
    return code


def _jump_at(code: Sequence[Instruction | None], index: int) -> Label | None:
    instruction = code[index] if index < len(code) else None
    label = instruction.operands[0] if instruction is not None and instruction.opcode == op.JUMP else None
    return label if isinstance(label, Label) else None
