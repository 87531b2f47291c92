"""Reads a game, family, variant, deck or lesson. Whatever the file holds, the only error raised is RuleError."""

from __future__ import annotations

import difflib
import functools
import itertools
import re
import stat
from collections.abc import Container
from dataclasses import dataclass, field, replace
from pathlib import Path

from toolkit.core import limits, paths
from toolkit.core.errors import Place, RuleError, suggest
from toolkit.core.located import Map, Text
from toolkit.core.messages import _
from toolkit.core.stamps import FILES_CACHED, Stamp, stamp_of
from toolkit.rules.reading.encoding import clean, decode
from toolkit.rules.reading.nodes import Mapping, Scalar, compose
from toolkit.rules.reading.scalars import as_name, parse_number
from toolkit.rules.reading.schemas import KINDS, schema_of
from toolkit.rules.reading.shaping import shape
from toolkit.rules.reading.source import Source
from toolkit.rules.reading.translations import add_translations, in_language
from toolkit.rules.reading.validation import validate
from toolkit.rules.reading.wrapping import Frame, frame_of, not_rules, second_file, trailing_prose

FORMAT = 1
_TAB_WIDTHS = (2, 4, 8)
_INDENTING_TAB = re.compile(r"^(?:[^\S\t\n]|[->])*+\t(?=[^\S\n]*+[^\s#])", re.MULTILINE)
_SPACES_ONLY = _("Indent with spaces only, not with tabs.")
_KEYS_COMPARED = 50
_LONGEST_ID = 60
_FATAL_CODES = ("empty-file", "too-many-values", "too-deep", "newer-format")


@dataclass(frozen=True)
class Document:
    """A valid file. Its `data` may be shared with other readers of the file, so it must not be changed."""

    kind: str
    id: str
    data: Map
    file: str
    path: Path | None = field(default=None, compare=False)  # if it was read from the disk


def read_file(path: Path, *, recall: bool = True) -> Document:
    """Read a file. The result is cached until the file changes on disk."""
    name = str(path)
    try:
        real = path.resolve()
        if folder := _shipped_folder(real):
            name = real.relative_to(folder.parent).as_posix()
        status = real.stat()
        if stat.S_ISDIR(status.st_mode):
            problem = _("This is a folder, not a file.")
            raise RuleError("not-a-file", problem, _("Choose a `.yaml` file inside it."), Place(name))
        if not stat.S_ISREG(status.st_mode):
            problem = _("This is not a text file.")
            raise RuleError("not-a-file", problem, _("Check that it is the right file."), Place(name))
    except (FileNotFoundError, NotADirectoryError):
        raise _missing(path, name) from None
    except (OSError, ValueError, RuntimeError):
        raise _unreadable(name) from None
    return _read_cached(real, name, stamp_of(status)) if recall else _read_path(real, name)


def shipped_text(path: Path, lang: str) -> str:
    """A shipped file as a user would have written it in `lang`, to start a copy from."""
    document = read_file(path)
    return in_language(path.read_text("utf-8"), document.data, schema_of(document.kind) or {}, lang)


def read_bytes(data: bytes, file: str) -> Document:
    """Read a file's contents. `file` is the name shown in errors."""
    return read_text(decode(data, file), file)


def read_text(text: str, file: str) -> Document:
    """Read what someone typed or pasted. `file` is the name shown in errors."""
    text = clean(text, file)
    lines = text.split("\n")
    frame = Frame(range(len(lines)))
    try:
        return _read_in(frame, text, file)
    except RuleError as error:
        if error.code in _FATAL_CODES:
            raise
        fault = error
    if found := frame_of(lines, file):
        try:
            return _read_in(frame := found, text, file)
        except RuleError as error:
            fault = error
    if (first := trailing_prose(lines, frame)) is not None and _is_readable(
        replace(frame, lines=range(frame.lines.start, first)), text, file
    ):
        raise not_rules(lines, first, frame.lines.stop, file)
    raise fault


def _read_in(frame: Frame, text: str, file: str) -> Document:
    if "\t" in text and (tab := _INDENTING_TAB.search(text)):
        return _read_with_tabs(text, file, frame, tab.end() - 1)
    return _read(Source(text, file, frame=frame))


def _is_readable(frame: Frame, text: str, file: str) -> bool:
    try:
        _read_in(frame, text, file)
    except RuleError:
        return False
    return True


@functools.lru_cache(maxsize=FILES_CACHED)
def _read_cached(path: Path, name: str, _stamp: Stamp) -> Document:
    return _read_path(path, name)


def _read_path(path: Path, name: str) -> Document:
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError:
        raise _unreadable(name) from None
    document = replace(read_bytes(data, name), path=path)
    if folder := _shipped_folder(path):
        add_translations(document.data, schema_of(document.kind) or {}, path, folder)
    return document


def _unreadable(name: str) -> RuleError:
    remedy = _("Check its name, that you are allowed to read it, and that no other program has it open.")
    return RuleError("unreadable-file", _("This file cannot be opened."), remedy, Place(name))


def _shipped_folder(path: Path) -> Path | None:
    return next(filter(path.is_relative_to, map(paths.shipped, ("variants", "lessons"))), None)


def _missing(path: Path, name: str) -> RuleError:
    # Notepad adds `.txt`, and Windows then hides it.
    others = [f"{path.name}.txt", f"{path.stem}.yaml", f"{path.stem}.yml", f"{path.stem}.yaml.txt"]
    try:
        found = [other for other in others if (path.parent / other).is_file()]
    except OSError:
        found = []
    remedy = suggest(found[0], found) if found else _("Check its name and its folder.")
    return RuleError("missing-file", _("There is no such file."), remedy, Place(name))


def _read_with_tabs(text: str, file: str, frame: Frame, first_tab: int) -> Document:
    """A tab's width is not saved with the file, so every usual width that gives a valid file must agree."""
    readings, errors = [], []
    for width in _TAB_WIDTHS:
        try:
            readings.append(_read(Source(text, file, width, frame)))
        except RuleError as error:
            if error.code == "too-many-values":
                raise
            errors.append(error)
    if not readings:
        likeliest = max(errors, key=_progress)
        remedy = _SPACES_ONLY if likeliest.code == "indentation" else likeliest.remedy
        raise RuleError(likeliest.code, likeliest.problem, remedy, likeliest.place)
    if any(reading != readings[0] for reading in readings):
        before = text[:first_tab].split("\n")
        raise RuleError(
            "ambiguous-tabs",
            _("The meaning of this file depends on how wide a tab is."),
            _SPACES_ONLY,
            Place(file, len(before), len(before[-1]) + 1, text.split("\n")[len(before) - 1]),
        )
    return readings[0]


def _progress(error: RuleError) -> tuple[bool, int]:
    """Ranks tab widths by how far the parser got. The best is probably the one in the author's editor."""
    return error.code not in ("indentation", "missing-colon"), error.place.line if error.place else 0


def _read(source: Source) -> Document:
    root = compose(source)
    start = _("Start with the line `format: 1`, then a line such as `variant: my-rule` or `game: my-game`.")
    if root is None:
        raise RuleError("empty-file", _("This file is empty."), start, Place(source.file))
    unknown = _("This file does not say whether it is a game, a variant, a family, a deck or a lesson.")
    if not isinstance(root, Mapping):
        raise RuleError("unknown-kind", unknown, start, root.place)
    _check_format(root)
    keys = {as_name(key): key for key, _value in root.pairs}
    kind = next((kind for kind in KINDS if kind in keys), None)
    if kind is None and (foreign := next((keys[name] for name in ("cartes", "carte", "card") if name in keys), None)):
        raise RuleError("unknown-kind", unknown, suggest("cards", ["cards"]), foreign.place)
    if "cards" in keys and kind in (None, "deck"):
        kind = "deck"
        _complete_short_deck(root, keys)
    if kind is None:
        for name, key in itertools.islice(keys.items(), _KEYS_COMPARED):
            if difflib.get_close_matches(name, KINDS, n=1, cutoff=0.7):
                raise RuleError("unknown-kind", unknown, suggest(name, KINDS), key.place)
        raise RuleError("unknown-kind", unknown, start, root.place)
    schema = schema_of(kind)
    if schema is None:
        problem = _("This cardlab has no schema for a `{kind}` file.", kind=kind)
        raise RuleError("missing-schema", problem, _("Install the latest cardlab."), keys[kind].place)
    data = shape(root, schema)
    validate(data, kind)
    return Document(kind, str(data[kind]), data, source.file)


def _complete_short_deck(root: Mapping, keys: Container[str]) -> None:
    """A list of cards is enough to make a deck file. Its id is then made from its title."""
    title = next((value for key, value in root.pairs if as_name(key) == "title"), None)
    words = re.findall(r"[^\W_]+", title.text.lower()) if isinstance(title, Scalar) else []
    implied = {"format": "1", "deck": "-".join(words)[:_LONGEST_ID].strip("-") or "cards"}
    root.pairs[:0] = [(Text(k, root.place), Scalar(Text(v, root.place))) for k, v in implied.items() if k not in keys]


def _check_format(root: Mapping) -> None:
    formats = [(key, value) for key, value in root.pairs if as_name(key) == "format"]
    if len(formats) > 1 and sum(as_name(key) in KINDS for key, _value in root.pairs) > 1:
        raise second_file(formats[1][0].place)
    for _key, value in formats:
        if isinstance(value, Scalar) and (parse_number(value.text) or 0) > FORMAT:
            raise RuleError(
                "newer-format",
                _(
                    "This file was made by a newer cardlab: its format is {found}, and this one reads format {known}.",
                    found=value.text,
                    known=FORMAT,
                ),
                _("Install the latest cardlab."),
                value.place,
            )
