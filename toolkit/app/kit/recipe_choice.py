"""A recipe being edited in the picker. Its parts may conflict, so that an error loses no ticked box."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from toolkit.app.kit import rules_cache
from toolkit.core.errors import RuleError
from toolkit.core.messages import Listed, Translatable, Wording, _
from toolkit.core.numbers import exact
from toolkit.rules.composition import Composition
from toolkit.rules.library import Library
from toolkit.rules.model import Setting, SettingValue
from toolkit.rules.reading.scalars import as_id, parse_number, parse_yes_no
from toolkit.rules.recipe import RecipeReader, write_recipe
from toolkit.rules.selection import select
from toolkit.words.catalogue import Listing, Option
from toolkit.words.titles import Part

PartValue = SettingValue | str | None


@dataclass(frozen=True)
class RecipeChoice:
    game: str
    parts: Mapping[str, PartValue] = field(default_factory=dict)

    @classmethod
    def read(cls, recipe: str) -> RecipeChoice:
        """Raises `RuleError` only if the recipe cannot be read or names no game."""
        reader = RecipeReader(recipe)
        first = reader.read(game.id for game in rules_cache.games())
        game = first.name if first and first.value is None else select(recipe, Library()).game.ref
        options = cls(game).options
        kinds = {option.id: option.value.kind for option in options if option.value}
        parts: dict[str, PartValue] = {}
        while part := reader.read((option.id for option in options), lambda name: kinds.get(name) == "text"):
            parts[part.name] = _parse_value(part.value, kinds.get(part.name))
        return cls(game, parts)

    @property
    def recipe(self) -> str:
        return write_recipe(self.game, self.parts)

    @cached_property
    def options(self) -> Listing[Option]:
        return rules_cache.options(self.game)

    @property
    def titles(self) -> dict[str, Translatable]:
        """The titles of the game and of all that it offers, by id."""
        return {entry.id: entry.title for entry in (*rules_cache.games(), *self.options)}

    def name(self, *, with_game: bool = False) -> object:
        """The titles of its parts, or the game's title if it has none."""
        titles = self.titles
        game = titles.get(self.game, self.game)
        parts = [self._part_name(name, value) for name, value in sorted(self.parts.items())]
        if not parts:
            return game
        return _("{name}: {value}", name=game, value=Listed(parts)) if with_game else Listed(parts)

    def _part_name(self, name: str, value: PartValue) -> object:
        option = self.options.get(name)
        title = option.title if option else name
        if value is None or value is True:
            return title
        if option and option.kind == "variant" and option.value and option.value.title:
            return Part(name, option.title, value, option.value.title)
        return _("{name} ({value})", name=title, value=_("no") if value is False else value)

    def with_part(self, name: str, value: PartValue = None) -> RecipeChoice:
        return RecipeChoice(self.game, {**self.parts, name: value})

    def without(self, name: str) -> RecipeChoice:
        return RecipeChoice(self.game, {part: value for part, value in self.parts.items() if part != name})

    def with_setting(self, name: str, value: SettingValue | str) -> RecipeChoice:
        """Set a value. A setting at its default is removed from the recipe."""
        plain = self.without(name)
        usual = plain.settings().get(name)
        ways = usual.versions.values() if isinstance(usual, Wording) else [usual]
        return plain if value == "" or value in ways else self.with_part(name, value)

    def settings(self) -> dict[str, SettingValue]:
        """The value of each of the game's settings under this recipe, or nothing if its parts clash."""
        try:
            composition = Composition(select(self.recipe, Library()))
        except RuleError:
            return {}
        names = composition.names(composition.game)
        return {as_id(name): found.value for name, found in names.items() if isinstance(found, Setting)}


def _parse_value(written: str | None, kind: str | None) -> PartValue:
    if kind == "yes-no":
        answer = True if written is None else parse_yes_no(written)
        return written if answer is None else answer
    number = parse_number(written) if written and kind != "text" else None
    return written if number is None else exact(number)
