"""Filling the placeholders of a file's words.

`{name}` is a value, or a rule's phrase. `{name|one card|_ cards}` agrees with a number, which `_` stands for; with
three forms, the first is for none. `{name|highest|lowest}` follows a yes or no. Other braces are left as they are.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

from toolkit.rules.composition import Composition
from toolkit.rules.deck import Deck
from toolkit.rules.errors import RuleError
from toolkit.rules.i18n import Listed, Wording, is_one, render
from toolkit.rules.language.nodes.base import Constant
from toolkit.rules.language.resolver import Resolver
from toolkit.rules.language.scope import Scope
from toolkit.rules.language.types import Type
from toolkit.rules.located import Text
from toolkit.rules.model import Layer, Rule, Setting
from toolkit.rules.reading.scalars import as_name

PLACEHOLDER = re.compile(r"\{\s*([^\W\d][\w-]*)\s*((?:\|[^{}|]*)*)\}")
_PHRASE_DEPTH = 4


@dataclass(frozen=True)
class Counted:
    """Several things, which are named by `{name}` and counted by `{name|one|many}`."""

    words: object
    count: int

    def render(self, lang: str) -> str:
        return render(self.words, lang)


def fill(template: str, lang: str, look_up: Callable[[str], object]) -> str:
    """`look_up` gives None for a name that it does not know."""

    def substitute(found: re.Match[str]) -> str:
        value, forms = look_up(as_name(found[1])), found[2].split("|")[1:]
        amount = value.count if isinstance(value, Counted) else value
        if value is None:
            return found[0]
        if not forms or not isinstance(amount, int | Fraction):
            return render(value, lang)
        if isinstance(amount, bool):
            return forms[0] if amount else "".join(forms[1:2])
        if len(forms) > 2 and amount == 0:
            return forms[0].replace("_", "0")
        return (forms[-2:][0] if is_one(amount, lang) else forms[-1]).replace("_", str(amount))

    return PLACEHOLDER.sub(substitute, template)


@dataclass(frozen=True)
class Filled:
    """A file's words, with what its placeholders mean in one recipe. `values` come before the recipe's names."""

    words: Wording
    layer: Layer
    composition: Composition
    deck: Deck
    values: Mapping[str, object] = field(default_factory=dict)
    depth: int = 0

    @cached_property
    def resolver(self) -> Resolver:
        return Resolver(self.composition, self.deck)

    def render(self, lang: str) -> str:
        return fill(self.words.render(lang), lang, self.look_up)

    def look_up(self, name: str) -> object:
        if name in self.values:
            return self.values[name]
        found = self.composition.names(self.layer).get(name)
        if isinstance(found, Setting):
            return found.value
        if isinstance(found, Rule) and found.current.phrase and self.depth < _PHRASE_DEPTH:
            return Filled(found.current.phrase, found.current.layer, self.composition, self.deck, depth=self.depth + 1)
        try:
            node = self.resolver.read(Text(name), Scope(self.layer, name))
        except RuleError:
            return None
        return self._said(node.type, node.value) if isinstance(node, Constant) else None

    def _said(self, kind: Type, value: object) -> object:
        if kind is Type.WORD and isinstance(value, int) and value >= 0:
            word = self.resolver.words[value]
            return self.composition.words.get(Text(word), word)
        if kind is Type.CARD and isinstance(value, int) and value >= 0:
            return self.deck.cards[value]
        if isinstance(value, tuple):
            item = {Type.CARDS: Type.CARD, Type.WORDS: Type.WORD}.get(kind, Type.NUMBER)
            return Counted(Listed([self._said(item, each) for each in value]), len(value))
        return value if kind in (Type.NUMBER, Type.YES_NO) else None
