import pytest

from toolkit.classroom import ANIMALS, Activity, Board, PupilApi
from toolkit.compiler.ruleset import load_recipe


@pytest.fixture
def board():
    opened = Board()
    opened.open()
    opened.choose(Activity.of(load_recipe("dernier", 4)))
    return opened


@pytest.fixture
def api(board):
    return PupilApi(board.database, board.entries().code)


@pytest.fixture
def fox(api):
    return api.join(ANIMALS["fox"])


@pytest.fixture
def owl(api):
    return api.join(ANIMALS["owl"])
