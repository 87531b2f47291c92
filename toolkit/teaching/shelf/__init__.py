"""The user's own files, under CARDLAB_HOME. Whatever goes wrong raises RuleError, and leaves them as they were."""

from toolkit.teaching.shelf.disk import write_atomically
from toolkit.teaching.shelf.dumping import dump
from toolkit.teaching.shelf.entry import Entry
from toolkit.teaching.shelf.folder import Shelf
from toolkit.teaching.shelf.naming import id_for

__all__ = ["Entry", "Shelf", "dump", "id_for", "write_atomically"]
