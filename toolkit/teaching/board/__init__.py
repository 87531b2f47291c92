"""The class board: what the tables hand in, and what the robots make of it.

`Board` is the teacher's hold on it and `Desk` one table's.
"""

from toolkit.teaching.board.activity import Activity
from toolkit.teaching.board.animals import ANIMALS, Animal
from toolkit.teaching.board.board import Board
from toolkit.teaching.board.desk import Desk, Door
from toolkit.teaching.board.entries import Entries, Idea, Result

__all__ = ["ANIMALS", "Activity", "Animal", "Board", "Desk", "Door", "Entries", "Idea", "Result"]
