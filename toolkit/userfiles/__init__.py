"""The user's own files, under CARDLAB_HOME. Whatever goes wrong raises RuleError, and leaves them as they were."""

from toolkit.userfiles.disk import write_atomically
from toolkit.userfiles.dumping import dump
from toolkit.userfiles.entry import Entry
from toolkit.userfiles.folder import FileStore
from toolkit.userfiles.naming import id_for

__all__ = ["Entry", "FileStore", "dump", "id_for", "write_atomically"]
