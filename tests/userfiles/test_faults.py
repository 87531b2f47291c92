"""Whatever happens during a save, what was saved before is intact."""

import errno
import os
import subprocess
import sys

import pytest

from tests.support.commands import environment
from toolkit import RuleError
from toolkit.userfiles import FileStore, disk

OLD = "format: 1\nvariant: a\ntitle: a\n"
NEW = f"{OLD}# {'new ' * 5000}\n"
CHILD = f"""
import os, pathlib, sys
from toolkit.core.errors import RuleError
from toolkit.userfiles import FileStore
OLD, NEW = {OLD!r}, {OLD!r} + "# " + "new " * 5000 + "\\n"
store = FileStore(pathlib.Path("rules"))
opened = store.get("a")

def attempt(action, *arguments):
    try:
        action(*arguments)
        print("saved")
    except RuleError as error:
        print(error.code)
"""
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and permissions")


@pytest.fixture(autouse=True)
def saved():
    return FileStore().add(OLD)


def child(home, code):
    command = [sys.executable, "-B", "-c", CHILD + code]
    return subprocess.Popen(
        command, cwd=home, env=environment(), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    )


def said(process):
    return process.communicate()[0].split()


def texts():
    return [entry.text for entry in FileStore().entries()]


@pytest.mark.parametrize("call", ["fsync", "replace"])
def test_a_full_disk(home, saved, monkeypatch, call):
    def full(*_arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, call, full)
    for action in (lambda: FileStore().replace("a", NEW, saved.version), lambda: FileStore().add(NEW)):
        with pytest.raises(RuleError, match="The disk is full"):
            action()
    assert texts() == [OLD]
    assert not list(home.rglob("*.part"))


@posix
def test_room_that_runs_out_half_way_through(home):
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))\n"
    assert said(child(home, limit + "attempt(store.replace, 'a', NEW, opened.version)")) == ["disk-full"]
    assert texts() == [OLD]


@posix
def test_a_read_only_home(home):
    home.chmod(0o755)
    (home / "rules").chmod(0o555)
    code = """
import fcntl
if os.geteuid() == 0:  # to whom permissions do not apply
    os.seteuid(65534)
attempt(store.add, NEW)
attempt(store.replace, "a", NEW, opened.version)
attempt(store.delete, "a")
print(store.entries()[0].text == OLD)
"""
    assert said(child(home, code)) == [*["unwritable-folder"] * 3, "True"]
    (home / "rules").chmod(0o755)
    assert texts() == [OLD]


def test_a_missing_home_is_empty_and_is_made_by_the_first_save(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDLAB_HOME", str(tmp_path / "not/yet"))
    assert texts() == []
    FileStore().add(NEW)
    assert texts() == [NEW]


def test_a_home_that_cannot_be_made(tmp_path, monkeypatch):
    (tmp_path / "file").write_text("")
    monkeypatch.setenv("CARDLAB_HOME", str(tmp_path / "file/home"))
    assert texts() == []
    with pytest.raises(RuleError, match="cannot write in this folder"):
        FileStore().add(NEW)


@pytest.mark.parametrize("call", ["fsync", "replace"])
def test_a_kill_in_the_middle_of_a_save(home, saved, monkeypatch, call):
    pause = f"os.{call} = lambda *_: (print('saving', flush=True), sys.stdin.read())\n"
    with child(home, pause + "store.replace('a', NEW, opened.version)") as process:
        assert process.stdout.readline() == "saving\n"
        with monkeypatch.context() as patch:
            patch.setattr(disk, "LOCK_TIMEOUT_SECONDS", 0.05)
            with pytest.raises(RuleError, match="Another copy of cardlab is busy"):
                FileStore().add(NEW)
        process.kill()
    assert (texts(), FileStore().strays()) == ([OLD], [])
    (left,) = home.rglob("*.part")
    os.utime(left, (0, 0))
    FileStore().replace("a", NEW, saved.version)
    assert texts() == [NEW]
    assert not left.exists()


def test_two_copies_running_at_once(home):
    code = """
print("ready", flush=True)
sys.stdin.readline()
attempt(store.replace, "a", f"{OLD}# {os.getpid()}", opened.version)
for number in range(15):
    store.add(f"{OLD}# {os.getpid()} {number}")
"""
    copies = [child(home, code) for _ in range(2)]
    assert [copy.stdout.readline() for copy in copies] == ["ready\n"] * 2
    for copy in copies:
        print(file=copy.stdin, flush=True)
    assert sorted(map(said, copies)) == [["changed-since-opened"], ["saved"]]
    assert len(set(texts())) == 31
