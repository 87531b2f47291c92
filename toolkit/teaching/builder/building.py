"""Which tiles go together in a game, and the sentence that they make."""

from __future__ import annotations

import functools
import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from toolkit.rules.errors import RuleError
from toolkit.rules.i18n import LANGUAGES, Translatable, Wording, _
from toolkit.rules.library import Library
from toolkit.rules.reading.scalars import as_id
from toolkit.rules.ruleset import load_recipe
from toolkit.rules.words.braces import escaped
from toolkit.teaching.builder.blanks import Choice, choices_for
from toolkit.teaching.builder.clauses import Clause, of_part, sentence_of, title_of
from toolkit.teaching.builder.files import load_rule, variant_file
from toolkit.teaching.builder.tiles import PARTS, Data, Tile, read_tiles, slots_in, strings_in
from toolkit.teaching.builder.vocabulary import CHANGES, Vocabulary
from toolkit.teaching.builder.writing import rules_of

MOST_WORDS = 300  # characters, in a rule kept as words
_TITLE_CHARACTERS = 60
_MOST_TILES_READ = 20
_LONGEST_CODE = 200
_REMEMBERED = 4096
_MAY_CLASH = {"set", "replace", "needs"}
_ATTRIBUTE = re.compile(r"\.(value|colour)\b")

Codes = tuple[str, ...]


class Builder:
    """The tiles of one game, or those that go with the rest of a recipe. Threads may share it."""

    def __init__(self, recipe: str, players: int | None = None, library: Library | None = None) -> None:
        self._library = library or Library()
        self._set = read_tiles(self._library.root / "tiles")
        self.plain = load_recipe(recipe, players, self._library)
        self._game = Vocabulary(self.plain, self._set.names)
        self._clause = functools.lru_cache(_REMEMBERED)(self._find_clause)
        self.choices = functools.lru_cache(_REMEMBERED)(self._choices)
        self.arrange = functools.lru_cache(_REMEMBERED)(self._arrange)

    def read(self, tiles: Iterable[str] = ()) -> Sentence:
        """The sentence of as many of these tiles as go together. Each is a tile's id, then its choices."""
        sentence = Sentence(self, ())
        for code in sorted(itertools.islice(tiles, _MOST_TILES_READ), key=self._place):
            sentence = self.arrange((*sentence.tiles, code)) or sentence
        return sentence

    def words_file(self, words: str) -> str:
        """A rule that the tiles cannot say. It changes no game, and the rule sheet marks it as not simulated."""
        text = " ".join(words.split())
        if not 0 < len(text) <= MOST_WORDS:
            remedy = _("Write it in at most {most} characters.", most=MOST_WORDS)
            raise RuleError("bad-words", _("This rule is empty, or too long."), remedy)
        title = text if len(text) <= _TITLE_CHARACTERS else text[: _TITLE_CHARACTERS - 1].rstrip() + "…"
        return variant_file(self.plain.composition.game, title, escaped(text), {}, ())

    def _arrange(self, codes: Codes) -> Sentence | None:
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
        if not _agree(clauses):
            return None
        sentence = Sentence(self, tuple(clauses))
        return sentence if not sentence.complete or self._plays(sentence) else None

    def tiles_of(self, part: str) -> list[Tile]:
        return [tile for tile in self._set.tiles.values() if tile.part == part]

    def _tile(self, code: str) -> Tile | None:
        return self._set.tiles.get(code.partition(" ")[0]) if len(code) <= _LONGEST_CODE else None

    def _place(self, code: str) -> tuple[int, int]:
        """The IFs go in the order of their files, in which "it" is always the card. The THENs stay as tapped."""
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
        )

    def _choices(self, clause: Clause, about: frozenset[str]) -> Sequence[Choice]:
        """For its first empty blank."""
        if (name := clause.open_blank) is None:
            return []
        earlier = {blank: choice.id for blank, choice in clause.chosen.items()}
        return choices_for(_as_map(clause.data["blanks"][name]), clause.kinds[name], self._game, about, earlier)

    def _plays(self, sentence: Sentence) -> bool:
        """Compiling takes time, so only a sentence that may fail is tried: for want of cards, or against a variant."""
        parts = self.plain.composition.selection.values.keys()
        rules = rules_of(sentence.clauses) if parts else {}
        if parts & set(map(as_id, rules.get("set", ()))):
            return False  # the recipe's number would win
        if not (rules.keys() & _MAY_CLASH or any(clause.data.get("tried") for clause in sentence.clauses)):
            return True
        try:
            load_rule(sentence.file(), self.plain.recipe, self.plain.players, self._library)
        except RuleError:
            return False
        return True


@dataclass(frozen=True)
class Sentence:
    """Tiles that go together. There may be too few yet, and blanks left to fill."""

    builder: Builder
    clauses: Sequence[Clause]

    @property
    def tiles(self) -> Codes:
        return tuple(clause.code for clause in self.clauses)

    @property
    def unfilled(self) -> Clause | None:
        return next((clause for clause in self.clauses if clause.open_blank), None)

    @property
    def missing(self) -> str | None:
        """The part that it cannot do without."""
        effects = of_part(self.clauses, "then")
        if not self.clauses or not effects:
            return "then" if self.clauses else "when"
        return "if" if any(e.data.get("needs_if") for e in effects) and not of_part(self.clauses, "if") else None

    @property
    def complete(self) -> bool:
        return self.missing is None and self.unfilled is None

    @property
    def text(self) -> Translatable:
        return sentence_of(self.clauses)

    @property
    def title(self) -> Translatable:
        return title_of(self.clauses)

    def offers(self, part: str) -> Iterator[tuple[Clause, Sentence]]:
        """Each tile that could be added, and what that makes. Every one leads to a whole sentence."""
        for tile in self.builder.tiles_of(part):
            longer = self.builder.arrange((*self.tiles, tile.id))
            if longer and longer._can_be_finished():
                yield next(clause for clause in longer.clauses if clause.tile is tile), longer

    def choices(self) -> Iterator[tuple[Choice, Sentence]]:
        """The same for the first empty blank."""
        if clause := self.unfilled:
            about = frozenset(name for each in self.clauses for name in each.data.get("gives", ()))
            for choice in self.builder.choices(clause, about):
                codes = (f"{code} {choice.id}" if code == clause.code else code for code in self.tiles)
                if (fuller := self.builder.arrange(tuple(codes))) and fuller._can_be_finished():
                    yield choice, fuller

    def without(self, clause: Clause) -> Sentence:
        """Tiles that rested on it go too."""
        return self.builder.read(code for code in self.tiles if code != clause.code)

    def emptied(self, clause: Clause) -> Sentence:
        """With that tile's blanks to fill again."""
        return self.builder.read(clause.tile.id if code == clause.code else code for code in self.tiles)

    def file(self, title: str | None = None) -> str:
        """The variant, as YAML. By default its title is made from the tiles."""
        if not self.complete:
            raise RuleError("unfinished-sentence", _("This sentence is not finished."), _("Add the missing tiles."))
        game = self.builder.plain.composition.game
        return variant_file(
            game, title or _written(self.title), _written(self.text), rules_of(self.clauses), self.tiles
        )

    def _can_be_finished(self) -> bool:
        if self.unfilled:
            return any(True for _choice in self.choices())
        return self.missing is None or any(True for _offer in self.offers(self.missing))


def _agree(clauses: Sequence[Clause]) -> bool:
    effects = of_part(clauses, "then")
    touched = [thing for clause in clauses for thing in _touched(clause)]
    follows = [f"{clause.data['follows']} " for clause in clauses if "follows" in clause.data]
    return (
        len(touched) == len(set(touched))
        and all(effect.takes_conditions or not of_part(clauses, "if") for effect in effects)
        and all(len(effects) == 1 and f"{effects[0].code} ".startswith(start) for start in follows)
    )


def _touched(clause: Clause) -> set[object]:
    """A file can say only one thing about a name in each section."""
    writes = clause.data.get("writes", {})
    named = {(section, name) for section in ("set", "add", *CHANGES) for name in writes.get(section, ())}
    return {*named, *((clause.part, thing) for thing in clause.data.get("touches", ()))}


def _as_map(blank: Data | str) -> Data:
    return {"kind": blank} if isinstance(blank, str) else blank


def _written(words: Translatable) -> Wording:
    return Wording({lang: words.render(lang) for lang in LANGUAGES})
