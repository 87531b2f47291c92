"""Numbers in words, from Unicode's CLDR, spelt as schools teach them."""

from __future__ import annotations

import functools
import re

from unicode_rbnf import FormatOptions, RbnfEngine

from toolkit.core.messages import Message, ngettext
from toolkit.rules.cards.labels import Label

SOFT_HYPHEN = "\N{SOFT HYPHEN}"

# British English says "one hundred and one".
_RULE_SETS = {"en": "spellout-numbering-verbose"}
_SCHOOL_SPELLINGS = {
    "en": (",", ""),
    # The spelling of 1990, which French schools follow, joins every word.
    "fr": (" (?<!moins )", "-"),
    "it": (f"(?<={SOFT_HYPHEN})tre$", "tré"),
}


def in_words(label: Label, lang: str) -> str | None:
    """A whole number or a fraction, with soft hyphens where a long word may break. None in an unknown language."""
    if label.kind != "fraction":
        return _spell(int(label.value), lang)
    numerator, denominator = map(int, label.numbers)
    number = _spell(numerator, lang)
    return number and _parts(numerator, number)[denominator].render(lang)


def _spell(number: int, lang: str) -> str | None:
    if (engine := _engine(lang)) is None:
        return None
    base = lang.partition("_")[0]
    rule_sets = [_RULE_SETS.get(base, "spellout-numbering")]
    if rule_sets[0] not in engine.rulesets:
        return None
    words = engine.format_number(number, ruleset_names=rule_sets, options=FormatOptions.PRESERVE_SOFT_HYPENS).text
    return re.sub(*_SCHOOL_SPELLINGS[base], words) if base in _SCHOOL_SPELLINGS else words


@functools.cache
def _engine(lang: str) -> RbnfEngine | None:
    known = {code.lower(): code for code in RbnfEngine.get_supported_languages()}
    code = known.get(lang) or known.get(lang.partition("_")[0])
    return RbnfEngine.for_language(code) if code else None


def _parts(count: int, number: str) -> dict[int, Message]:
    return {
        2: ngettext("one half", "{number} halves", count, number=number),
        3: ngettext("one third", "{number} thirds", count, number=number),
        4: ngettext("one quarter", "{number} quarters", count, number=number),
        5: ngettext("one fifth", "{number} fifths", count, number=number),
        6: ngettext("one sixth", "{number} sixths", count, number=number),
        7: ngettext("one seventh", "{number} sevenths", count, number=number),
        8: ngettext("one eighth", "{number} eighths", count, number=number),
        9: ngettext("one ninth", "{number} ninths", count, number=number),
        10: ngettext("one tenth", "{number} tenths", count, number=number),
        11: ngettext("one eleventh", "{number} elevenths", count, number=number),
        12: ngettext("one twelfth", "{number} twelfths", count, number=number),
        100: ngettext("one hundredth", "{number} hundredths", count, number=number),
    }
