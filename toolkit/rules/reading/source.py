"""Corrects unambiguous typing mistakes before YAML parses a file, and maps positions back to what was typed."""

from __future__ import annotations

import re
from bisect import bisect_right

from toolkit.core import limits
from toolkit.core.errors import Place
from toolkit.rules.reading.wrapping import Frame

_PIECES_PER_VALUE = 4
_INDENT = re.compile(r"\s+")
# Word processors turn a dash into a longer one or a bullet, and chats write a bullet as a star.
_DASH = re.compile(r"[-\u2013\u2014\u2022](?:\s+|$)|\*\s+|-(?=[\w\"'{\[“«‘])")
_STRAIGHT = r"""  "(?:[^"\\]|\\.)*+"  |  '(?:[^']|'')*+'  """
_CURLY = r"""  [“„”][^“„”]*+[”“]  |  «[^«»]*+»  |  ‘[^‘]*?’  """
_KEY = re.compile(
    rf"""(?P<key> {_STRAIGHT} | (?P<curly>{_CURLY})
                | [\w-]++ (?:\ [^\W\d]++)? (?=\s*+:(?!//))
                | [^\s"'\[{{#“„«‘|>] (?: [^\s:] | :(?=\S) | \s++(?![#:]) )*+ (?=\s*+:(?:\s|$))
         ) (?P<colon>\s*+:\s*+)""",
    re.VERBOSE,
)
_DOCUMENT_MARK = re.compile("---")
_TIME = re.compile(r"\d+:\d")
_CURLY_VALUE = re.compile(rf"(?P<curly>{_CURLY}) (?=\s*+$|\s++\#)", re.VERBOSE)
_CURLY_ITEM = re.compile(rf"(?P<curly>{_CURLY}) (?=\s*+(?:[,:\]}}]|$))", re.VERBOSE)
_QUOTED = re.compile(_STRAIGHT, re.VERBOSE)
_FLOW_KEY = re.compile(r"[\w-]++(?P<colon>\s*+:(?!//)\s*+)")
_FLOW_PLAIN = re.compile(r"(?:[^\s,:\[\]{}]|:(?=[^\s,\[\]{}])|\s++(?=[^\s#,:\[\]{}]))++")
# A deck's cards may be a column pasted under their key, where YAML would join the lines and take `-3` for an item.
_CARDS_KEY = re.compile(r"cards\s*+:\s*+(?:#|$)", re.IGNORECASE)
_PASTED_CARD = re.compile(
    r"""(?:\s*+[-•]\s++|\s++|(?=[-−–(.]?[\d¼-¾⅐-⅞]))(?![\[|>])["']?([^"'#\\]+?)["']?\s*+(?:#.*)?$"""
)
_TAIL = re.compile(r"(?<!\s)\s++(?=$|#(?:\s|$))")
# Text copied from a web page or a chat may come between Markdown's fences.
_FENCE = re.compile(r"```\w*\s*")


class Source:
    """A file's lines as typed, and `yaml`, the same lines as YAML wants them."""

    def __init__(self, text: str, file: str, tab_width: int = 2, frame: Frame | None = None) -> None:
        self.file = file
        self.typed = text.split("\n")
        self._shifts: dict[int, list[tuple[int, int]]] = {}
        self.mended: list[str] = []
        mender = _Mender(tab_width)
        for number, typed in enumerate(self.typed):
            margin = frame.margins.get(number, 0) if frame else 0
            if (frame and number not in frame.lines) or not typed[margin:].strip() or _FENCE.fullmatch(typed):
                self.mended.append("")
                continue
            line = _Line(typed)
            line.write("", margin)
            # A file with more pieces than the budget is past a limit, so it need not be mended to be refused.
            if mender.budget > 0 and line.ahead() != "#":
                mender.mend(line)
            self.mended.append(line.finished())
            if line.shifts:
                self._shifts[number] = line.shifts
        self.yaml = "\n".join(self.mended)

    def place(self, line: int, column: int) -> Place:
        """Where the user typed what stands at this line and column of `yaml`, both counted from 0."""
        if line >= len(self.typed):
            line, column = len(self.typed) - 1, len(self.mended[-1])
        shifts = self._shifts.get(line)
        if shifts and (passed := bisect_right(shifts, column, key=lambda shift: shift[0])):
            mended, typed = shifts[passed - 1]
            column += typed - mended
        return Place(self.file, line + 1, min(column, len(self.typed[line])) + 1, self.typed[line])


class _Line:
    """A line being copied from left to right, with changes."""

    def __init__(self, typed: str) -> None:
        self.typed = typed
        self.at = 0
        self.column = 0
        self.shifts: list[tuple[int, int]] = []
        self._pieces: list[str] = []

    def copy(self, end: int) -> None:
        self.write(self.typed[self.at : end], end)

    def write(self, text: str, end: int) -> None:
        """Put `text` for what was typed up to `end`."""
        self._pieces.append(text)
        self.column += len(text)
        if len(text) != end - self.at:
            self.shifts.append((self.column, end))
        self.at = end

    def match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self.typed, self.at)

    def ahead(self) -> str:
        return self.typed[self.at : self.at + 1]

    def finished(self) -> str:
        return "".join(self._pieces) + self.typed[self.at :]


class _Mender:
    """Corrects a file line by line. The continuation lines of a multi-line value are left alone."""

    def __init__(self, tab_width: int) -> None:
        self.budget = _PIECES_PER_VALUE * limits.VALUES_IN_FILE
        self._tab_width = tab_width
        self._owner = -1  # The column of the last key or dash.
        self._in_value = False
        self._brackets: list[str] = []
        self._expects_key = False
        self._under_cards = False

    def mend(self, line: _Line) -> None:
        if self._under_cards and (card := line.match(_PASTED_CARD)):
            line.write('- "', card.start(1))
            line.write(card[1].replace("\t", ";") + '"', card.end())
            return
        self._under_cards = bool(line.match(_CARDS_KEY))
        self._spaces(line)
        if line.ahead() in ("", "#"):
            return
        if self._brackets:
            self._flow(line)
        elif not (self._in_value and line.column > self._owner):
            self._entry(line)

    def _spaces(self, line: _Line, needed: bool = False) -> None:
        """Tabs and non-breaking spaces become spaces."""
        self.budget -= 1
        spaces = line.match(_INDENT)
        if spaces is None:
            if needed:
                line.write(" ", line.at)
            return
        width = len(spaces[0])
        if "\t" in spaces[0]:
            offset = line.column % self._tab_width
            width = len((" " * offset + spaces[0]).expandtabs(self._tab_width)) - offset
        line.write(" " * width, spaces.end())

    def _entry(self, line: _Line) -> None:
        after_dash = False
        while self.budget > 0 and line.match(_DASH):
            self._owner, after_dash = line.column, True
            line.write("-", line.at + 1)
            self._spaces(line, needed=True)
        key = line.match(_KEY)
        if key and not (after_dash and _TIME.search(key.string, key.start(), key.end() + 1)):
            self._owner = line.column
            if key["curly"]:
                _straighten(line, key.end("key"))
            line.copy(key.end("key"))
            line.write(": ", key.end())
        self._in_value = line.ahead() not in ("", "#") and not (line.column == 0 and line.match(_DOCUMENT_MARK))
        if line.ahead() in ("{", "["):
            self._flow(line)
            return
        if curly := line.match(_CURLY_VALUE):
            _straighten(line, curly.end())
        elif quoted := line.match(_QUOTED):
            line.copy(quoted.end())
        if line.ahead() not in ('"', "'") and (tail := _TAIL.search(line.typed, line.at)):
            line.copy(tail.start())
            line.write(" " * len(tail[0]), tail.end())

    def _flow(self, line: _Line) -> None:
        """Correct the rest of a line inside `{}` or `[]`."""
        while self.budget > 0 and (sign := line.ahead()) not in ("", "#"):
            if sign in "{[]},:":
                self._punctuation(line, sign)
            elif not self._brackets:
                return
            elif curly := line.match(_CURLY_ITEM):
                _straighten(line, curly.end())
            elif self._expects_key and (key := line.match(_FLOW_KEY)):
                line.copy(key.start("colon"))
                line.write(": ", key.end())
                self._expects_key = False
            elif value := line.match(_QUOTED if sign in "\"'" else _FLOW_PLAIN):
                line.copy(value.end())
            else:
                # A quoted text runs on to the next line, so what follows is not ours to change.
                self._brackets.clear()
                return
            self._spaces(line)

    def _punctuation(self, line: _Line, sign: str) -> None:
        line.copy(line.at + 1)
        if sign in "{[":
            self._brackets.append(sign)
        elif sign in "]}":
            del self._brackets[-1:]
        elif sign == ":":
            self._spaces(line, needed=True)
        self._expects_key = sign in "{," and self._brackets[-1:] == ["{"]


def _straighten(line: _Line, end: int) -> None:
    """Curly quotes become straight ones, without the spaces that French puts inside them."""
    inside = line.typed[line.at + 1 : end - 1]
    line.write("'", end - 1 - len(inside.lstrip()))
    line.write(inside.strip().replace("'", "''") + "'", end)
