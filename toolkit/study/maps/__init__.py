"""The practice map: facts laid out in tables and on number lines. `render/maps` and the command draw it."""

from toolkit.study.maps.differences import findings
from toolkit.study.maps.pictures import Grid, Line, Mark, Panel
from toolkit.study.maps.sections import CAUTION, NONE_MET, PracticeMap, Section, map_of
from toolkit.study.maps.surveys import Survey, survey

__all__ = [
    "CAUTION",
    "NONE_MET",
    "Grid",
    "Line",
    "Mark",
    "Panel",
    "PracticeMap",
    "Section",
    "Survey",
    "findings",
    "map_of",
    "survey",
]
