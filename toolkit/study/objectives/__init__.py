"""Objectives: what a teacher wants practised, as a pattern of facts."""

from toolkit.study.objectives.catalogue import Objective, objective, objectives, wanted_by
from toolkit.study.objectives.pattern import FactPattern
from toolkit.study.objectives.typed import read_facts, write_facts

__all__ = ["FactPattern", "Objective", "objective", "objectives", "read_facts", "wanted_by", "write_facts"]
