"""The sentence builder: WHEN, IF and THEN tiles that make an ordinary variant file."""

from toolkit.tiles.builder import Builder, Sentence
from toolkit.tiles.variant_file import Reopened, load_rule, reopen

__all__ = ["Builder", "Reopened", "Sentence", "load_rule", "reopen"]
