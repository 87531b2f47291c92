"""The examples of docs/programmers/commands.md run."""

import re
import runpy
import shlex

import pytest

from tests.support.commands import ROOT, run
from toolkit.cli.registry import app

MANUAL = (ROOT / "docs" / "programmers" / "commands.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("line", re.findall(r"^\$ cardlab (.*)", MANUAL, re.MULTILINE))
def test_each_command_line_answers(line, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run("", *shlex.split(line)).stdout


def test_every_command_is_described():
    names = [each.name for each in (*app.registered_commands, *app.registered_groups) if each.hidden is not True]
    assert [name for name in names if f"| `cardlab {name}" not in MANUAL] == []


def test_the_python_example_plays_a_game(tmp_path, capsys):
    (tmp_path / "example.py").write_text(re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1], encoding="utf-8")
    runpy.run_path(str(tmp_path / "example.py"))
    assert capsys.readouterr().out.startswith("won (")
