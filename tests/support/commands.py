"""Running `cardlab`, in this process or in one of its own."""

import json
import os
import subprocess
import sys
import textwrap
from pathlib import Path

from typer.testing import CliRunner

from toolkit.cli.registry import app

ROOT = Path(__file__).parents[2]
CARDLAB = [sys.executable, "-m", "toolkit.cli"]


def run(line, *more, status=0, env=None):
    """The words of `line`, then `more` as they are."""
    variables = {"CARDLAB_LANG": "en", "CARDLAB_DEBUG": "1", **(env or {})}
    result = CliRunner().invoke(app, [*line.split(), *map(str, more)], env=variables, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def answer(line, *more, status=0):
    return json.loads(run(line, *more, "--json", status=status).stdout)


def environment(**more):
    return {**os.environ, "PYTHONPATH": str(ROOT), "CARDLAB_LANG": "en", **more}


def start(line, env=None, **options):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
    return subprocess.Popen([*CARDLAB, *line.split()], env=environment(**(env or {})), **streams)


def write(folder, name, text, kind="variant"):
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{name}.yaml"
    path.write_text(f"format: 1\n{kind}: {name}\n" + textwrap.dedent(text).strip("\n") + "\n", encoding="utf-8")
    return path
