"""The compiled machine on disk. Whatever happens to it, the worst result is compiling again."""

from __future__ import annotations

import contextlib
import functools
import hashlib
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import filelock
import numba

from toolkit.core import paths

_CONFIG: Any = numba.config
_PACKAGE = Path(__file__).resolve().parents[1]
_SOURCES = ("engine/vm/*.py", "compiler/machine/*layout.py", "compiler/machine/opcodes.py", "core/limits.py")


@functools.cache
def folder() -> Path | None:
    """Named after the sources, because Numba misses changes to a callee in another file. None if it is unusable."""
    digest = hashlib.sha256(f"{numba.__version__} {_CONFIG.BOUNDSCHECK} {_PACKAGE}".encode(errors="replace"))
    for pattern in _SOURCES:
        for path in sorted(_PACKAGE.glob(pattern)):
            digest.update(path.read_bytes())
    path = paths.cache() / f"engine-{digest.hexdigest()[:16]}"
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError:
        return None
    return path if os.access(path, os.W_OK) else None


def _files() -> Iterator[Path]:
    if (root := folder()) is not None:
        yield from root.rglob("*.nb[ic]")


def _checksum_file(path: Path) -> Path:
    """An empty file named after the checksum of another."""
    return path.with_name(f"{hashlib.sha256(path.read_bytes()).hexdigest()[:32]}.seal")


def is_whole() -> bool:
    try:
        files = list(_files())
        return len(files) > 1 and all(_checksum_file(path).exists() for path in files)
    except OSError:
        return False


@contextlib.contextmanager
def _one_compiler() -> Iterator[None]:
    """Processes that start together wait for the first to compile, and then load its work."""
    with contextlib.ExitStack() as held:
        if (root := folder()) is not None and not is_whole():
            with contextlib.suppress(OSError, NotImplementedError):  # some network drives have no locks
                held.enter_context(filelock.FileLock(root / "compiling.lock"))
        yield


@contextlib.contextmanager
def guarded() -> Iterator[None]:
    """Wraps loading or compiling the machine. Damaged machine code could crash the process, so it is never read."""
    with _one_compiler():
        if not is_whole():
            for path in list(_files()):
                with contextlib.suppress(OSError):
                    path.unlink()
        with contextlib.suppress(OSError):  # a full disk stops the saving, once the machine is compiled
            yield
            for path in _files():
                _checksum_file(path).touch()
