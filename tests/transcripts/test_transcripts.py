"""A change to a game's words or play shows as a readable difference. `regenerate.py` rewrites the files."""

import pytest

from tests.transcripts.regenerate import FOLDER, transcript
from toolkit.rules.library import Library


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.txt")), ids=lambda path: path.stem)
def test_the_transcript_is_up_to_date(path):
    assert transcript(path.stem) == path.read_text("utf-8"), "run: python -m tests.transcripts.regenerate"


def test_every_game_has_a_transcript():
    assert sorted(path.stem for path in FOLDER.glob("*.txt")) == Library().game_ids()
