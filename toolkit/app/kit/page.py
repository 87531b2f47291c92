"""What a sub-package says about its page."""

from __future__ import annotations

from dataclasses import dataclass

from toolkit.core.messages import Translatable


@dataclass(frozen=True)
class Page:
    """`PAGE` in a sub-package's `__init__.py`. The page itself is `show()` in its `page.py`, imported when opened."""

    title: Translatable
    icon: str  # the name of a Material symbol
    job: Translatable | None = None  # what it is for; with this, the first page offers it
    in_menu: bool = True
    bare: bool = False  # no menu above it, as on a projector
