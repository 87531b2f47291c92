"""The practice map: facts laid out in tables and on number lines. `render/maps` and the command draw it."""

from toolkit.study.maps.pictures import Grid, Line, Mark, Panel, Stem
from toolkit.study.maps.sections import PracticeMap, Section, map_of

__all__ = ["Grid", "Line", "Mark", "Panel", "PracticeMap", "Section", "Stem", "map_of"]
