"""Works out which tiles fit a game, and which fit together."""

from __future__ import annotations

import functools
import itertools
import re
from collections.abc import Sequence
from dataclasses import replace

from toolkit.compiler.ruleset import RuleSet
from toolkit.core.messages import Wording
from toolkit.rules.names import COLOUR, VALUE
from toolkit.tiles.blanks import Choice, choices_for
from toolkit.tiles.clauses import Clause, of_part
from toolkit.tiles.definitions import PARTS, Data, Tile, read_tiles, slots_in, strings_in
from toolkit.tiles.vocabulary import CHANGES, Vocabulary

CACHE_SIZE = 4096
_MAX_CODE_LENGTH = 200
_ATTRIBUTE = re.compile(rf"\.({VALUE}|{COLOUR})\b")

Codes = tuple[str, ...]  # each is a tile's id, then its choices


class GameTiles:
    def __init__(self, plain: RuleSet) -> None:
        self.plain = plain
        self._set = read_tiles(plain.composition.selection.library.root / "tiles")
        self._game = Vocabulary(plain, self._set.names)
        is_counting = all(value.denominator == 1 and value >= 0 for value in plain.deck.values)
        self._has_other_numbers = not (is_counting or plain.composition.selection.has_usual_cards)
        self._clause = functools.lru_cache(CACHE_SIZE)(self._find_clause)
        self.choices = functools.lru_cache(CACHE_SIZE)(self._choices)

    def clauses(self, codes: Codes) -> tuple[Clause, ...] | None:
        """None unless all these tiles go together."""
        ordered = sorted(codes, key=self._place)
        tiles = [tile for code in ordered if (tile := self._tile(code))]
        parts = [tile.part for tile in tiles]
        if len(set(tiles)) < len(ordered) or parts[:1] != ["when"] or any(parts.count(p) > PARTS[p] for p in PARTS):
            return None
        ifs = frozenset(tile.id for tile in tiles if tile.part == "if")
        about: frozenset[str] = frozenset()
        clauses = []
        # An UNLESS changes how the THEN before it is written.
        for part in ("when", "unless", "if", "then"):
            for code in itertools.compress(ordered, (each == part for each in parts)):
                if (clause := self._clause(code, about, ifs if part == "unless" else frozenset())) is None:
                    return None
                about |= set(clause.data.get("gives", ()))
                clauses.append(clause)
        clauses.sort(key=lambda clause: (list(PARTS).index(clause.part), bool(clause.data.get("last"))))
        return tuple(clauses) if _compatible(clauses) else None

    def tiles_of(self, part: str) -> list[Tile]:
        return [tile for tile in self._set.tiles.values() if tile.part == part]

    def _tile(self, code: str) -> Tile | None:
        return self._set.tiles.get(code.partition(" ")[0]) if len(code) <= _MAX_CODE_LENGTH else None

    def _place(self, code: str) -> tuple[int, int]:
        """A sort key. IF tiles follow the order of their files, so that "it" is the card; THEN tiles keep theirs."""
        tile = self._tile(code)
        return (list(PARTS).index(tile.part), tile.position if tile.part == "if" else 0) if tile else (len(PARTS), 0)

    def _find_clause(self, code: str, about: frozenset[str], ifs: frozenset[str]) -> Clause | None:
        start, _space, last = code.rpartition(" ")
        if not start:
            return self._unfilled(self._set.tiles[last], about, ifs)
        clause = self._clause(start, about, ifs)
        choice = clause and next((choice for choice in self.choices(clause, about) if choice.id == last), None)
        if not clause or not choice:
            return None
        stand_ins = {**clause.stand_ins, **self._game.stand_ins(about, slots_in(choice.data))}
        return replace(clause, chosen={**clause.chosen, str(clause.open_blank): choice}, stand_ins=stand_ins)

    def _unfilled(self, tile: Tile, about: frozenset[str], ifs: frozenset[str]) -> Clause | None:
        if (data := next((way for way in tile.ways if self._fits(way, about, ifs)), None)) is None:
            return None
        kinds = {name: self._set.blanks[_as_map(blank)["kind"]] for name, blank in data.get("blanks", {}).items()}
        unit = Wording.of(self.plain.composition.latest("length"))
        return Clause(tile, data, kinds, {}, self._game.stand_ins(about, slots_in(data)), unit)

    def _fits(self, way: Data, about: frozenset[str], ifs: frozenset[str]) -> bool:
        rules = strings_in([way.get(key) for key in ("if", "do", "writes")])
        attributes = {name for text in rules for name in _ATTRIBUTE.findall(text)}
        return (
            self._game.fits(way, about)
            and ifs <= set(way.get("only_ifs", ifs))
            and attributes <= self.plain.deck.attribute_kinds.keys()
            and not (way.get("whole_numbers") and self._has_other_numbers)
        )

    def _choices(self, clause: Clause, about: frozenset[str]) -> Sequence[Choice]:
        """The choices for the clause's first empty blank."""
        if (name := clause.open_blank) is None:
            return []
        earlier = {blank: choice.id for blank, choice in clause.chosen.items()}
        return choices_for(_as_map(clause.data["blanks"][name]), clause.kinds[name], self._game, about, earlier)


def _compatible(clauses: Sequence[Clause]) -> bool:
    effects = of_part(clauses, "then")
    touched = [thing for clause in clauses for thing in _touched(clause)]
    follows = [f"{clause.data['follows']} " for clause in clauses if "follows" in clause.data]
    return (
        len(touched) == len(set(touched))
        and all(effect.takes_conditions or not of_part(clauses, "if") for effect in effects)
        and all(len(effects) == 1 and f"{effects[0].code} ".startswith(start) for start in follows)
    )


def _touched(clause: Clause) -> set[object]:
    """What the clause writes to. A variant can change a name only once in each section."""
    writes = clause.data.get("writes", {})
    named = {(section, name) for section in ("set", "add", *CHANGES) for name in writes.get(section, ())}
    return {*named, *((clause.part, thing) for thing in clause.data.get("touches", ()))}


def _as_map(blank: Data | str) -> Data:
    return {"kind": blank} if isinstance(blank, str) else blank
