"""Listing the games of a library, and what fits each."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

from toolkit.compiler.evaluation import deck_for
from toolkit.compiler.placeholders import Filled
from toolkit.core.errors import RuleError
from toolkit.core.file_index import Index, written_out
from toolkit.core.messages import Translatable, Wording
from toolkit.core.stamps import tree_digest
from toolkit.rules.braces import BRACES
from toolkit.rules.composition import Composition
from toolkit.rules.library import Library, is_path
from toolkit.rules.model import Event, Layer, Rule, Setting, SettingValue
from toolkit.rules.reading.cases import has_cases
from toolkit.rules.reading.scalars import as_id
from toolkit.rules.recipe import write_recipe
from toolkit.rules.selection import select
from toolkit.words.catalogue.entries import Damaged, Game, Item, Listing, Option, Value
from toolkit.words.catalogue.outlines import Outlines, outlines

_UNFIT = ("does-not-fit", "conflict")
_GAME_LACKS = "unknown-"


def games(library: Library | None = None) -> Listing[Game]:
    """The shipped games and the user's own."""
    library = library or Library()
    shipped = _gather(library.game_ids(), partial(_game, library))
    saved = outlines(library.saved)
    refs = sorted({*saved.of_kind("game", None), *library.drafts})
    return _joined(shipped, _gather_saved(library, saved, refs, partial(_game, library), "games"))


def game(recipe: str, library: Library | None = None) -> Game:
    """The game of a recipe. Raises `RuleError` if it is at fault."""
    library = library or Library()
    return _describe(_compose(library, select(recipe, library).game.ref))


def options(game: str, library: Library | None = None) -> Listing[Option]:
    """Every variant that fits the game, and its settings. Raises `RuleError` if the game itself is at fault."""
    library = library or Library()
    plain = _compose(library, select(game, library).game.ref)
    shipped = _gather(library.variant_ids(plain.selection.fixed), partial(_variant, plain))
    variants = _joined(shipped, _saved_variants(plain))
    settings = [
        _setting(plain, found)
        for found in plain.all(Setting)
        # A recipe cannot change a built-in variant's `value`, and a name means a variant before a setting.
        if found.name != "value" and variants.get(as_id(found.name)) is None
    ]
    return Listing(_in_order([*variants, *settings]), variants.damaged)


def is_for_other_games(variant: Layer, game: Composition, error: RuleError) -> bool:
    """Whether an error in adding a variant to a game means that it does not fit, rather than that it is at fault."""
    return error.code in _UNFIT or (error.code.startswith(_GAME_LACKS) and not is_promised(variant, game))


def is_promised(variant: Layer, game: Composition) -> bool:
    """Whether a variant that fits a game has to work with it.

    Without `for`, a variant is for the games that have its names. A user's game that only copies or extends one
    under `for` may have lost some.
    """
    if game.game.is_shipped:
        return "for" in variant.data
    id = game.game.document.id
    return id in variant.data.get("for", ()) and game.selection.library.shipped_game(id) is None


def with_variant(plain: Composition, variant: Layer) -> Composition | None:
    """None if it is for other games. The names inside its expressions are not looked at: that takes compiling."""
    try:
        composed = _compose(plain.selection.library, plain.game.ref, {variant.ref: None})
        for rule in composed.all(Rule):
            if rule.when:
                composed.need(Event, rule.when, rule.layer)
    except RuleError as error:
        if is_for_other_games(variant, plain, error):
            return None
        raise
    return composed


def _compose(library: Library, game: str, parts: Mapping[str, SettingValue | str | None] | None = None) -> Composition:
    return Composition(select(write_recipe(game, parts or {}), library))


def _gather(refs: Iterable[str], read: Callable[[str], Item | None]) -> Listing[Item]:
    entries, damaged = [], []
    for ref in refs:
        try:
            if (entry := read(ref)) is not None:
                entries.append(entry)
        except RuleError as error:
            damaged.append(Damaged(ref, error))
    return Listing(_in_order(entries), damaged)


def _saved_variants(plain: Composition) -> Listing[Option]:
    library, game = plain.selection.library, plain.game.ref
    saved, lineage = outlines(library.saved), {layer.document.id for layer in plain.selection.fixed}
    files = ((ref, saved.files[ref].games) for ref in saved.of_kind("variant", None))
    refs = sorted({*(ref for ref, games in files if not games or lineage.intersection(games)), *library.drafts})
    if is_path(game):
        return _gather(refs, partial(_variant, plain))
    return _gather_saved(library, saved, refs, partial(_variant, plain), game)


def _gather_saved(
    library: Library, saved: Outlines, refs: Sequence[str], read: Callable[[str], Item | None], subject: str
) -> Listing[Item]:
    """Only the files that have changed are read. `subject` names the list: "games", or the game of some variants."""
    if library.drafts or not refs:
        return _gather(refs, read)
    cache_key = str(library.saved), tree_digest(library.root), saved.version([subject])

    def detached(ref: str) -> Item | None:
        """The entry without references to its composition, so that it can be cached on disk."""
        if (entry := read(ref)) is None:
            return None
        entry = replace(entry, title=Wording.title(written_out(entry.title)), text=Wording(written_out(entry.text)))
        if isinstance(entry, Option):
            return replace(entry, text_for=partial(_text_for, library, subject, ref, entry.text))
        return entry

    with Index[Item | None](f"catalogue {subject}") as index:
        return _gather(refs, lambda ref: index.get((cache_key, saved.version([ref])), partial(detached, ref)))


def _text_for(library: Library, game: str, ref: str, usual: Translatable, value: SettingValue | str) -> Translatable:
    with suppress(RuleError):
        composed = _compose(library, game, {ref: None})
        return _Words(composed.selection.variants[ref].text, composed, ref, value)
    return usual


def _joined(shipped: Listing[Item], saved: Listing[Item]) -> Listing[Item]:
    return Listing([*shipped, *saved], [*shipped.damaged, *saved.damaged])


def _in_order(entries: Iterable[Item]) -> list[Item]:
    return sorted(entries, key=lambda entry: (entry.saved, entry.age is None, entry.age, entry.id))


def _audience(data: Mapping[str, Any]) -> tuple[int | None, tuple[str, ...]]:
    return data.get("age"), tuple(map(str, data.get("skills", ())))


def _game(library: Library, ref: str) -> Game | None:
    try:
        return _describe(_compose(library, ref))
    except RuleError as error:
        if error.code == "not-a-game":
            return None
        raise


def _describe(plain: Composition) -> Game:
    layer = plain.game
    title, text = (_Words(words, plain, layer.ref) for words in (layer.title, layer.text))
    audience = _audience({key: found for key in ("age", "skills") if (found := plain.latest(key))})
    return Game(layer.ref, title, text, *audience, tuple(plain.player_counts))


def _variant(plain: Composition, ref: str) -> Option | None:
    selection = plain.selection
    try:
        layer = selection.library.variant(ref, selection.fixed)
    except RuleError as error:
        if error.code == "not-a-variant":
            return None
        raise
    if layer is None or layer.hidden or selection.is_built_in(layer) or selection.why_unfit(layer):
        return None
    if (composed := with_variant(plain, layer)) is None:
        return None
    layer = composed.selection.variants[ref]
    value = composed.names(layer).get("value") if "value" in layer.data else None
    return Option(
        ref,
        _Words(layer.title, composed, ref),
        _Words(layer.text, composed, ref),
        *_audience(layer.data),
        kind="variant",
        value=Value.of(value) if isinstance(value, Setting) else None,
        needs=tuple(need.ref for need in composed.selection.needs[layer] if not need.hidden),
        players=tuple(composed.player_counts),
        text_for=partial(_Words, layer.text, composed, ref),
    )


def _setting(plain: Composition, setting: Setting) -> Option:
    ref, text = as_id(setting.name), Wording.of(setting.data.get("text"))
    return Option(
        ref,
        _Words(setting.title, plain, ref),
        _Words(text, plain, ref),
        *_audience(setting.data),
        kind="setting",
        value=Value.of(setting),
        needs=(),
        players=tuple(plain.player_counts),
        text_for=partial(_Words, text, plain, ref),
    )


@dataclass(frozen=True)
class _Words:
    """The words of one part of a recipe. Their placeholders are filled only when they are shown."""

    words: Wording
    usual: Composition
    ref: str
    value: SettingValue | str | None = None

    def render(self, lang: str) -> str:
        written = self.words.render(lang)
        return self._filled.render(lang) if has_cases(self.words) or BRACES.search(written) else written

    @cached_property
    def _filled(self) -> Translatable:
        composition = self.usual
        # A value that is refused is reported when the recipe is loaded.
        with suppress(RuleError):
            if self.value is not None:
                composition = _compose(composition.selection.library, composition.game.ref, {self.ref: self.value})
        try:
            deck = deck_for(composition)
        except RuleError:
            return self.words
        return Filled(self.words, composition.selection.variants.get(self.ref, composition.game), composition, deck)
