"""What a low package needs from a high one. `toolkit/__init__.py`, which is above them all, connects the two."""

from collections.abc import Callable
from typing import Any

# Given the file of a built rule that was edited by hand, finds the words that are true of it. That takes the tiles.
reword_built_rule: Callable[[Any], Any]
