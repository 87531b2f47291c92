"""The cache's guard, round a small function that is compiled and cached exactly as the machine is."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import toolkit

PROGRAM = """
import sys, time
from numba.core import caching
from toolkit.engine import cache
from toolkit.engine.vm.jit import entry_point

def no_room(*arguments):
    raise OSError(28, "No space left on device")

if "full" in sys.argv:
    caching.IndexDataCacheFile._save_data = no_room
double = entry_point(lambda number: 2 * number)
with cache.guarded():
    if "slowly" in sys.argv and not cache.is_whole():
        time.sleep(1)
    double(1)
print(double(21), "loaded" if double.stats.cache_hits else "compiled")
"""


@pytest.fixture
def start(tmp_path):
    (tmp_path / "program.py").write_text(PROGRAM)

    def run(*arguments, cache=tmp_path / "cache"):
        environment = {**os.environ, "CARDLAB_CACHE": str(cache), "PYTHONPATH": str(Path(toolkit.__file__).parents[1])}
        command = [sys.executable, str(tmp_path / "program.py"), *arguments]
        return subprocess.run(command, env=environment, capture_output=True, text=True, check=True).stdout.strip()

    return run


def test_a_damaged_cache_is_compiled_again(start, tmp_path):
    assert [start(), start()] == ["42 compiled", "42 loaded"]
    for pattern, damage in [("*.nbi", lambda data: data[:20]), ("*.nbc", lambda data: data[:500] + b"?" + data[501:])]:
        (path,) = tmp_path.rglob(pattern)
        path.write_bytes(damage(path.read_bytes()))
        assert start() == "42 compiled"
    assert start() == "42 loaded"


def test_processes_that_start_together_compile_once(start):
    with ThreadPoolExecutor() as pool:
        assert sorted(pool.map(start, ["slowly"] * 2)) == ["42 compiled", "42 loaded"]


def test_a_cache_that_cannot_be_written_costs_only_time(start, tmp_path):
    assert start("full") == "42 compiled"
    assert start(cache=tmp_path / "program.py" / "not-a-folder") == "42 compiled"
    assert not list(tmp_path.rglob("*.nbc"))
