"""The rule sets in which each kind of file is tried."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import replace

from toolkit.rules.catalogue.listing import is_for_other_games
from toolkit.rules.composition import Composition
from toolkit.rules.deck import read_deck
from toolkit.rules.errors import RuleError, suggest
from toolkit.rules.i18n import _
from toolkit.rules.language.compiler import deck_for
from toolkit.rules.library import SAVED, Library
from toolkit.rules.model import Layer
from toolkit.rules.reading.document import read_text
from toolkit.rules.recipe import write_recipe
from toolkit.rules.ruleset import RuleSet
from toolkit.rules.selection import select, select_game
from toolkit.teaching.checking.report import Report
from toolkit.teaching.checking.subject import Subject

_ANY_DECK = "dots"
_ENDS_AT_ONCE = {"play": {"do": []}, "game_over": "yes"}


def for_game(subject: Subject, report: Report) -> list[RuleSet]:
    return _each_count(Composition(select_game(subject.layer, subject.library)), report)


def for_variant(subject: Subject, report: Report) -> list[RuleSet]:
    variant, games = subject.layer, list(subject.games())
    _check_for(variant, games, report)
    found: list[RuleSet] = []
    refusals: list[RuleError] = []
    for game in games:
        if game.selection.why_unfit(variant):
            continue
        if subject.among(game):
            found += _each_count(game, report)
            continue
        try:
            composed = Composition(select(write_recipe(game.game.ref, {variant.ref: None}), subject.library))
            found += _each_count(composed, report)
        except RuleError as error:
            if _is_meant_for(game, variant, error):
                report.fail(error)
            else:
                refusals.append(error)
    if not found and report.ok:
        # The game in which the file was read furthest is the one that its author had in mind.
        refusals.sort(key=lambda error: error.place.line if error.place else 0)
        remedy = _("Check the names under `for:` and `uses:`.")
        report.fail(
            refusals[-1]
            if refusals
            else RuleError("fits-no-game", _("This variant fits no game."), remedy, subject.place)
        )
    return found


def for_deck(subject: Subject, report: Report) -> list[RuleSet]:
    read_deck(subject.layer)
    _compile(_bare_game(subject.library, deck=subject.layer.document.id, rules=_ENDS_AT_ONCE))
    return _games_built_on(subject, report)


def for_family(subject: Subject, report: Report) -> list[RuleSet]:
    # A family may lean on names that only a game gives, so alone it can be composed but not compiled.
    deck = subject.layer.data.get("deck", _ANY_DECK)
    _bare_game(subject.library, extends=[subject.layer.document.id], deck=deck, beside=subject.layer)
    return _games_built_on(subject, report)


def _games_built_on(subject: Subject, report: Report) -> list[RuleSet]:
    found = [_compile(game) for game in subject.games() if subject.among(game)]
    if not found:
        problem = _("No game uses this file, so it was not tried in play.")
        remedy = _("Put a game that uses it in the same folder, and check again.")
        report.warn(RuleError("not-played", problem, remedy, subject.place))
    return found


def _bare_game(library: Library, beside: Layer | None = None, **keys: object) -> Composition:
    document = read_text(json.dumps({"format": 1, "game": "bare", **keys}, ensure_ascii=False), "")
    layer = replace(beside, document=document) if beside else Layer(SAVED + document.id, document)
    return Composition(select_game(layer, library))


def _compile(composition: Composition) -> RuleSet:
    return RuleSet(composition, deck_for(composition))


def _each_count(usual: Composition, report: Report) -> list[RuleSet]:
    found, refusals = [], []
    for players in usual.player_counts:
        try:
            found.append(_compile(Composition(usual.selection, players)))
        except RuleError as error:
            refusals.append(error)
    if not found:
        raise refusals[0]
    for refusal in refusals:
        # A game promises each of its numbers of players; a variant may leave too few cards for some.
        (report.warn if usual.variants and refusal.code == "check-failed" else report.fail)(refusal)
    return found


def _is_meant_for(game: Composition, variant: Layer, error: RuleError) -> bool:
    """Whether a failure with this game is the variant's fault."""
    try:
        _compile(game)
    except RuleError:
        return False
    return not is_for_other_games(variant, game, error)


def _check_for(variant: Layer, games: list[Composition], report: Report) -> None:
    known = set(_lineage_ids(games))
    for name in variant.data.get("for", ()):
        if name not in known:
            problem = _("There is no family or game `{name}`.", name=name)
            unknown = RuleError("unknown-game", problem, suggest(name, known), name.place)
            (report.warn if known.intersection(variant.data["for"]) else report.fail)(unknown)


def _lineage_ids(games: list[Composition]) -> Iterator[str]:
    for game in games:
        yield from (layer.document.id for layer in game.selection.fixed if layer.document.kind != "variant")
