"""The user's files under CARDLAB_HOME. Any failure raises RuleError and leaves the files unchanged."""

from toolkit.userfiles.disk import write_atomically
from toolkit.userfiles.entry import Entry
from toolkit.userfiles.ids import id_for
from toolkit.userfiles.store import FileStore
from toolkit.userfiles.yaml_writer import dump

__all__ = ["Entry", "FileStore", "dump", "id_for", "write_atomically"]
