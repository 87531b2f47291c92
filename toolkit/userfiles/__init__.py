"""The user's own files, under CARDLAB_HOME. Whatever goes wrong raises RuleError, and leaves them as they were."""

from toolkit.userfiles.disk import write_atomically
from toolkit.userfiles.entry import Entry
from toolkit.userfiles.ids import id_for
from toolkit.userfiles.store import FileStore
from toolkit.userfiles.yaml_writer import dump

__all__ = ["Entry", "FileStore", "dump", "id_for", "write_atomically"]
