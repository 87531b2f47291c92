"""Says in plain words why some lines are not YAML, or would not mean what they seem to."""

from __future__ import annotations

import re

import yaml

from toolkit.core import limits
from toolkit.core.errors import Place, RuleError
from toolkit.core.messages import _
from toolkit.rules.reading.source import Source

QUOTE_IT = _('Put the whole value in quotes: "like this".')
_LEAD = re.compile(r"\s*(?:- +)*")
_KEY = re.compile(r"[^\s\"'\[{#][^:]*:(?: +|$)")


def explain(error: yaml.MarkedYAMLError, source: Source) -> RuleError:
    """Turn a PyYAML error into a RuleError. It tests only wording that libyaml and pure PyYAML share."""
    problem, context = error.problem or "", error.context or ""
    mark = error.problem_mark or error.context_mark
    if mark is None:
        return unreadable(Place(source.file))
    place = source.place(mark.line, mark.column)
    began = error.context_mark or mark
    opening = source.place(began.line, began.column)
    if "nesting" in problem:
        return too_deep(place)
    if "escape" in problem or "hexdecimal" in problem:
        return bad_escape(place)
    if "quoted scalar" in context:
        return unclosed_quote(opening)
    if "simple key" in context:
        return missing_colon(opening)
    if "alias" in context or "anchor" in context or "tag" in context or "block scalar" in context:
        return _starts_with_sign(opening)
    if "cannot start any token" in problem:
        return _starts_with_sign(place)
    if "flow" in context:
        return _in_brackets(place, opening)
    line = source.mended[place.line - 1]
    lead = lead_of(line)
    if mark.line >= len(source.mended) or not line[: mark.column].strip():
        return _at_line_start(source, place)
    key = _KEY.match(line, lead)
    if key and key.end() > mark.column:
        return _at_line_start(source, source.place(mark.line, lead))
    start = key.end() if key else lead
    return _in_value(line[start : start + 1], problem, source.place(mark.line, start), place)


def lead_of(line: str) -> int:
    """The column of a line's key or value, after its indentation and dashes."""
    return len(line) - len(_LEAD.sub("", line, count=1))


def _in_value(first: str, problem: str, start: Place, place: Place) -> RuleError:
    if first in ("{", "["):
        return starts_with_bracket(start)
    if first in ('"', "'"):
        return RuleError(
            "syntax",
            _("The value goes on after its closing quote."),
            _("Put the whole value in quotes of a kind that it does not contain, or remove the quotes."),
            place,
        )
    if "mapping values" in problem:
        return RuleError(
            "colon-in-value",
            _("This second colon makes the line ambiguous."),
            _("If it is part of a text, put the whole text in quotes. If it follows a key, start a new line."),
            place,
        )
    return _starts_with_sign(start)


def _at_line_start(source: Source, place: Place) -> RuleError:
    """The parser stopped at the start of a line; the fault is its indentation, or the line before."""
    for number in range(place.line - 2, -1, -1):
        line = source.mended[number]
        text = line.strip()
        if not text or text.startswith("#"):
            continue
        if ":" not in text and not text.startswith("-") and len(line) - len(line.lstrip()) < place.column:
            return missing_colon(source.place(number, len(line) - len(line.lstrip())))
        break
    return RuleError(
        "indentation",
        _("This line does not line up with the lines above it."),
        _("Lines that belong together start in the same column, and either all have a dash or none has."),
        place,
    )


def _in_brackets(place: Place, opening: Place) -> RuleError:
    if place.line == opening.line and place.column <= len(place.source_line):
        return RuleError(
            "syntax",
            _("This sign cannot stand here, between braces or square brackets."),
            QUOTE_IT,
            place,
        )
    return RuleError(
        "unclosed-bracket",
        _("This bracket is not closed, or a comma is missing after it."),
        _("Close it. If it is part of a text, put the whole text in quotes."),
        opening,
    )


def unclosed_quote(place: Place) -> RuleError:
    return RuleError(
        "unclosed-quote", _("This quote is never closed."), _("End the text with the same kind of quote."), place
    )


def _starts_with_sign(place: Place) -> RuleError:
    sign = place.source_line[place.column - 1 : place.column]
    if not sign.strip() or sign.isalnum():
        return unreadable(place)
    return RuleError("syntax", _("A value cannot start with `{sign}`.", sign=sign), QUOTE_IT, place)


def unreadable(place: Place) -> RuleError:
    return RuleError(
        "syntax",
        _("This cannot be read as YAML."),
        _("Write each line as `key: value` or `- item`, and put texts in quotes."),
        place,
    )


def too_deep(place: Place) -> RuleError:
    return RuleError(
        "too-deep",
        _("This is nested more than {limit} levels deep.", limit=limits.NESTING),
        _("Move the inner part into a rule of its own."),
        place,
    )


def missing_colon(place: Place) -> RuleError:
    return RuleError(
        "missing-colon",
        _("This line has no colon."),
        _(
            "Write it as `key: value`. If it carries on the line above, indent it further. "
            "If it is no part of the rules, delete it."
        ),
        place,
    )


def not_a_key(place: Place) -> RuleError:
    return RuleError("bad-key", _("A key must be a word or a number."), QUOTE_IT, place)


def bad_escape(place: Place) -> RuleError:
    return RuleError(
        "syntax",
        _("Between double quotes, a backslash has a special meaning."),
        _("Use single quotes, or type the backslash twice."),
        place,
    )


def starts_with_bracket(place: Place) -> RuleError:
    return RuleError(
        "starts-with-bracket",
        _("A value that starts with a brace or a square bracket is read as keys or as a list."),
        QUOTE_IT,
        place,
    )


def cut_at_comma(place: Place) -> RuleError:
    return RuleError(
        "cut-at-comma",
        _("Between braces or square brackets, a comma ends the value, so this one is cut in two."),
        _('Put the whole value in quotes, such as "0,5", or write it on a line of its own without the brackets.'),
        place,
    )


def cut_at_hash(place: Place, *, may_be_comment: bool = False) -> RuleError:
    either = _("Put the whole text in quotes. If it is a comment, put a space after the `#`.")
    return RuleError(
        "cut-at-hash",
        _("After a space, `#` starts a comment, so the rest of this text would be lost."),
        either if may_be_comment else QUOTE_IT,
        place,
    )


def indented_too_far(place: Place) -> RuleError:
    return RuleError(
        "indentation",
        _("This line is indented so far that it would be joined to the value above."),
        _("Line it up with the line above. If it is all one text, put it in quotes."),
        place,
    )
