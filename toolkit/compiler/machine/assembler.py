"""A listing of instructions with symbolic registers and labels."""

from __future__ import annotations

import enum
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from toolkit.compiler.machine import layout
from toolkit.core import limits
from toolkit.core.errors import Place, RuleError
from toolkit.core.messages import _


class Area(enum.IntEnum):
    FIXED = 0
    VARIABLE = 1
    LOCAL = 2  # lives across steps, and is saved when a rule calls itself
    TEMPORARY = 3  # lives within one step
    MEASURE = 4
    CONSTANT = 5
    ROUTINE = 6  # belongs to instructions that several places share


class Purpose(enum.Flag):
    """What an instruction is for. A program keeps those of the story, knowledge and facts only if it needs them."""

    PLAY = 0
    STORY = enum.auto()
    KNOWLEDGE = enum.auto()
    FACTS = enum.auto()
    NEVER = enum.auto()


class Register(NamedTuple):
    area: Area
    offset: int

    def plus(self, words: int) -> Register:
        return Register(self.area, self.offset + words)


def fixed(address: int) -> Register:
    return Register(Area.FIXED, address)


class Origin(NamedTuple):
    """The rule and the spot that an instruction comes from."""

    rule: str
    place: Place


@dataclass(eq=False)
class Label:
    index: int = -1


@dataclass(eq=False)
class Pending:
    """A plain number that is known only later."""

    value: int = 0


Operand = Register | Label | Pending | int


class Instruction(NamedTuple):
    opcode: int
    operands: tuple[Operand, ...]
    origin: Origin
    purpose: Purpose


class Override:
    """Sets an attribute for the length of a `with`. A class, as `@contextmanager` is too slow for thousands of uses."""

    __slots__ = ("_name", "_owner", "_value")

    def __init__(self, owner: object, name: str, value: object) -> None:
        self._owner, self._name, self._value = owner, name, value

    def __enter__(self) -> None:
        value, self._value = self._value, getattr(self._owner, self._name)
        setattr(self._owner, self._name, value)

    def __exit__(self, *_error: object) -> None:
        setattr(self._owner, self._name, self._value)


class Listing:
    def __init__(self, origin: Origin) -> None:
        self.instructions: list[Instruction] = []
        self.origin = origin
        self.purpose = Purpose.PLAY
        self.sizes = dict.fromkeys(Area, 0)
        self.starts: dict[Register, int] = {}
        self._constants: dict[tuple[int, ...], Register] = {}
        self._temporaries = 0
        self._single: dict[Register, int] = {}

    def emit(self, opcode: int, *operands: Operand) -> None:
        if len(self.instructions) >= limits.INSTRUCTIONS:
            raise RuleError(
                "too-big",
                _("These rules are too long once every rule is written out where it is used."),
                _("Use fewer rules, or fewer rules that call one another."),
                self.origin.place,
            )
        self.instructions.append(Instruction(opcode, operands, self.origin, self.purpose))

    def mark(self, label: Label) -> None:
        label.index = len(self.instructions)

    def allocate(self, area: Area, words: int = 1) -> Register:
        register = Register(area, self.sizes[area])
        self.sizes[area] += words
        if self.sizes[area] > limits.STATE_WORDS:
            problem = _("These rules have too much to remember.")
            raise RuleError("too-big", problem, _("Use fewer variables and tables."), self.origin.place)
        return register

    def temporary(self, words: int = 1) -> Register:
        register = Register(Area.TEMPORARY, self._temporaries)
        self._temporaries += words
        self.sizes[Area.TEMPORARY] = max(self.sizes[Area.TEMPORARY], self._temporaries)
        return register

    def free_temporaries(self) -> None:
        self._temporaries = 0

    def table(self, words: Sequence[int]) -> Register:
        key = tuple(words)
        if key not in self._constants:
            self._constants[key] = self.allocate(Area.CONSTANT, len(key))
        return self._constants[key]

    def constant(self, word: int) -> Register:
        register = self.table((word,))
        self._single[register] = word
        return register

    def value_of(self, register: Register) -> int | None:
        """What a register holds, if it is a constant."""
        return self._single.get(register)

    def constant_set(self, items: Iterable[int]) -> Register:
        return self.table(set_words(items))

    def constants(self) -> list[int]:
        return [word for words in self._constants for word in words]

    def only_for(self, purpose: Purpose) -> Override:
        return Override(self, "purpose", self.purpose | purpose)

    def with_origin(self, origin: Origin | None) -> Override:
        return Override(self, "origin", origin or self.origin)


def set_words(items: Iterable[int]) -> tuple[int, int]:
    """A set as two signed words."""
    bits = sum(1 << item for item in set(items) if item != layout.NONE)
    low, high = bits & (1 << 64) - 1, bits >> 64
    return low - (low >> 63 << 64), high - (high >> 63 << 64)


def set_items(low: int, high: int) -> list[int]:
    bits = (int(low) & (1 << 64) - 1) | (int(high) & (1 << 64) - 1) << 64
    return [item for item in range(bits.bit_length()) if bits >> item & 1]
