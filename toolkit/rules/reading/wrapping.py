"""Finds the YAML in pasted text, among a chatbot's prose and fences, a title, an e-mail's quoting and signature.

Only what is plainly outside is left out. A line that may be part of the rules is never dropped: it is named.
"""

from __future__ import annotations

import difflib
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from toolkit.core.errors import Place, RuleError
from toolkit.core.messages import Translatable, _
from toolkit.rules.reading.scalars import as_name
from toolkit.rules.reading.schemas import KINDS, every_key, top_keys

_LEAD = r"""(?P<quote>(?:\s{0,3}+>){0,9}+)\s*+[{"']{0,2}+"""
_FORMAT_LINE = re.compile(rf"""{_LEAD}format["']?\s*+:\s*+["']?\d""", re.IGNORECASE)
_KIND_LINE = re.compile(rf"""{_LEAD}(?:{"|".join(KINDS)})["']?\s*+:""")
_FENCE = re.compile(r"\s*+(?:`{3,}+[^`]*+|~{3,}+[^~]*+)")
_SIGNATURE = re.compile(r"--\s*+")
_KEY = re.compile(r"""\s*+(?P<dash>-\s*+)?["']?(?P<key>[^\W\d][\w-]*+)["']?\s*+:(?!//)""")
_FIRST_WORD = re.compile(r"\s*+(\w++)\s*+(=)?")
_MEANT_AS_YAML = re.compile(r"\s*+(?:[a-z_][\w-]*+\s*+:(?!//)|<<|\?\s|[\[{])")
_STEP = re.compile(r"\s*+(?:-\s*+)?[a-z_][\w-]*+\s*+(?::(?!//)|$)")
_MOST_LINES = 300  # of prose on either side
_LIKENESS = 0.75


@dataclass(frozen=True)
class Frame:
    """The lines that hold the file, counted from 0, and the width of the `> ` before each."""

    lines: range
    margins: Mapping[int, int] = field(default_factory=dict)


def frame_of(lines: Sequence[str], file: str) -> Frame | None:
    """Locate the YAML. None if nothing surrounds it, or if there is none."""
    headers = (
        (number, found) for line in (_FORMAT_LINE, _KIND_LINE) for number, found in enumerate(map(line.match, lines))
    )
    header, found = next(((number, found) for number, found in headers if found), (0, None))
    if found is None or header > _MOST_LINES:
        return None
    margins = _margins(lines, found["quote"], spaced=lines[header][found.end("quote") :][:1].isspace())
    bare = [line[margins.get(number, 0) :] for number, line in enumerate(lines)]

    def is_edge(number: int) -> bool:
        """A fence that is indented further than the file is inside one of its texts."""
        line = bare[number]
        return bool(_SIGNATURE.fullmatch(line) or (_FENCE.fullmatch(line) and _indent(line) <= _indent(bare[header])))

    start = next((number + 1 for number in reversed(range(header)) if is_edge(number)), 0)
    end = next((number for number in range(header, len(lines)) if is_edge(number)), len(lines))
    if margins:
        start = max(start, min(margins))
        end = _end_of_quote(lines, margins, range(header, end), file)
    start = _first_of_rules(bare, start, header)
    below = next((number for number in range(end, len(lines)) if bare[number].strip() and not is_edge(number)), None)
    for number in (*range(start), *range(end, len(lines))):
        carries_on = number == below and _indent(bare[number]) > _indent(bare[header]) and _STEP.match(bare[number])
        if carries_on or _is_rules(bare[number], after_fence=number > 0 and is_edge(number - 1)):
            raise _outside(lines, bare, number, file)
    frame = Frame(range(start, end), margins)
    return frame if margins or any(line.strip() for line in (*lines[:start], *lines[end:])) else None


def trailing_prose(lines: Sequence[str], frame: Frame) -> int | None:
    """The first of the frame's last lines, if they look like a greeting or a comment and not like rules."""
    bare = {number: lines[number][frame.margins.get(number, 0) :] for number in frame.lines}
    written = [number for number, line in bare.items() if line.strip() and not line.lstrip().startswith("#")]
    first = None
    for number in reversed(written[1:][-_MOST_LINES:]):
        if _may_be_rules(bare[number], near=True) or bare[number].lstrip().startswith(("}", "]")):
            break
        if _indent(bare[number]) <= _indent(bare[written[0]]) and not bare[number].lstrip().startswith("- "):
            first = number
    return None if first is None or _MEANT_AS_YAML.match(bare[first]) else first


def not_rules(lines: Sequence[str], first: int, end: int, file: str) -> RuleError:
    """The error for prose after the rules. It may be a rule in words, so it is never dropped silently."""
    last = max((number for number in range(first, end) if lines[number].strip(" \t>")), default=first)
    remedy = _(
        "{delete} If it carries on a text above, indent it further than that text’s key.", delete=_delete(first, last)
    )
    problem = _("What starts here is not written like the rules above it.")
    return RuleError("stray-text", problem, remedy, Place(file, first + 1, 1, lines[first]))


def _margins(lines: Sequence[str], quote: str, *, spaced: bool) -> dict[int, int]:
    if not quote:
        return {}
    marks = re.compile(rf"(?:\s{{0,3}}+>){{{quote.count('>')}}}" + (r"[^\S\t]?" if spaced else ""))
    return {number: found.end() for number, found in enumerate(map(marks.match, lines)) if found}


def _end_of_quote(lines: Sequence[str], margins: Mapping[int, int], within: range, file: str) -> int:
    """A mail program that cuts a long line may leave its second half without a `>`."""
    end = max(number for number in within if number in margins) + 1
    cut_short = end in within and bool(lines[end - 1][margins[end - 1] :].strip())
    for number in range(within.start, end + cut_short):
        if number not in margins and lines[number].strip(" \t>"):
            remedy = _("If it is the end of the line above, join the two. Otherwise delete it.")
            place = Place(file, number + 1, 1, lines[number])
            raise RuleError("stray-text", _("This line has no `>`, unlike the rules above it."), remedy, place)
    return end


def _first_of_rules(bare: Sequence[str], start: int, header: int) -> int:
    """The file's first line, at or above the header. Beyond a blank line, only exact keys count, not `Sent:`."""
    first, near = header, True
    for number in reversed(range(start, header)):
        line = bare[number]
        near = near and bool(line.strip())
        found = _KEY.match(line)
        own_name = found and found["key"].islower() and line[found.end() :].strip()
        if own_name or line.strip() == "{" or _may_be_rules(line, near=near):
            first = number
    return first


def _may_be_rules(line: str, *, near: bool) -> bool:
    """Whether a line could be one of the rules, even without its colon or, if it is `near` them, misspelt."""
    if found := _KEY.match(line):
        key = found["key"]
        if key in every_key() or (line[:1].isspace() and key.islower()):
            return True
        likeness = _LIKENESS if near else 1
        return not found["dash"] and bool(difflib.get_close_matches(as_name(key[:40]), top_keys(), 1, likeness))
    word = _FIRST_WORD.match(line)
    return bool(word and (word[1] in top_keys() or (word[2] and word[1].lower() in top_keys())))


def _is_rules(line: str, *, after_fence: bool) -> bool:
    """Whether a line far from the rules is written exactly like one. An explanation's bullets are not."""
    found = _KEY.match(line)
    if found and found["dash"]:
        return after_fence and found["key"].islower()
    return bool(found and found["key"] in every_key())


def _outside(lines: Sequence[str], bare: Sequence[str], number: int, file: str) -> RuleError:
    fences = [each for each, line in enumerate(bare) if _FENCE.fullmatch(line)]
    blocks = zip(fences[::2], fences[1::2], strict=False)
    first, last = next((block for block in blocks if block[0] < number < block[1]), (number, number))
    place = Place(file, number + 1, len(lines[number]) - len(bare[number].lstrip()) + 1, lines[number])
    if any(_FORMAT_LINE.match(line) for line in bare[first : last + 1]):
        return second_file(place)
    remedy = _("{delete} If it belongs to the rules, move it among them.", delete=_delete(first, last))
    return RuleError("stray-text", _("This looks like a piece of the rules, but it stands apart."), remedy, place)


def second_file(place: Place) -> RuleError:
    remedy = _("Keep one of them here, and put the other in a file of its own.")
    return RuleError("several-documents", _("This text holds two files, and one of them starts here."), remedy, place)


def _delete(first: int, last: int) -> Translatable:
    if first == last:
        return _("Delete line {line}.", line=first + 1)
    return _("Delete lines {first} to {last}.", first=first + 1, last=last + 1)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
