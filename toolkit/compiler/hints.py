"""Remedies for error messages: what a beginner most likely meant. They are suggested, never applied."""

from __future__ import annotations

import re
from collections.abc import Callable, Container, Iterable, Mapping

from toolkit.core.errors import suggest
from toolkit.core.messages import Translatable, Wording, _
from toolkit.rules.reading.scalars import as_name

# The words of expressions, as French and Italian speakers first try them.
_IN_ENGLISH = {
    **dict.fromkeys(("ou", "o", "oppure"), "or"),
    **dict.fromkeys(("et", "e"), "and"),
    **dict.fromkeys(("non", "pas"), "not"),
    **dict.fromkeys(("si", "se"), "if"),
    **dict.fromkeys(("sinon", "altrimenti"), "else"),
    **dict.fromkeys(("pour", "per"), "for"),
    **dict.fromkeys(("est", "è", "vaut", "vale"), "=="),
    "dans": "in",
    **dict.fromkeys(("mod", "modulo"), "%"),
}
# Names from school, spreadsheets and other languages, each with the way to say it here.
_FOREIGN_NAMES = {
    **dict.fromkeys(("len", "size", "number", "nombre", "nb", "numero", "conta"), "count(hand)"),
    **dict.fromkeys(("total", "somme", "somma"), "sum(card.value for card in hand)"),
    **dict.fromkeys(("mean", "average", "moyenne", "media"), "sum(card.value for card in hand) / count(hand)"),
    **dict.fromkeys(("even", "pair", "pari"), "card.value % 2 == 0"),
    **dict.fromkeys(("odd", "impair", "dispari"), "card.value % 2 == 1"),
    **dict.fromkeys(("random", "dice", "die", "hasard", "caso"), "pick: {number: 'numbers(1, 6)'}"),
    **dict.fromkeys(("sorted", "highest", "best"), "with_highest(card.value for card in hand)"),
    **dict.fromkeys(("pow", "square", "carré", "quadrato"), "card.value * card.value"),
    "range": "numbers(1, 6)",
}
_FOREIGN_SIGNS = {
    **dict.fromkeys(("^", "**", "²", "³"), "card.value * card.value"),
    "..": "numbers(1, 6)",
    "&": "and",
    "|": "or",
    "!": "not",
}
_TIMES = re.compile(r"x[0-9]*", re.IGNORECASE)
# As in `draw 1 more` or `gain 2 points`, where only the number is wanted.
_COUNT_AND_WORDS = re.compile(r"([0-9]+)(?:\s+(?!(?:to|if)\b)[^\W\d]+)+")
_STEP = re.compile(r"(?P<head>[^\W\d][\w-]*)\s*(?:(?P<equals>=).*|\((?P<inside>.*)\)|\s(?P<rest>.+))")


def for_missing_sign(
    first: str, second: str, is_known: Callable[[str], bool], functions: Container[str]
) -> Translatable:
    """The remedy for two values side by side."""
    one, other = as_name(first), as_name(second)
    if _TIMES.fullmatch(second):
        return _("To multiply, write `*`.")
    if one in functions:
        return _("Did you mean `{name}`?", name=f"{one}({second})")
    if is_known(f"{one}_{other}"):
        return _("Did you mean `{name}`?", name=f"{one}_{other}")
    if english := _IN_ENGLISH.get(other) or _IN_ENGLISH.get(one):
        return _("Did you mean `{name}`?", name=english)
    if one.isidentifier() and is_known(one) and is_known(other):
        return _("Did you mean `{name}`?", name=f"{one}.{other}")
    return _("Put a sign between them, or take one of them out.")


def for_sign(sign: str) -> Translatable:
    if sign in _FOREIGN_SIGNS:
        return _("Write it like `{usage}`.", usage=_FOREIGN_SIGNS[sign])
    return _("Take it out, or close the quotes if it opens them.")


def for_unknown_name(name: str, known: Iterable[str]) -> Translatable:
    usage = _FOREIGN_NAMES.get(name)
    return _("Write it like `{usage}`.", usage=usage) if usage else suggest(name, known)


def name_for(spoken: str, titles: Mapping[str, Wording]) -> str | None:
    """The name of what players call this in some language. A title's last word will do, without its article."""
    for name, title in titles.items():
        if any(as_name(spoken) == re.split("[_'’]", as_name(words))[-1] for words in title.versions.values()):
            return name
    return None


def as_step(written: str, steps: Container[str]) -> str | None:
    """A step that lacks its colon, or its `set:`, written properly."""
    found = _STEP.fullmatch(written)
    if found and found["equals"]:
        return f"set: {written}"
    if found and as_name(found["head"]) in steps and (given := found["inside"] or found["rest"]):
        counted = _COUNT_AND_WORDS.fullmatch(given)
        return f"{as_name(found['head'])}: {counted[1] if counted else given}"
    return None
