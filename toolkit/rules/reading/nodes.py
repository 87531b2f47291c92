"""Composes YAML's events into a tree, refusing what YAML would misread or what could exhaust the machine.

PyYAML's own composer expands aliases and recurses without a limit before anyone can look at its result.
"""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from toolkit.core import limits
from toolkit.core.errors import Place, RuleError
from toolkit.core.located import Text
from toolkit.core.messages import _
from toolkit.rules.reading import syntax
from toolkit.rules.reading.encoding import UNPRINTABLE
from toolkit.rules.reading.source import Source


class PureParser(yaml.BaseLoader):
    """For where libyaml is missing. PyYAML's own scanner would end a text between braces at a question mark."""

    _in_text = False

    def scan_plain(self) -> Any:
        self._in_text = True
        token = super().scan_plain()
        self._in_text = False
        return token

    def peek(self, index: int = 0) -> str:
        sign: str = super().peek(index)
        return "a" if self._in_text and sign == "?" else sign


PARSER: Any = getattr(yaml, "CBaseLoader", PureParser)
_COMMENT = re.compile(r"\s+#")
_COLON = re.compile(r"\s*:")
_COMMA = re.compile(r"\s*,")
_LOOKS_LIKE_ITEM = re.compile(r"-\s")
_LOOKS_LIKE_KEY = re.compile(r"[^\W\d][\w-]*:(?!//)\w")


@dataclass(slots=True)
class Scalar:
    text: Text
    plain: bool = True
    hash_sign: Place | None = None
    """Where a `#` that may have been meant as text, as in `Rule #1`, starts a comment."""

    @property
    def place(self) -> Place:
        return self.text.place

    @property
    def blank(self) -> bool:
        return self.plain and not self.text


@dataclass(slots=True)
class Sequence:
    place: Place
    flow: bool
    items: list[Node] = field(default_factory=list)


@dataclass(slots=True)
class Mapping:
    place: Place
    flow: bool
    pairs: list[tuple[Text, Node]] = field(default_factory=list)


Node = Scalar | Sequence | Mapping


def compose(source: Source) -> Node | None:
    """The file's one document, or None if it holds nothing."""
    try:
        return _Composer(source).document()
    except yaml.MarkedYAMLError as error:
        raise syntax.explain(error, source) from None
    except (yaml.YAMLError, ValueError, OverflowError):
        # Without libyaml, an escape beyond Unicode is not reported as a YAML error.
        raise syntax.unreadable(Place(source.file)) from None


class _Composer:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._next = PARSER(source.yaml).get_event
        self._values = 0

    def document(self) -> Node | None:
        found = None
        while not isinstance(event := self._next(), yaml.StreamEndEvent):
            if not isinstance(event, yaml.NodeEvent):
                continue
            node = self._node(event, 1, False)
            if isinstance(node, Scalar) and node.blank:
                continue
            if found is not None:
                raise RuleError(
                    "several-documents",
                    _("A second document starts here, after a line of `---`."),
                    _("Remove that line, or put each document in a file of its own."),
                    node.place,
                )
            found = node
        return found

    def _node(self, event: Any, depth: int, in_flow: bool) -> Node:
        place = self._source.place(event.start_mark.line, event.start_mark.column)
        self._guard(event, depth, place)
        if isinstance(event, yaml.ScalarEvent):
            return self._scalar(event, place, in_flow)
        if isinstance(event, yaml.SequenceStartEvent):
            return self._sequence(Sequence(place, bool(event.flow_style)), depth)
        return self._mapping(Mapping(place, bool(event.flow_style)), depth)

    def _guard(self, event: Any, depth: int, place: Place) -> None:
        if event.anchor is not None:
            raise RuleError(
                "alias",
                _("A value that starts with `&` or `*` is a YAML anchor or alias, which cardlab does not allow."),
                _("Write the value out in full. If it is a text, put it in quotes."),
                place,
            )
        if event.tag is not None:
            raise RuleError(
                "tag",
                _("A value that starts with `!` is a YAML tag, which cardlab does not allow."),
                _("Remove the tag. If it is a text, put it in quotes."),
                place,
            )
        if depth > limits.NESTING:
            raise syntax.too_deep(place)
        self._values += 1
        if self._values > limits.VALUES_IN_FILE:
            raise RuleError(
                "too-many-values",
                _("This file holds more than {limit} keys and values.", limit=limits.VALUES_IN_FILE),
                _("Check that it is the right file, or split it into several."),
                place,
            )

    def _sequence(self, node: Sequence, depth: int) -> Sequence:
        while not isinstance(event := self._next(), yaml.SequenceEndEvent):
            item = self._node(event, depth + 1, node.flow)
            if isinstance(item, Scalar) and item.plain:
                self._check_run_on(event, _LOOKS_LIKE_ITEM)
            node.items.append(item)
        return node

    def _mapping(self, node: Mapping, depth: int) -> Mapping:
        while not isinstance(event := self._next(), yaml.MappingEndEvent):
            key = self._node(event, depth + 1, False)
            if not isinstance(key, Scalar) or not key.text:
                raise syntax.not_a_key(key.place)
            if key.plain and key.text == "<<":
                raise RuleError(
                    "merge-key",
                    _("`<<` is a YAML merge key, which cardlab does not allow."),
                    _("Write the keys out in full."),
                    key.place,
                )
            value = self._node(self._next(), depth + 1, node.flow)
            if node.flow and isinstance(value, Scalar) and value.blank and not self._after(event, _COLON):
                raise syntax.cut_at_comma(key.place) if node.pairs else syntax.starts_with_bracket(node.place)
            node.pairs.append((key.text, value))
        return node

    def _scalar(self, event: Any, place: Place, in_flow: bool) -> Scalar:
        value, start = event.value, event.start_mark
        if event.style in ("|", ">"):
            return Scalar(Text(value.rstrip("\n"), self._first_below(event) or place), plain=False)
        if event.style:
            if UNPRINTABLE.search(value):
                raise syntax.bad_escape(place)
            self._check_closed(event, place, in_flow)
            return Scalar(Text(value, self._source.place(start.line, start.column + 1)), plain=False)
        node = Scalar(Text(value.strip(), place))
        self._check_run_on(event, _LOOKS_LIKE_KEY)
        if value and (comment := self._after(event, _COMMENT)):
            sign = self._source.place(event.end_mark.line, comment.end() - 1)
            if value.count("{") > value.count("}"):
                raise syntax.cut_at_hash(sign)
            if comment[0] == " #" and comment.string[comment.end() : comment.end() + 1].strip():
                node.hash_sign = sign
        if in_flow and value.count("(") > value.count(")") and self._after(event, _COMMA):
            raise syntax.cut_at_comma(self._source.place(event.end_mark.line, event.end_mark.column))
        return node

    def _after(self, event: Any, pattern: re.Pattern[str]) -> re.Match[str] | None:
        end, lines = event.end_mark, self._source.mended
        return pattern.match(lines[end.line], end.column) if end.line < len(lines) else None

    def _lines_below(self, event: Any) -> list[tuple[int, int, str]]:
        """The number, indentation and text of a scalar's lines after its first."""
        first = event.start_mark.line + 1
        lines = enumerate(self._source.mended[first : event.end_mark.line + 1], first)
        return [(number, len(line) - len(line.lstrip()), line.strip()) for number, line in lines if line.strip()]

    def _first_below(self, event: Any) -> Place | None:
        below = self._lines_below(event) if event.value.strip() else []
        return self._source.place(*below[0][:2]) if below else None

    def _check_closed(self, event: Any, place: Place, in_flow: bool) -> None:
        """A quote left open swallows the lines below it, as far as the next quote or apostrophe."""
        start = event.start_mark
        if in_flow or event.end_mark.line == start.line:
            return
        line = self._source.mended[start.line]
        lead = syntax.lead_of(line)
        owner = lead if start.column > lead else line.rfind("-", 0, lead)
        if any(indent <= owner for _number, indent, _text in self._lines_below(event)):
            raise syntax.unclosed_quote(place)

    def _check_run_on(self, event: Any, entry: re.Pattern[str]) -> None:
        """YAML joins a line that is indented too far to the value above it."""
        if event.end_mark.line > event.start_mark.line:
            for number, indent, text in self._lines_below(event):
                if entry.match(text):
                    raise syntax.indented_too_far(self._source.place(number, indent))
