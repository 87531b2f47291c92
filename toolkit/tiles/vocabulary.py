"""The names that a game defines, which is all that tiles may know about it."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence, Set

from toolkit.compiler.ruleset import RuleSet
from toolkit.rules.model import Event, Rule, Setting
from toolkit.tiles.definitions import Data, slots_in

CONDITIONS = frozenset(("if", "if_other"))
CHANGES = ("replace", "except", "allow", "forbid")
_USE = re.compile(r"(?P<own>player\.)?(?P<name>\w*)(?:\((?P<given>.*)\))?")


class Vocabulary:
    def __init__(self, rules: RuleSet, stand_ins: Mapping[str, Sequence[Data]]) -> None:
        self.rules = rules
        self.names = rules.composition.names(rules.composition.game)
        self._stand_ins = stand_ins

    def fits(self, data: Data, about: Set[str]) -> bool:
        """Whether a tile, a choice or a stand-in can be used in a sentence whose other tiles give `about`."""
        writes = data.get("writes", {})
        hooks = [*(name for section in CHANGES for name in writes.get(section, ())), *filter(None, [data.get("event")])]
        # A variant that the tile needs may bring settings of its own.
        settings = [] if "needs" in writes else [name for name in writes.get("set", ()) if "$" not in name]
        slots = slots_in(data) - CONDITIONS - set(data.get("blanks", ()))
        return (
            set(data.get("about", ())) <= about
            and all(map(self._has, data.get("uses", ())))
            and not any(map(self._has, data.get("without", ())))
            and all(map(self._matters, hooks))
            and all(isinstance(self.names.get(name), Setting) for name in settings)
            and slots <= self.stand_ins(about, slots).keys()
        )

    def stand_ins(self, about: Set[str], wanted: Set[str]) -> dict[str, Data]:
        ways = {name: self._stand_ins.get(name, ()) for name in sorted(wanted)}
        found = {name: next((way for way in ways[name] if self.fits(way, about)), None) for name in ways}
        return {name: way for name, way in found.items() if way is not None}

    def _matters(self, name: str) -> bool:
        """Whether the name is really used. A game may inherit an event or a rule and never use it."""
        found = self.names.get(name)
        return found is not None and (found in self.rules.used or found.layer is self.rules.deck.layer)

    def _has(self, use: str) -> bool:
        parts = _USE.fullmatch(use)
        found = parts and self.names.get(parts["name"])
        if not parts or not found or (parts["own"] and found.per == "table"):
            return False
        if parts["given"] is None:
            return True
        wanted = re.findall(r"\w+", parts["given"])
        given = found.given if isinstance(found, Rule | Event) else ()
        others_optional = isinstance(found, Event) or all(each.default is not None for each in given[len(wanted) :])
        return [each.name for each in given[: len(wanted)]] == wanted and others_optional
