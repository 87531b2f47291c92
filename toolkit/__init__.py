"""cardlab: teach mathematics by changing the rules of card games.

`__all__` is the whole public API. It is imported on first use, so that reading rules does not load Numba.
"""

from __future__ import annotations

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from toolkit.engine.moves import IllegalMove
    from toolkit.engine.table import Table
    from toolkit.rules.errors import RuleError
    from toolkit.rules.ruleset import RuleSet, load
    from toolkit.study.comparison import compare
    from toolkit.study.simulation import simulate

__all__ = ["IllegalMove", "RuleError", "RuleSet", "Table", "compare", "load", "simulate"]

_HOMES = {
    "IllegalMove": "engine.moves",
    "RuleError": "rules.errors",
    "RuleSet": "rules.ruleset",
    "Table": "engine.table",
    "compare": "study.comparison",
    "load": "rules.ruleset",
    "simulate": "study.simulation",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'toolkit' has no attribute {name!r}")
    return getattr(importlib.import_module(f"toolkit.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
