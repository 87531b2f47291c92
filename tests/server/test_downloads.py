"""A click on Download may reach the server at any moment of a run."""

import threading
from pathlib import PurePosixPath

import pytest
from streamlit.runtime import runtime
from streamlit.runtime.media_file_storage import MediaFileStorageError
from streamlit.runtime.memory_media_file_storage import MemoryMediaFileStorage

from toolkit.server.streamlit_process import downloads


@pytest.fixture
def files(monkeypatch):
    monkeypatch.setattr(runtime, "MediaFileManager", runtime.MediaFileManager)
    downloads.install()
    return runtime.MediaFileManager(storage=MemoryMediaFileStorage("/media"))


def draw(files, text, button="print"):
    return files.add_deferred(lambda: text, "text/plain", f"place-of-{button}", element_id=button)


def run(files, text):
    files.clear_session_refs()
    offered = draw(files, text)
    draw(files, "something else", "export")
    files.remove_orphaned_files()
    return offered


def fetched(files, url):
    return files.read_file(PurePosixPath(url).stem).content


def test_a_click_on_the_button_of_an_earlier_run_gets_the_latest_file(files):
    clicked = run(files, "Our game")
    run(files, "The lions' game")
    url = files.execute_deferred(clicked)
    # The browser has yet to fetch it, while other pages go on running.
    for _run in range(3):
        run(files, "The lions' game")
    assert fetched(files, url) == b"The lions' game"


def test_a_click_in_the_middle_of_a_run_waits_for_its_button(files, monkeypatch):
    monkeypatch.setattr(downloads, "is_running", lambda _session: True)
    clicked = run(files, "before")
    files.clear_session_refs()
    files.remove_orphaned_files()
    threading.Timer(0.3, draw, (files, "after")).start()
    assert fetched(files, files.execute_deferred(clicked)) == b"after"


def test_files_are_not_kept_for_ever(files, monkeypatch):
    monkeypatch.setattr(downloads, "GRACE_SECONDS", 0)
    clicked = run(files, "before")
    run(files, "after")
    with pytest.raises(MediaFileStorageError):
        files.execute_deferred(clicked)
