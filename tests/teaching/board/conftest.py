import pytest

from toolkit.rules.ruleset import load_recipe
from toolkit.teaching.board import ANIMALS, Activity, Board, Door


@pytest.fixture
def board():
    opened = Board()
    opened.open()
    opened.choose(Activity.of(load_recipe("dernier", 4)))
    return opened


@pytest.fixture
def door(board):
    return Door(board.database, board.entries().code)


@pytest.fixture
def fox(door):
    return door.join(ANIMALS["fox"])


@pytest.fixture
def owl(door):
    return door.join(ANIMALS["owl"])
