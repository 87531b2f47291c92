"""The sentence builder: WHEN, IF and THEN tiles that make an ordinary variant file."""

from toolkit.tiles.building import Builder, Sentence
from toolkit.tiles.files import Reopened, load_rule, reopen

__all__ = ["Builder", "Reopened", "Sentence", "load_rule", "reopen"]
