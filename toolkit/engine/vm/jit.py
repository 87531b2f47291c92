"""How the machine's functions are compiled, and the few processor instructions that Numba does not offer."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar, cast

import numba
from numba import types
from numba.extending import intrinsic

from toolkit.engine import cache

# In compiled code, a pointer to a state or to instructions.
Words = Any
Function = TypeVar("Function", bound=Callable[..., Any])

_CONFIG: Any = numba.config
_INTERNAL: dict[str, Any] = {"error_model": "numpy", "no_cpython_wrapper": True, "no_cfunc_wrapper": True}


def compiled(function: Function) -> Function:
    """A function that only other compiled functions call."""
    return cast(Function, numba.njit(**_INTERNAL)(function))


def inlined(function: Function) -> Function:
    """The same, for the small functions on which the machine spends its time."""
    return cast(Function, numba.njit(**_INTERNAL, forceinline=True)(function))


def entry_point(function: Function) -> Function:
    """A function that Python calls. It is cached on disk, and lets other threads run."""
    folder = cache.folder()
    before, _CONFIG.CACHE_DIR = _CONFIG.CACHE_DIR, str(folder)
    try:
        return cast(Function, numba.njit(error_model="numpy", nogil=True, cache=folder is not None)(function))
    finally:
        _CONFIG.CACHE_DIR = before


if TYPE_CHECKING:

    def pointer(array: Any) -> Words: ...
    def count_bits(word: int) -> int: ...
    def lowest_bit(word: int) -> int: ...
    def highest_bit(word: int) -> int: ...

else:

    @intrinsic
    def pointer(_context, array):
        """An array without reference counts or negative indexes. Under NUMBA_BOUNDSCHECK it stays an array."""

        def generate(context, builder, signature, arguments):
            if _CONFIG.BOUNDSCHECK:
                context.nrt.incref(builder, array, arguments[0])
                return arguments[0]
            return context.make_array(array)(context, builder, arguments[0]).data

        return (array if _CONFIG.BOUNDSCHECK else types.CPointer(array.dtype))(array), generate

    def _on_bits(operation):
        @intrinsic
        def typed(_context, word):
            def generate(context, builder, signature, arguments):
                return operation(builder, arguments[0], context.get_constant(types.boolean, False))

            return types.int64(types.int64), generate

        return typed

    count_bits = _on_bits(lambda builder, word, _: builder.ctpop(word))
    lowest_bit = _on_bits(lambda builder, word, defined: builder.cttz(word, defined))
    highest_bit = _on_bits(lambda builder, word, defined: builder.sub(word.type(63), builder.ctlz(word, defined)))
