"""Decodes a file, whatever encoding its editor used, and normalises the text."""

from __future__ import annotations

import codecs
import re
import unicodedata

from toolkit.core import limits
from toolkit.core.errors import Place, RuleError
from toolkit.core.messages import _

# The UTF-32 marks come first because one of them starts like a UTF-16 mark.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_OFFICE_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF-")
_LINE_BREAK = re.compile("\r\n|[\r\v\f\x85\u2028\u2029]")
INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\xad]")
_ACCENTED_IN_UTF8 = re.compile(rb"\xc3[\x80-\xbf]|\xe2\x80[\x80-\xbf]")
# Normalising takes quadratic time on a long run of accents, so it goes by short runs.
_ACCENTED_RUN = re.compile(r".?[^\x00-\x7f]{1,100}")
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def decode(data: bytes, file: str = "") -> str:
    """The text of a file saved in UTF-8, UTF-16, UTF-32 or Windows-1252."""
    if data.startswith(_OFFICE_SIGNATURES):
        raise RuleError(
            "not-text",
            _("This is a document from a word processor or another program, not plain text."),
            _("Copy its text into a text editor such as Notepad, and save it from there."),
            Place(file),
        )
    check_size(len(data), file)
    encoding = _encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding == "utf-8" and not _ACCENTED_IN_UTF8.search(data):
            text = data.decode("cp1252", errors="replace")
        elif b"\0" in data and encoding.startswith("utf-8"):
            raise _binary(file) from None
        else:
            before = error.object[: error.start].decode(error.encoding, errors="replace")
            raise _damaged(before, error.object[error.start :].decode(error.encoding, errors="replace"), file) from None
    if "\0" in text:
        raise _binary(file)
    return text


def clean(text: str, file: str) -> str:
    """The text with one kind of line break, one way to write an accent, and no invisible characters."""
    check_size(len(text), file)
    # Old Windows tools end a file with Ctrl-Z.
    text = INVISIBLE.sub("", _LINE_BREAK.sub("\n", text)).removesuffix("\x1a")
    if bad := UNPRINTABLE.search(text):
        raise _damaged(text[: bad.start()], text[bad.start() :], file)
    return composed(text)


def composed(text: str) -> str:
    """The text in Unicode's NFC, where a letter and its accent are one character."""
    return text if text.isascii() else _ACCENTED_RUN.sub(lambda run: unicodedata.normalize("NFC", run[0]), text)


def check_size(size: int, file: str) -> None:
    if size > limits.FILE_BYTES:
        raise RuleError(
            "file-too-big",
            _("This file is too big: the limit is {size} kB.", size=limits.FILE_BYTES // 1000),
            _("Check that it is the right file, or split it into several."),
            Place(file),
        )


def _encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # UTF-16 without a mark: every other byte of Latin text is zero.
    if data[1::2].count(0) > len(data) // 3:
        return "utf-16-le"
    return "utf-16-be" if data[0::2].count(0) > len(data) // 3 else "utf-8"


def _binary(file: str) -> RuleError:
    return RuleError("not-text", _("This is not a text file."), _("Check that it is the right file."), Place(file))


def _damaged(before: str, after: str, file: str) -> RuleError:
    lines = _LINE_BREAK.sub("\n", before).split("\n")
    line = lines[-1] + re.split("[\r\n]", after, maxsplit=1)[0]
    return RuleError(
        "bad-character",
        _("There is a character here that cannot be read."),
        _("Type it again, and save the file as plain text in UTF-8."),
        Place(file, len(lines), len(lines[-1]) + 1, line),
    )
