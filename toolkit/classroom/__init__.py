"""The class board: what the tables hand in, and what the robots make of it.

`Board` is the teacher's hold on it and `TableClient` one table's.
"""

from toolkit.classroom.activity import Activity
from toolkit.classroom.animals import ANIMALS, Animal
from toolkit.classroom.board import Board
from toolkit.classroom.entries import Entries, Idea, Result
from toolkit.classroom.pupil_api import PupilApi, TableClient

__all__ = ["ANIMALS", "Activity", "Animal", "Board", "Entries", "Idea", "PupilApi", "Result", "TableClient"]
