"""The sentence builder: WHEN, IF and THEN tiles that make an ordinary variant file."""

from toolkit.teaching.builder.building import Builder, Sentence
from toolkit.teaching.builder.files import Reopened, load_rule, reopen

__all__ = ["Builder", "Reopened", "Sentence", "load_rule", "reopen"]
