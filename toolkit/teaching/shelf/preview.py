"""What a file's text amounts to, short of playing it: its mistakes, or the rules that it gives in each game."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from dataclasses import dataclass, field

from toolkit.rules import paths
from toolkit.rules.deck import Deck, read_deck
from toolkit.rules.errors import Place, RuleError
from toolkit.rules.i18n import Translatable, _
from toolkit.rules.library import Library
from toolkit.rules.reading.document import Document
from toolkit.rules.ruleset import RuleSet
from toolkit.rules.words.braces import as_written
from toolkit.rules.words.sheet import rule_sheet
from toolkit.teaching.checking import Report, candidates
from toolkit.teaching.checking.subject import Subject
from toolkit.teaching.shelf.entry import Entry, parsed

_RULE_SETS = {
    "game": candidates.for_game,
    "variant": candidates.for_variant,
    "deck": candidates.for_deck,
    "family": candidates.for_family,
}
_SENTENCES_SHOWN = 3


@dataclass(frozen=True, eq=False)
class Preview:
    document: Document | None
    errors: Sequence[RuleError] = ()
    rules: dict[str, RuleSet] = field(default_factory=dict)  # by game, for its usual number of players
    sentences: Sequence[Translatable] = ()
    deck: Deck | None = None  # if the file is one


def preview(content: bytes, file: str, ref: str | None, saved: Sequence[Entry]) -> Preview:
    """The file stands in for the saved rule `ref`. The same object comes back until it changes, or one of `saved`
    on which it may depend."""
    return _preview(content, file, ref, (paths.saved_rules(), *_groundwork(saved, parsed(content, file)[0])))


def refuse_other_kinds(document: Document) -> None:
    if document.kind not in _RULE_SETS:
        problem = _("This file is not a rule, a game or a deck.")
        remedy = _("Bring it in on the page of lessons.") if document.kind == "lesson" else None
        raise RuleError("not-rules", problem, remedy, Place(document.file))


def how_to_use(kind: str, id: str) -> Translatable:
    """For the files that only a game can bring in."""
    if kind == "deck":
        return _("A deck. To use it, write “deck: {id}” in one of your games.", id=id)
    return _("A family of games. To use it, put “{id}” under “extends” in one of your games.", id=id)


def _groundwork(saved: Sequence[Entry], document: Document | None) -> list[tuple[str, bytes]]:
    """Leaves out the variants that no file brings in, so that saving one does not compile all the others again."""
    documents = filter(None, (document, *(entry.document for entry in saved)))
    named = {name for each in documents for key in ("needs", "with") for name in each.data.get(key, ())}
    return sorted((entry.id, entry.content) for entry in saved if entry.kind != "variant" or entry.id in named)


@functools.lru_cache(maxsize=200)
def _preview(content: bytes, file: str, ref: str | None, _groundwork: tuple[object, ...]) -> Preview:
    document, error = parsed(content, file)
    if document is None:
        return Preview(None, [error] if error else [])
    subject, report = Subject.of(document, None, Library(), ref), Report(file)
    rules: dict[str, RuleSet] = {}
    deck = None
    try:
        refuse_other_kinds(document)
        for found in _RULE_SETS[document.kind](subject, report):
            rules.setdefault(found.composition.game.ref, found)
        deck = read_deck(subject.layer) if document.kind == "deck" else None
    except RuleError as fault:
        report.fail(fault.with_traceback(None))
    errors = [finding.error for finding in report.errors]
    return Preview(document, errors, rules, _sentences(subject, next(iter(rules.values()), None)), deck)


def _sentences(subject: Subject, rules: RuleSet | None) -> list[Translatable]:
    """Its own text, or else what it puts on the rule sheet."""
    layer = subject.among(rules.composition) if rules else None
    if rules is None or layer is None:
        return [as_written(subject.layer.text)] if subject.layer.text else []
    if layer.text:
        return [rules.filled(layer.text, layer)]
    own = (each for each in rule_sheet(rules).sentences if any(cause.ref == layer.ref for cause in each.by))
    return [sentence.text for sentence in own][:_SENTENCES_SHOWN]
