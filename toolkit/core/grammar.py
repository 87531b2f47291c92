"""The little grammar that joining words needs: capitals, and prepositions that merge with an article."""

from __future__ import annotations

import re
import string
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from toolkit.core.messages import Message, render

_ITALIAN_STEMS = {"di": "de", "a": "a", "da": "da", "in": "ne", "su": "su"}
_ITALIAN_ENDINGS = {"il ": "l ", "lo ": "llo ", "la ": "lla ", "i ": "i ", "gli ": "gli ", "le ": "lle ", "l’": "ll’"}
_MERGED = {
    "fr": {
        ("de", "le "): "du ",
        ("de", "les "): "des ",
        ("à", "le "): "au ",
        ("à", "les "): "aux ",
        **{(word, start): f"{word[:-1]}’{start}" for word in ("de", "que") for start in ("un ", "une ", "aucun ")},
        **{(word, start): f"{word[:-1]}’{start}" for word in ("si", "que") for start in ("il ", "ils ")},
    },
    "it": {
        (word, article): stem + ending
        for word, stem in _ITALIAN_STEMS.items()
        for article, ending in _ITALIAN_ENDINGS.items()
    },
}
_LAST_WORD = re.compile(r"(?<![\w’'])(\w{1,3}) $")
_ARTICLE = re.compile(r"\w+ |l[’']")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def joined(pieces: Iterable[str], lang: str) -> str:
    """Only the seams are touched, so that nobody's own words are rewritten."""
    text = ""
    for piece in pieces:
        word, article = _LAST_WORD.search(text[-5:]), _ARTICLE.match(piece)
        merged = word and article and _MERGED.get(lang, {}).get((word[1].lower(), article[0].replace("'", "’")))
        if word and article and merged:
            text = text[: -len(word[0])] + (capital(merged) if word[1][0].isupper() else merged)
            text += piece[article.end() :]
        else:
            text += piece
    return text


@dataclass(frozen=True)
class Said:
    """One of our messages, with values that may begin with an article."""

    message: Message
    values: Mapping[str, object] = field(default_factory=dict)

    def render(self, lang: str) -> str:
        values = {**self.message.values, **self.values}
        names = {name for _text, name, _spec, _flag in string.Formatter().parse(self.message.template) if name}
        marks = {name: f"\0{name}\0" for name in {*names, *values} - {"count"}}
        pieces = replace(self.message, values={**values, **marks}).render(lang).split("\0")
        return joined((render(values[piece], lang) if odd % 2 else piece for odd, piece in enumerate(pieces)), lang)


def said(message: Message, /, **values: object) -> Said:
    return Said(message, values)


@dataclass(frozen=True)
class Capitalised:
    words: object

    def render(self, lang: str) -> str:
        return capital(render(self.words, lang).strip())


@dataclass(frozen=True)
class Joined:
    """Items with a sign between them. `sign` may be a message, since French puts a space before some."""

    items: Sequence[object]
    sign: object = ", "

    def render(self, lang: str) -> str:
        return render(self.sign, lang).join(render(item, lang) for item in self.items)


@dataclass(frozen=True)
class Unstopped:
    """A sentence without its full stop, to stand inside another."""

    words: object

    def render(self, lang: str) -> str:
        return render(self.words, lang).rstrip(". ")
