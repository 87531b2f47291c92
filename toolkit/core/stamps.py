"""Detects that a file has changed, without parsing it."""

from __future__ import annotations

import functools
import hashlib
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from toolkit.core import limits

FILES_CACHED = 4096

Stamp = tuple[int, ...]


def stamp_of(status: os.stat_result) -> Stamp:
    """Includes ctime, because copying a file can preserve its mtime."""
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino


def stamps_in(folder: Path) -> dict[str, Stamp]:
    """Its files, by name. Nothing at all if the folder is missing or cannot be read."""
    found = {}
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            try:
                if entry.is_file():
                    found[entry.name] = stamp_of(entry.stat())
            except OSError:
                continue
    return found


@functools.lru_cache(maxsize=FILES_CACHED)
def digest(folder: Path, name: str, _stamp: Stamp) -> str:
    """The hash of a file's contents. Empty if it cannot be read."""
    with suppress(OSError), (folder / name).open("rb") as file:
        return hashlib.sha256(file.read(limits.FILE_BYTES + 1)).hexdigest()[:32]
    return ""


def tree_digest(*folders: Path) -> str:
    """One hash of the stamps of all the files under these folders."""
    return hashlib.sha256(ascii(sorted(found for folder in folders for found in _tree(folder))).encode()).hexdigest()


def _tree(top: Path) -> Iterator[tuple[str, list[tuple[str, Stamp]]]]:
    for folder, inner, _files in os.walk(top):
        inner[:] = [name for name in inner if name != "__pycache__"]
        yield folder, sorted(stamps_in(Path(folder)).items())
