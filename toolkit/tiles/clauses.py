"""A tile in a sentence, and the words of a whole sentence."""

from __future__ import annotations

import functools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from toolkit.compiler.placeholders import Varying, fill
from toolkit.core.grammar import Capitalised, Joined, said
from toolkit.core.languages import LANGUAGES
from toolkit.core.messages import Translatable, Wording, _
from toolkit.tiles.blanks import Choice
from toolkit.tiles.definitions import Data, Tile, slots_in
from toolkit.tiles.vocabulary import CONDITIONS

_GAP = Varying("?", yes_no=False)


@dataclass(frozen=True, eq=False)
class Clause:
    """A tile as it fits one game, with the choices made so far. A blank that is left shows in square brackets."""

    tile: Tile
    data: Data
    kinds: Mapping[str, Data]  # of each blank
    chosen: Mapping[str, Choice]
    stand_ins: Mapping[str, Data]
    unit: Wording  # of the game's length: singular|plural

    @property
    def part(self) -> str:
        return self.tile.part

    @property
    def code(self) -> str:
        """The tile's id, then its choices. Files and URLs store this."""
        return " ".join([self.tile.id, *(choice.id for choice in self.chosen.values())])

    @property
    def open_blank(self) -> str | None:
        return next((name for name in self.kinds if name not in self.chosen), None)

    @property
    def takes_conditions(self) -> bool:
        return bool(self.data.get("do") or slots_in(self.data) & CONDITIONS)

    def render(self, lang: str) -> str:
        return self.words("says").render(lang)

    def words(self, key: str) -> Wording:
        written = Wording.of(self.data.get(key))
        return Wording({lang: fill(written, lang, functools.partial(self._meaning, lang)) for lang in LANGUAGES})

    def _meaning(self, lang: str, placeholder: str) -> object:
        if placeholder in ("unit", "units"):
            return self.unit.render(lang).split("|")[-(placeholder == "units")].strip()
        if placeholder in self.stand_ins:
            return Wording.of(self.stand_ins[placeholder].get("says"))
        name, _sign, form = placeholder.partition("_")
        if name in self.chosen:
            return self.chosen[name].forms[form or "says"]
        gap = self.kinds.get(name, {}).get("gap")
        return Wording.of(gap) if gap and form != "short" else _GAP


def of_part(clauses: Sequence[Clause], part: str) -> list[Clause]:
    return [clause for clause in clauses if clause.part == part]


def sentence_of(clauses: Sequence[Clause]) -> Translatable:
    moment, conditions = clauses[0], of_part(clauses, "if")
    effect = _effect(clauses)
    for answer in of_part(clauses, "unless"):
        effect = _("{effect}, {answer}", effect=effect, answer=answer)
    if not conditions:
        return Capitalised(_("{moment}, {effect}.", moment=moment, effect=effect))
    condition = _chained(conditions, lambda a, b: said(_("{condition} and {another}"), condition=a, another=b))
    return Capitalised(
        said(_("{moment}, if {condition}, {effect}."), moment=moment, condition=condition, effect=effect)
    )


def title_of(clauses: Sequence[Clause]) -> Translatable:
    """A short title for lists and charts: the conditions in brief, then the effect."""
    moment, conditions = clauses[0], of_part(clauses, "if")
    signs: list[object] = [clause.words("short") if "short" in clause.data else clause for clause in conditions]
    if moment.chosen or (not signs and of_part(clauses, "then")[0].takes_conditions):
        signs.insert(0, moment)
    if not signs:
        return Capitalised(_effect(clauses))
    return Capitalised(_("{signs}: {effect}", signs=Joined(signs), effect=_effect(clauses)))


def _effect(clauses: Sequence[Clause]) -> Translatable:
    return _chained(of_part(clauses, "then"), lambda a, b: _("{effect}, and {another}", effect=a, another=b))


def _chained(
    clauses: Sequence[Translatable], join: Callable[[Translatable, Translatable], Translatable]
) -> Translatable:
    return functools.reduce(join, clauses)
