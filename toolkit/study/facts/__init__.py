"""Facts: the things that a child works out in order to play."""

from toolkit.study.facts.decoding import facts_in
from toolkit.study.facts.fact import KINDS, Fact, Kind

__all__ = ["KINDS", "Fact", "Kind", "facts_in"]
