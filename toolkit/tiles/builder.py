"""Which tiles go together in a game, and the sentence that they make."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from toolkit.compiler.ruleset import load_recipe
from toolkit.core.errors import RuleError
from toolkit.core.messages import Translatable, _
from toolkit.rules.braces import escaped
from toolkit.rules.library import Library
from toolkit.rules.reading.scalars import as_id
from toolkit.rules.rewording.origin import title_from_words, written
from toolkit.tiles.blanks import Choice
from toolkit.tiles.clauses import Clause, of_part, sentence_of, title_of
from toolkit.tiles.codegen import rules_of
from toolkit.tiles.game_tiles import CACHE_SIZE, Codes, GameTiles
from toolkit.tiles.variant_file import load_rule, variant_file

MAX_WORDS = 300  # characters, in a rule kept as words
_MAX_TILES_READ = 20
_MAY_CLASH = {"set", "replace", "needs"}


class Builder(GameTiles):
    """The tiles of one game, or those that go with the rest of a recipe. Threads may share it."""

    def __init__(self, recipe: str, players: int | None = None, library: Library | None = None) -> None:
        super().__init__(load_recipe(recipe, players, library))
        self.arrange = functools.lru_cache(CACHE_SIZE)(self._arrange)

    def read(self, tiles: Iterable[str] = ()) -> Sentence:
        """Build a sentence from tile codes (an id, then its choices), skipping those that do not fit."""
        sentence = Sentence(self, ())
        for code in sorted(itertools.islice(tiles, _MAX_TILES_READ), key=self._place):
            sentence = self.arrange((*sentence.tiles, code)) or sentence
        return sentence

    def words_file(self, words: str) -> str:
        """A rule that the tiles cannot say. It changes no game, and the rule sheet marks it as not simulated."""
        text = " ".join(words.split())
        if not 0 < len(text) <= MAX_WORDS:
            remedy = _("Write it in at most {most} characters.", most=MAX_WORDS)
            raise RuleError("bad-words", _("This rule is empty, or too long."), remedy)
        return variant_file(self.plain.composition.selection, title_from_words(text), escaped(text), {}, ())

    def _arrange(self, codes: Codes) -> Sentence | None:
        """None unless all these tiles go together."""
        if (clauses := self.clauses(codes)) is None:
            return None
        sentence = Sentence(self, clauses)
        return sentence if not sentence.complete or self._plays(sentence) else None

    def _plays(self, sentence: Sentence) -> bool:
        """Whether the sentence compiles. To save time, only those that could fail are compiled."""
        parts = self.plain.composition.selection.values.keys()
        rules = rules_of(sentence.clauses) if parts else {}
        if parts & set(map(as_id, rules.get("set", ()))):
            return False  # the recipe's number would win
        if not (rules.keys() & _MAY_CLASH or any(clause.data.get("tried") for clause in sentence.clauses)):
            return True
        try:
            load_rule(sentence.file(), self.plain.recipe, self.plain.players, self.plain.composition.selection.library)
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
        """The required part that is still absent: `when`, `if` or `then`."""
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
        """Each choice for the first empty blank, with the sentence that it makes."""
        if clause := self.unfilled:
            about = frozenset(name for each in self.clauses for name in each.data.get("gives", ()))
            for choice in self.builder.choices(clause, about):
                codes = (f"{code} {choice.id}" if code == clause.code else code for code in self.tiles)
                if (fuller := self.builder.arrange(tuple(codes))) and fuller._can_be_finished():
                    yield choice, fuller

    def without(self, clause: Clause) -> Sentence:
        """The sentence without this clause, and without the tiles that depended on it."""
        return self.builder.read(code for code in self.tiles if code != clause.code)

    def emptied(self, clause: Clause) -> Sentence:
        """The sentence with this clause's blanks cleared."""
        return self.builder.read(clause.tile.id if code == clause.code else code for code in self.tiles)

    def file(self, title: str | None = None) -> str:
        """The variant, as YAML. By default its title is made from the tiles."""
        if not self.complete:
            raise RuleError("unfinished-sentence", _("This sentence is not finished."), _("Add the missing tiles."))
        selection, words = self.builder.plain.composition.selection, (title or written(self.title), written(self.text))
        return variant_file(selection, *words, rules_of(self.clauses), self.tiles)

    def _can_be_finished(self) -> bool:
        if self.unfilled:
            return any(True for _choice in self.choices())
        return self.missing is None or any(True for _offer in self.offers(self.missing))
