"""Every YAML example in the docs is a whole file that works, and the tutorial's commands run."""

import os
import re
import shlex
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

import toolkit
from toolkit.render.story import story
from toolkit.rules.library import Library
from toolkit.rules.reading.document import read_text
from toolkit.words.sheet import rule_sheet
from toolkit.words.warnings import placeholder_warnings

ROOT = Path(__file__).parents[2]
PAGES = sorted((ROOT / "docs").rglob("*.md"))
PLAIN_GAME = """format: 1
game: trial
{line}
rules:
  setup: {{do: [shuffle: stock]}}
  play: {{do: [shuffle: stock]}}
  game_over: length >= 1
"""


def blocks(page, language):
    return [
        textwrap.dedent(text) for text in re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    ]


def save_examples(page, folder):
    documents = [(read_text(text, page.name), text) for text in blocks(page, "yaml")]
    for document, text in documents:
        (folder / f"{document.id}.yaml").write_text(text, "utf-8")
    return [document for document, _text in documents]


def recipe_for(document, folder):
    path = folder / f"{document.id}.yaml"
    if document.kind == "game":
        return str(path)
    if document.kind == "variant":
        wanted = document.data.get("for", ["dernier"])[0]
        return f"{wanted if wanted in Library().game_ids() else folder / f'{wanted}.yaml'}+{path}"
    line = f"deck: {document.id}" if document.kind == "deck" else f"deck: dots\nextends: [{document.id}]"
    (folder / "trial.yaml").write_text(PLAIN_GAME.format(line=line), "utf-8")
    return str(folder / "trial.yaml")


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "yaml")], ids=lambda page: page.name)
def test_the_examples_work(page, tmp_path):
    for document in save_examples(page, tmp_path):
        if document.kind == "lesson":  # reading it has checked it against its schema
            continue
        rules = toolkit.load(recipe_for(document, tmp_path))
        table = toolkit.Table(rules, bots="casual")
        assert table.result.outcome in ("won", "tied"), document.id
        assert story(table)[-1].kind == "result"
        assert rule_sheet(rules).sentences
        assert placeholder_warnings(rules) == []


def test_the_tutorials_commands_run(tmp_path):
    page = ROOT / "docs" / "rule-writers" / "tutorial.md"
    save_examples(page, tmp_path)
    commands = [shlex.split(line)[1:] for text in blocks(page, "sh") for line in text.splitlines()]
    commands = [[*words, "--games", "50"] if words[0] == "compare" else words for words in commands]
    assert len(commands) > 4
    # One process for them all, since starting the engine is the slow part.
    script = f"""
import sys
from toolkit.cli.main import main
for sys.argv[1:] in {commands!r}:
    if main():
        sys.exit(f"failed: {{sys.argv[1:]}}")
"""
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, env=environment, capture_output=True, check=False
    )
    assert done.returncode == 0, done.stderr.decode()
