"""Drops the words of a copied file that describe a rule which has since been edited."""

from __future__ import annotations

import functools
from collections.abc import Iterator, Mapping
from typing import Any

from toolkit.core.errors import Place
from toolkit.core.languages import LANGUAGES
from toolkit.core.located import Map
from toolkit.core.messages import Wording, _
from toolkit.rules.braces import names_in
from toolkit.rules.mentions import words_in
from toolkit.rules.reading.document import Document
from toolkit.rules.rewording.changes import (
    NOTES,
    Reworded,
    copy_title,
    played,
    spelt_out,
    typed_by_author,
    without_words,
)
from toolkit.rules.rewording.editions import Edition, editions_like
from toolkit.rules.rewording.origin import written
from toolkit.rules.sections import RULE_SECTIONS, WORD_KEYS, with_entries

_SENTENCES_SOUGHT = 9


def reword_copy(document: Document) -> Reworded:
    original = _original_of(document)
    if original is None:
        return Reworded(document.data)
    data, outdated = document.data, list[Place]()
    untrue = _outdated_rules(data, original)
    changes: dict[str, Any] = {}
    for section in RULE_SECTIONS:
        rules = {
            name: _stripped(rule, original[section][name], outdated, _score_changed(rule, original[section][name]))
            for name, rule in (data.get(section) or {}).items()
            if name in untrue and name in original.get(section, ())
        }
        if rules:
            changes[section] = with_entries(data[section], rules)
    if document.kind == "variant" and played(data) != played(original):
        changes |= _own_words(data, original, ("title", "text"), outdated)
        if changes.get("title") == {}:
            title = _("Changed from “{title}”", title=Wording.of(original["title"]))
            changes["title"] = written(title).versions
        for key in NOTES:
            shipped = original.get(key, ())
            changes[key] = [note for note in data.get(key, ()) if all(typed_by_author(note, each) for each in shipped)]
            outdated += [data.place_of(key)] * (changes[key] != data.get(key, []))
    return (
        Reworded(with_entries(data, changes), outdated, None, untrue & _by_name(original).keys())
        if outdated
        else Reworded(data)
    )


def _own_words(data: Map, original: Edition, keys: tuple[str, ...], outdated: list[Place]) -> dict[str, Any]:
    """For each of these entries that still has some of the original's words, the author's own versions."""
    own = {key: typed_by_author(data[key], original[key]) for key in keys if key in data and key in original}
    changes = {key: words for key, words in own.items() if words != Wording.of(data[key]).versions}
    outdated += map(data.place_of, changes)
    return changes


def _stripped(rule: Any, original: Any, outdated: list[Place], title_too: bool) -> Any:
    if isinstance(rule, list):
        return [_stripped(each, original, outdated, title_too) for each in rule]
    for earlier in original if isinstance(original, list) else [original]:
        if isinstance(rule, Map) and isinstance(earlier, Mapping):
            keys = WORD_KEYS if title_too else ("text", "phrase")
            rule = with_entries(rule, _own_words(rule, earlier, keys, outdated))
    return rule


def _score_changed(rule: Any, original: Any) -> bool:
    """If so, its title is outdated too, since it labels the number, as in "Cards left in hand: 3"."""
    return isinstance(rule, Map) and isinstance(original, Mapping) and rule.get("score") != original.get("score")


def _outdated_rules(data: Map, original: Edition) -> set[str]:
    """The rules that were edited, and those whose words describe an edited rule."""
    rules, before = (_by_name(each) for each in (data, original))
    untrue = _edited(data, original)
    scores = {name for name, bodies in rules.items() if any("score" in each for each in _maps_in(bodies))}
    phrased = {name for name, bodies in before.items() if _words(bodies, "phrase")}

    def is_described_by_callers(name: str) -> bool:
        """True of a rule with no words of its own, or whose unchanged phrase other sentences quote."""
        phrase = _words(rules[name], "phrase")
        return bool(phrase & _words(before.get(name, []), "phrase")) if phrase else not _words(rules[name], "text")

    spreading = {name for name in untrue if name in before and is_described_by_callers(name)}
    while spreading:
        spreading |= {"score"} if spreading & scores else set()
        users = {
            name
            for name, bodies in rules.items()
            if spreading & (_named(bodies) - _quoted(bodies) | _quoted(bodies) & phrased) and name not in untrue
        }
        untrue |= users
        spreading = set(filter(is_described_by_callers, users))
    return untrue


def _by_name(data: Edition) -> dict[str, list[Any]]:
    rules: dict[str, list[Any]] = {}
    for section in (*RULE_SECTIONS, "tables"):
        for name, body in (data.get(section) or {}).items():
            rules.setdefault(name, []).append(body)
    return rules


def _maps_in(bodies: list[Any]) -> Iterator[Mapping[str, Any]]:
    for body in bodies:
        yield from (each for each in (body if isinstance(body, list) else [body]) if isinstance(each, Mapping))


def _words(bodies: list[Any], key: str) -> set[str]:
    return {text for each in _maps_in(bodies) for text in spelt_out(each.get(key)).values()}


def _named(bodies: list[Any]) -> set[str]:
    parts = [body for body in bodies if isinstance(body, str)]
    return set(words_in([*parts, *(list(without_words(each).values()) for each in _maps_in(bodies))]))


def _quoted(bodies: list[Any]) -> set[str]:
    """The rules that these sentences quote by placeholder."""
    return {name for each in _maps_in(bodies) for name in names_in(Wording.of(each.get("text")))}


def _original_of(document: Document) -> Edition | None:
    """A copy keeps some of the shipped sentences, in one language or in several."""
    data = document.data
    sentences = [text.partition("\n")[0] for versions in _texts(data) for text in versions.values()]
    found = editions_like(document, [text for text in sentences[:_SENTENCES_SOUGHT] if " " in text])
    best = max(found, key=functools.partial(_likeness, data), default=None)
    if best is None or not _likeness(data, best):
        return None
    editions = (each for each in found if each["id"] == best["id"])
    return min(editions, key=lambda each: (_count_edits(data, each), -_likeness(data, each)))


def _count_edits(data: Map, original: Edition) -> int:
    return len(_edited(data, original)) + (played(data) != played(original))


def _edited(data: Map, original: Edition) -> set[str]:
    rules, before = _by_name(data), _by_name(original)
    return {name for name in rules if without_words(rules[name]) != without_words(before.get(name))}


def _likeness(data: Map, original: Edition) -> int:
    """How many sentences two files share. A shared id or title, such as "Skip", may be a coincidence."""
    own, theirs = ({text for versions in _texts(each) for text in versions.values()} for each in (data, original))
    copy = copy_title(Wording.of(original.get("title")))
    return len(own & theirs) + any(data.get("title") == copy.render(lang) for lang in LANGUAGES)


def _texts(data: Edition) -> Iterator[Mapping[str, str]]:
    for each in (data, *(rule for bodies in _by_name(data).values() for rule in _maps_in(bodies))):
        if each.get("text"):
            yield spelt_out(each["text"])
