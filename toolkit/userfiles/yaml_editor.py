"""Changes one top-level key of a YAML file, and keeps its comments and layout."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import yaml

from toolkit.core.errors import Place, RuleError
from toolkit.core.messages import _
from toolkit.rules.reading.document import read_text
from toolkit.rules.reading.encoding import UNPRINTABLE, clean, composed
from toolkit.rules.reading.nodes import PARSER
from toolkit.rules.reading.scalars import as_name
from toolkit.rules.reading.source import Source
from toolkit.rules.reading.wrapping import frame_of
from toolkit.userfiles.yaml_writer import quoted

MAX_TITLE_LENGTH = 200
_TAB_WIDTHS = (2, 4, 8)


def with_title(text: str, title: str, file: str) -> str:
    """Replace the title, in all languages, with this one."""
    return with_entry(text, "title", checked_title(title), file)


def checked_title(title: str) -> str:
    title = composed(" ".join(UNPRINTABLE.sub(" ", title).split()))
    if not 0 < len(title) <= MAX_TITLE_LENGTH:
        remedy = _("Type a name of 1 to {most} characters.", most=MAX_TITLE_LENGTH)
        raise RuleError("bad-title", _("This name is empty or too long."), remedy)
    return title


def with_entry(text: str, key: str, value: str, file: str) -> str:
    """Set a key of the top level. The result is read back, so nothing else can have changed."""
    document = read_text(text, file)
    text = clean(text, file)
    for framed, width in itertools.product((False, True), _TAB_WIDTHS):
        with suppress(RuleError, yaml.YAMLError, KeyError):
            source = Source(text, file, width, frame_of(text.split("\n"), file) if framed else None)
            changed = _rewritten(text, source, key, quoted(value), after=document.kind)
            if read_text(changed, file).data == {**document.data, key: value}:
                return changed
    problem = _("`{key}` cannot be changed here.", key=key)
    raise RuleError("cannot-rewrite", problem, _("Change it in the editor."), Place(file))


def _rewritten(text: str, source: Source, key: str, written: str, after: str) -> str:
    starts = [0, *itertools.accumulate(len(line) + 1 for line in source.typed)]

    def offset(mark: Any) -> int:
        place = source.place(mark.line, mark.column)
        return starts[place.line - 1] + place.column - 1

    root: Any = yaml.compose(source.yaml, PARSER)
    if not isinstance(root, yaml.MappingNode):
        raise KeyError(key)
    pairs = {as_name(name.value): (name, node) for name, node in root.value}
    name, node = pairs.get(key) or pairs[after]
    spans = [(offset(piece.start_mark), offset(piece.end_mark)) for piece in (name, *_leaves(node))]
    start, end = spans[0][0], len(text[: spans[-1][1]].rstrip())
    indent = "" if root.flow_style else text[text.rfind("\n", 0, start) + 1 : start]
    if key not in pairs:
        if root.flow_style:
            return f"{text[:end]}, {key}: {written}{text[end:]}"
        line_end = end + len(text[end:].partition("\n")[0])
        return f"{text[:line_end]}\n{indent}{key}: {written}{text[line_end:]}"
    gaps = (text[before[1] : following[0]] for before, following in itertools.pairwise(spans))
    comments = "".join(f"{comment}\n{indent}" for gap in gaps for comment in re.findall(r"#.*", gap))
    return f"{text[:start]}{comments}{key}: {written}{text[end:]}"


def _leaves(node: Any) -> Iterator[Any]:
    """The nodes whose end mark is exact: a block mapping's extends over the comments after it."""
    if isinstance(node, yaml.MappingNode) and not node.flow_style:
        for pair in node.value:
            for part in pair:
                yield from _leaves(part)
    else:
        yield node
