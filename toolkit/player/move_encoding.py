"""Encodes a game's moves as a URL parameter. It is obfuscated against a glance, not encrypted."""

from __future__ import annotations

import base64
import hashlib
import struct
import zlib
from collections.abc import Sequence

from toolkit.player.pacing import Seating

_MAX_BYTES = 200_000


def encode_moves(seating: Seating, actions: Sequence[int]) -> str:
    packed = zlib.compress(struct.pack(f"<{len(actions)}H", *actions), 9)
    return base64.urlsafe_b64encode(_scrambled(seating, packed, len(actions))).decode().rstrip("=") + f".{len(actions)}"


def decode_moves(seating: Seating, encoded: str) -> list[int] | None:
    """None if it is damaged, or belongs to another game."""
    try:
        word, count = encoded.split(".")
        packed, reader = _scrambled(seating, base64.urlsafe_b64decode(word + "=="), int(count)), zlib.decompressobj()
        actions = list(struct.unpack(f"<{int(count)}H", reader.decompress(packed, _MAX_BYTES)))
    except (ValueError, struct.error, zlib.error):
        return None
    return actions if reader.eof else None


def _scrambled(seating: Seating, packed: bytes, count: int) -> bytes:
    """XOR with a key that depends on the move count, so that comparing two URLs reveals nothing."""
    key = f"{seating.rules.recipe} {seating.seed} {seating.bots} {seating.races_by_hand} {count}".encode()
    return bytes(byte ^ mask for byte, mask in zip(packed, hashlib.shake_128(key).digest(len(packed)), strict=True))
