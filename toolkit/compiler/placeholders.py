"""Filling the placeholders of a file's words.

`{name}` is a value, or a rule's phrase. `{name|one card|_ cards}` agrees with a number, which `_` stands for; with
three forms, the first is for none. `{name|highest|lowest}` follows a yes or no, or for a rule that has no single
value, whether it still stands as the game wrote it. A form may hold placeholders of its own. `{unit}` and `{units}`
are what the game's length counts. `{plain_score|...|...}` takes its first form while the score is one count, with no
points added. `{{` and `}}` are single braces, and other braces are left as they are.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from toolkit.compiler.codegen.scope import Scope
from toolkit.compiler.language.expressions import new_resolver
from toolkit.compiler.nodes.base import Constant
from toolkit.compiler.types import Type
from toolkit.compiler.winning import Winning
from toolkit.core.errors import RuleError
from toolkit.core.grammar import joined
from toolkit.core.located import Text
from toolkit.core.messages import Listed, Wording, _, is_one, render
from toolkit.rules.braces import BRACES, FORM
from toolkit.rules.composition import Composition
from toolkit.rules.deck import Deck
from toolkit.rules.model import Clause, Definition, Layer, Rule, Setting, Zone
from toolkit.rules.reading.scalars import as_name

_NUMBER_SIGN = re.compile(r"_(?![^{]*\})")
_PHRASE_DEPTH = 4
_UNITS = ("unit", "units")
PLAIN_SCORE = "plain_score"


@dataclass(frozen=True)
class Counted:
    """Several things, which are named by `{name}` and counted by `{name|one|many}`."""

    words: object
    count: int

    def render(self, lang: str) -> str:
        return render(self.words, lang)


@dataclass(frozen=True)
class Varying:
    """A value that changes during the game, so that no one form of a sentence is true."""

    title: object
    yes_no: bool

    def render(self, lang: str) -> str:
        return f"[{render(self.title, lang)}]"


@dataclass(frozen=True)
class _Standing:
    stands: bool
    title: object

    def render(self, lang: str) -> str:
        return render(self.title, lang)


@dataclass(frozen=True)
class _Unit:
    length: Wording
    plural: bool

    def render(self, lang: str) -> str:
        return self.length.render(lang).split("|")[-self.plural].strip()


def fill(template: str, lang: str, look_up: Callable[[str], object]) -> str:
    """`look_up` gives None for a name that it does not know."""

    def substitute(found: re.Match[str]) -> str:
        if not found["name"]:
            return found[0][0]
        value, forms = look_up(as_name(found["name"])), re.findall(FORM, found["forms"])
        if value is None:
            return found[0]
        return fill(_form(value, forms, lang), lang, look_up) if forms and _counts(value) else _plain(value, lang)

    pieces, end = [], 0
    for found in BRACES.finditer(template):
        pieces += [template[end : found.start()], substitute(found)]
        end = found.end()
    return joined([*pieces, template[end:]], lang)


def _counts(value: object) -> bool:
    return isinstance(value, int | Fraction | Counted | Varying | _Standing)


def _plain(value: object, lang: str) -> str:
    return render((_("yes") if value else _("no")) if isinstance(value, bool) else value, lang)


def _form(value: object, forms: list[str], lang: str) -> str:
    if isinstance(value, Varying) and value.yes_no:
        return Listed([form for form in forms if form], "or").render(lang)
    amount = value.count if isinstance(value, Counted) else value.stands if isinstance(value, _Standing) else value
    if isinstance(amount, bool):
        return forms[0] if amount else "".join(forms[1:2])
    form = forms[-1]
    if len(forms) > 2 and amount == 0:
        form = forms[0]
    elif isinstance(amount, int | Fraction) and is_one(amount, lang):
        form = forms[-2:][0]
    return _NUMBER_SIGN.sub(lambda _sign: render(amount, lang), form)


def placeholders_in(template: str) -> Iterator[str]:
    for found in BRACES.finditer(template):
        if found["name"]:
            yield as_name(found["name"])
            yield from placeholders_in(found["forms"])


def names_in(words: Wording) -> list[str]:
    """The placeholders of every language."""
    return list(dict.fromkeys(name for text in words.versions.values() for name in placeholders_in(text)))


def has_body(clause: Clause) -> bool:
    return clause.value is not None or clause.steps is not None or clause.role == "remove"


def phrase_of(rule: Rule) -> Clause | None:
    """The clause whose phrase stands for the rule. A later one that has a body but no phrase makes it untrue."""
    rewrites = [clause for clause in rule.clauses if clause.role in ("define", "replace", "remove")]
    if not any(clause.phrase for clause in rewrites):
        return None
    return next(clause for clause in reversed(rewrites) if clause.phrase or has_body(clause))


@dataclass(frozen=True)
class Filled:
    """A file's words, with what its placeholders mean in one recipe. `values` come before the recipe's names."""

    words: Wording
    layer: Layer
    composition: Composition
    deck: Deck
    values: Mapping[str, object] = field(default_factory=dict)
    depth: int = 0

    def render(self, lang: str) -> str:
        return fill(self.words.render(lang), lang, self.look_up)

    def look_up(self, name: str) -> object:
        return self.values[name] if name in self.values else self._meaning(name)[0]

    def sources(self) -> list[Definition]:
        """The settings and rules that the placeholders are worked out from."""
        return [source for name in names_in(self.words) if name not in self.values for source in self._meaning(name)[1]]

    def _meaning(self, name: str) -> tuple[object, list[Definition]]:
        found = self.composition.names(self.layer).get(name)
        if isinstance(found, Setting):
            return found.value, [found]
        if isinstance(found, Zone):
            return found.title, []
        if found is None and name in _UNITS:
            return _Unit(Wording.of(self.composition.latest("length")), name == "units"), []
        if found is None and name == PLAIN_SCORE:
            changed: list[Definition] = [rule for rule, _clause in Winning(self.composition).changes]
            return not changed, changed
        if isinstance(found, Rule) and (clause := phrase_of(found)) and self.depth < _PHRASE_DEPTH:
            if not clause.phrase:
                title = clause.layer.title if clause.layer.document.kind == "variant" else found.title
                return _("what the rule “{rule}” says", rule=title), [found]
            phrase = Filled(clause.phrase, clause.layer, self.composition, self.deck, depth=self.depth + 1)
            return phrase, [found, *phrase.sources()]
        if isinstance(found, Rule) and (found.kind != "value" or found.given):
            rewrites = (each for each in found.clauses if each.role in ("replace", "remove") and has_body(each))
            return _Standing(not any(each.layer.document.kind == "variant" for each in rewrites), found.title), [found]
        resolver = new_resolver(self.composition, self.deck)
        try:
            node = resolver.read(Text(name), Scope(self.layer, name))
        except RuleError:
            return None, []
        if isinstance(node, Constant):
            return self._said(node.type, node.value, resolver.words), list(resolver.used)
        return Varying(found.title if found else name.replace("_", " "), node.type is Type.YES_NO), list(resolver.used)

    def _said(self, kind: Type, value: object, words: list[str]) -> object:
        if isinstance(value, tuple):
            item = {Type.CARDS: Type.CARD, Type.WORDS: Type.WORD, Type.PLAYERS: Type.PLAYER}.get(kind, Type.NUMBER)
            return Counted(Listed([self._said(item, each, words) for each in value]), len(value))
        if kind in (Type.NUMBER, Type.YES_NO):
            return bool(value) if kind is Type.YES_NO else value
        if not isinstance(value, int) or value < 0:
            return Counted(_("nothing"), 0)
        if kind is Type.WORD:
            return Counted(self.composition.words.get(Text(words[value]), words[value]), 1)
        return Counted(self.deck.cards[value] if kind is Type.CARD else seat_name(value), 1)


def seat_name(seat: int) -> object:
    """Seats count from 0."""
    return _("Seat {seat}", seat=seat + 1)
