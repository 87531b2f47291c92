"""Named cases: words that give a whole sentence for each situation.

    text:
      - if in_teams: Partners put their cards together.
      - if hand_size is one: Deal one card to each player.
        otherwise: Deal {hand_size} cards to each player.

Each item of the list says the sentence of its first case that holds, or nothing. This module reads cases, and
`compiler.placeholders` chooses among them.
"""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from toolkit.core.errors import Place, RuleError
from toolkit.core.located import Items, Map, Text
from toolkit.core.messages import Wording, _
from toolkit.core.numbers import Number, exact
from toolkit.rules.reading.scalars import as_name, parse_number

_CASE_KEY = re.compile(r"[Ii]f\b|[Oo]therwise$")
_OTHERWISE = Text("otherwise")
_MOST_CASES = 30
_SHOWN = 60
_LIST_THEM = _("Join two tests with `and`, or write several short sentences, each after a dash.")
_AND = re.compile(r"\s+and\s+")
_CONDITION = re.compile(
    r"(?P<not>not\s+)?(?P<name>[^\W\d][\w-]*)"
    r"(?:\s+has\s+a\s+(?P<phrase>phrase)|\s+is\s+(?P<is_not>not\s+)?(?P<state>\S+))?"
)


@dataclass(frozen=True)
class Condition:
    """One test of a case, such as `not in_teams` or `hand_size is 0`."""

    name: Text
    kind: Literal["yes", "number", "one", "changed", "phrase"]
    wanted: bool = True
    number: Number = 0


@dataclass(frozen=True)
class Case:
    """A sentence, and when to say it. If it agrees with the number `count`, `forms` are its plural forms."""

    conditions: tuple[Condition, ...]
    forms: tuple[Text, ...]
    count: Text | None = None


class Cases(Text):
    """Words with cases, in one language. As a plain string, it is what they say when no `if` holds, or one case."""

    groups: tuple[tuple[Case, ...], ...]

    def conditions(self) -> Iterator[Condition]:
        for case in itertools.chain(*self.groups):
            yield from case.conditions
            if case.count:
                yield Condition(case.count, "one")


class Plural(Text):
    """A translation with all the plural forms of its language. As a plain string, it is the last."""

    forms: tuple[Text, ...]


class WordsWithCases:
    """A file's words with cases, as they were written. `Wording.of` reads its `versions`."""

    place: Place

    @cached_property
    def versions(self) -> dict[str, Cases]:
        """By language. It is worked out when first wanted, after a shipped file has got its translations."""
        items: list[Any] = list(self) if isinstance(self, SentenceList) else [self]
        groups: list[Any] = [item if isinstance(item, CaseMap) else {_OTHERWISE: item} for item in items]
        found = {}
        for lang in {lang: None for group in groups for each in group.values() for lang in Wording.of(each).versions}:
            cases = tuple(tuple(_cases_of(group, lang)) for group in groups)
            usual = [group[-1] for group in cases if not group[-1].conditions] or [cases[0][-1]]
            found[lang] = Cases(" ".join(case.forms[-1] for case in usual), self.place)
            found[lang].groups = cases
        return found


class CaseMap(WordsWithCases, Map):
    """One group of cases."""


class SentenceList(WordsWithCases, Items):
    """Sentences, plain or with cases, that are said one after the other."""


def sentences_in(text: str) -> tuple[str, ...]:
    """Every sentence that a text may say."""
    if not isinstance(text, Cases):
        return (text,)
    return tuple(form for case in itertools.chain(*text.groups) for form in case.forms)


def has_cases(words: Wording) -> bool:
    return any(isinstance(text, Cases) for text in words.versions.values())


def with_cases(written: Map) -> Map:
    """A map of cases, checked and marked as one. A map by language is returned as it is."""
    keys: list[Any] = list(written)
    if not any(map(_CASE_KEY.match, keys)):
        return written
    if stranger := next((key for key in keys if not _CASE_KEY.match(key)), None):
        problem = _("`{key}` cannot stand beside cases.", key=stranger[:_SHOWN])
        remedy = _("Start each case with `if`, and end with `otherwise`. Languages go under each case.")
        raise RuleError("bad-case", problem, remedy, stranger.place)
    if len(keys) > _MOST_CASES:
        problem = _("There are more than {most} cases here.", most=_MOST_CASES)
        raise RuleError("bad-case", problem, _LIST_THEM, keys[_MOST_CASES].place)
    tested = [(key, set(_conditions(key))) for key in keys]
    for (first, broad), (later, narrow) in itertools.combinations(tested, 2):
        if broad <= narrow:
            names = {"later": later[:_SHOWN], "first": first[:_SHOWN]}
            problem = _("The case `{later}` is never reached, because `{first}` comes first.", **names)
            raise RuleError("bad-case", problem, _("Exchange them, or keep only one."), later.place)
    for inner in written.values():
        if isinstance(inner, list) or (isinstance(inner, Map) and any(map(_CASE_KEY.match, inner))):
            place = getattr(inner, "place", written.place)
            raise RuleError("bad-case", _("A case takes one sentence, with no cases inside."), _LIST_THEM, place)
    cases = CaseMap(written)
    cases.place = written.place
    return cases


def plural_pairs(group: Mapping[Any, Any]) -> dict[Text, Text]:
    """The key of each `if X is one` case, with that of its plural: the next case, if it tests all the rest alike."""
    return {one: other for one, other in itertools.pairwise(group) if _counted_by(one, other)}


def _cases_of(group: Mapping[Text, Any], lang: str) -> Iterator[Case]:
    singulars = {other: one for one, other in plural_pairs(group).items()}
    for key, words in group.items():
        sentence: Any = Wording.of(words).version(lang)
        if one := singulars.get(key):
            singular: Any = Wording.of(group[one]).version(lang)
            forms = sentence.forms if isinstance(sentence, Plural) else (singular, sentence)
            yield Case(_conditions(key), forms, _counted_by(one, key))
        elif key not in singulars.values():
            yield Case(_conditions(key), (sentence,))


def _counted_by(one: Text, other: Text) -> Text | None:
    narrow, broad = set(_conditions(one)), set(_conditions(other))
    extra = narrow - broad
    if not broad < narrow or len(extra) > 1 or any(each.kind == "one" for each in broad):
        return None
    return next((each.name for each in extra if each.kind == "one" and each.wanted), None)


def _conditions(key: Text) -> tuple[Condition, ...]:
    if key.lower() == _OTHERWISE:
        return ()
    cuts = [len("if"), *(end for found in _AND.finditer(key) for end in found.span()), len(key)]
    return tuple(_condition(key.part(start, end), key) for start, end in zip(cuts[::2], cuts[1::2], strict=True))


def _condition(written: Text, key: Text) -> Condition:
    if found := _CONDITION.fullmatch(written):
        name, state = Text(as_name(found["name"]), written.place_at(found.start("name"))), found["state"]
        wanted = bool(found["not"]) == bool(found["is_not"])
        if state is None:
            return Condition(name, "phrase" if found["phrase"] else "yes", wanted)
        if state == "one":
            return Condition(name, "one", wanted)
        if state in ("changed", "unchanged"):
            return Condition(name, "changed", wanted == (state == "changed"))
        if (number := parse_number(state)) is not None:
            return Condition(name, "number", wanted, exact(number))
    remedy = _(
        "Write a case like `if in_teams: ...`, `if hand_size is one: ...`, `if hand_size is 0: ...` or"
        " `if rank is changed: ...`. If this is a sentence, put it in quotes."
    )
    raise RuleError("bad-case", _("`{key}` is not a case that can be tested.", key=key[:_SHOWN]), remedy, written.place)
