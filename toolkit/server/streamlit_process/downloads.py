"""A patch that keeps downloads valid across a rerun of their page.

Streamlit drops a button's file at each rerun, so a click during one gets nothing. That is common: the click that
leaves a text field starts a rerun itself. There is no setting for this, so `install` replaces Streamlit's class.
"""

from __future__ import annotations

import threading
import time
from contextlib import suppress

from streamlit.runtime import runtime
from streamlit.runtime.media_file_manager import MediaFileManager
from streamlit.runtime.media_file_storage import MediaFileStorage
from streamlit.runtime.memory_media_file_storage import MemoryMediaFileStorage

GRACE_SECONDS = 30
_SECONDS_FOR_A_RUN = 15
_PAUSE_SECONDS = 0.3  # the browser sends the click at once, and the field that it leaves a moment later
_HOLDING_SESSION = "lingering"  # a session that holds on to what the others have let go
_PRIVATE_ATTRIBUTES = {"_lock", "_file_metadata", "_deferred_callables", "_files_by_session_and_coord"}


class LingeringFiles(MediaFileManager):
    def __init__(self, storage: MediaFileStorage) -> None:
        super().__init__(storage)
        self._lock = threading.RLock()  # type: ignore[assignment]
        self._unused_since: dict[str, float] = {}

    def remove_orphaned_files(self) -> None:
        with self._lock:
            now, unused = time.monotonic(), {*self._file_metadata, *self._deferred_callables} - self._in_use()
            self._unused_since = {id: self._unused_since.get(id, now) for id in unused}
            recent = {id: id for id, since in self._unused_since.items() if now - since < GRACE_SECONDS}
            self._files_by_session_and_coord[_HOLDING_SESSION] = recent
            super().remove_orphaned_files()

    def execute_deferred(self, file_id: str) -> str:
        """Wait for the rerun in progress, so that the file includes what was typed last."""
        end = time.monotonic() + _SECONDS_FOR_A_RUN
        while (clicked := self._deferred_callables.get(file_id)) and time.monotonic() < end:
            time.sleep(_PAUSE_SECONDS)
            if not is_running(clicked["session_id"]) or self._successor(file_id) != file_id:
                break
        return super().execute_deferred(self._successor(file_id))

    def _in_use(self) -> set[str]:
        sessions = self._files_by_session_and_coord.items()
        return {id for session, files in sessions if session != _HOLDING_SESSION for id in files.values()}

    def _successor(self, file_id: str) -> str:
        """The id of the file that the same button offers now; `file_id` until it is redrawn."""
        with self._lock:
            buttons = {id: (each["session_id"], each["element_id"]) for id, each in self._deferred_callables.items()}
            return next((id for id in self._in_use() & buttons.keys() if buttons[id] == buttons.get(file_id)), file_id)


def is_running(session: str) -> bool:
    """Whether a rerun of this session is in progress or requested."""
    with suppress(AttributeError, RuntimeError):
        info = runtime.Runtime.instance()._session_mgr.get_session_info(session)
        return info is not None and info.session._scriptrunner is not None
    return False


def install() -> None:
    """Call before the server starts. Does nothing if Streamlit's internals have changed."""
    if _PRIVATE_ATTRIBUTES.issubset(vars(MediaFileManager(MemoryMediaFileStorage("")))):
        runtime.MediaFileManager = LingeringFiles  # type: ignore[attr-defined]
