"""Refresh the catalogues of the program, the games and the lessons, and list what is left to translate.

The exit status is 1 while anything is listed. See docs/translating.md.
"""

from __future__ import annotations

import argparse
import ast
import difflib
import io
import json
import re
import string
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from babel import Locale
from babel.messages.catalog import Catalog, Message
from babel.messages.plurals import get_plural
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from toolkit.core.grammar import capital  # noqa: E402
from toolkit.core.languages import is_known_to_babel  # noqa: E402
from toolkit.rules.reading.document import read_bytes  # noqa: E402
from toolkit.rules.reading.schemas import schema_of  # noqa: E402
from toolkit.rules.reading.translations import text_slots  # noqa: E402

PROGRAM = "toolkit"
FOLDERS = (PROGRAM, "variants", "lessons")
FORMS_TAKEN = {"_": 1, "ngettext": 2}
CONTEXT_SIGN = " :: "
NOTE = re.compile(r"# Translators: (.*\n(?: *#.*\n)*)")

HEADER = r"""# cardlab in {name}.
msgid ""
msgstr ""
"Language: {lang}\n"
"X-Language-Name: {own_name}\n"
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: {plural}\n"
"""

Key = tuple[str, str]  # a context and an English text


def forms(text: str | Iterable[str] | None) -> tuple[str, ...]:
    return (text or "",) if text is None or isinstance(text, str) else tuple(text)


def key_of(message: Message) -> Key:
    return message.context or "", forms(message.id)[0]


def label(key: Key) -> str:
    """How the listing and `--fill` name an entry."""
    return CONTEXT_SIGN.join(filter(None, key))


def read(path: Path) -> Catalog:
    return read_po(io.BytesIO(path.read_bytes()), abort_invalid=True)


def program_messages(folder: Path) -> list[Message]:
    """A comment that starts with "Translators:", just above a message, goes into the catalogues."""
    found: dict[tuple[str, ...], list[str]] = {}
    for module in [*folder.rglob("*.py"), *folder.parent.glob("start.py")]:
        source = module.read_text("utf-8")
        notes = {source.count("\n", 0, note.end()) + 1: note[1] for note in NOTE.finditer(source)}
        for node in ast.walk(ast.parse(source, str(module))):
            if not isinstance(node, ast.Call):
                continue
            name = getattr(node.func, "id", None) or getattr(node.func, "attr", "")
            texts = node.args[: FORMS_TAKEN.get(name, 0)]
            if texts and all(isinstance(text, ast.Constant) and isinstance(text.value, str) for text in texts):
                comments = found.setdefault(tuple(ast.literal_eval(text) for text in texts), [])
                comments += re.findall(r"[^#\s].*", notes.get(node.lineno, ""))
            elif any(isinstance(text, ast.JoinedStr | ast.BinOp | ast.IfExp) for text in texts):
                raise SyntaxError(f"{module}:{node.lineno}: give {name}() a whole sentence, with {{placeholders}}")
    return [Message(texts if len(texts) > 1 else texts[0], auto_comments=found[texts]) for texts in sorted(found)]


def file_messages(folder: Path, known: set[Key]) -> list[Message]:
    """A text gets a context only if some language's catalogue has one for it."""
    found: dict[Key, Message] = {}
    for path in sorted(folder.rglob("*.yaml")):
        name = path.relative_to(folder.parent).as_posix()
        document = read_bytes(path.read_bytes(), name)
        for slot in text_slots(document.data, schema_of(document.kind) or {}):
            english, texts = slot.parent[slot.key], tuple(slot.texts.values())
            if not all(isinstance(text, str) for text in texts):
                raise SyntaxError(f"{name}: {slot.path}: write only the English here, and translate it with --fill")
            contexts = slot.contexts(path.relative_to(folder).with_suffix("").as_posix())
            context = next((each for each in contexts if (each, english) in known), "")
            if english:
                wanted = tuple(map(str, texts)) if slot.plural_key else str(english)
                message = found.setdefault((context, english), Message(wanted, context=context or None))
                if message.id != wanted:
                    raise SyntaxError(f"{name}: {slot.path}: this sentence has another plural elsewhere; reword one")
                message.locations.append((name, None))
                message.auto_comments.append(contexts[0])
    return list(found.values())


def template(folder: Path, filled: Iterable[str] = ()) -> list[Message]:
    """The entries that each of a folder's catalogues should have."""
    if folder.name == PROGRAM:
        return program_messages(folder)
    known = {key_of(message) for path in folder.glob("locale/*.po") for message in read(path)}
    return file_messages(folder, known | {name.rpartition(CONTEXT_SIGN)[::2] for name in filled})


def refresh(path: Path, wanted: list[Message], filled: dict[str, Any]) -> None:
    """A reworded text takes the nearest translation that is no longer used, marked as fuzzy."""
    old, new = read(path), Catalog()
    new.mime_headers = old.mime_headers
    known = {key_of(message): message for message in old if message.id and any(forms(message.string))}
    unused = {key[1]: known[key] for key in sorted(known.keys() - set(map(key_of, wanted)))}
    for message in wanted:
        key = key_of(message)
        entry = new.add(message.id, locations=message.locations, context=message.context)
        entry.auto_comments = message.auto_comments
        entry.flags.clear()
        source = known.get(key) or known.get(("", key[1]))
        # The same English may be a plural in one catalogue, and a plain text in another.
        if label(key) in filled and isinstance(filled[label(key)], list) == entry.pluralizable:
            entry.string = filled[label(key)]
        elif source or (source := next(map(unused.get, difflib.get_close_matches(key[1], unused, n=1)), None)):
            offered = forms(source.string)
            entry.string = (offered + offered[-1:] * new.num_plurals) if entry.pluralizable else offered[-1]
            entry.user_comments = source.user_comments
            if source.fuzzy or forms(source.id) != forms(entry.id):
                entry.flags.add("fuzzy")
    body = io.BytesIO()
    write_po(body, new, width=0, omit_header=True, include_lineno=False)
    # The header is kept as it is, since Babel's own would bring dates.
    header = path.read_text("utf-8").partition("\n\n")[0].rstrip()
    path.write_text(f"{header}\n\n{body.getvalue().decode()}".rstrip() + "\n", "utf-8", newline="\n")


def placeholders(text: str) -> set[str] | None:
    try:
        return {name for _, name, _, _ in string.Formatter().parse(text) if name is not None}
    except ValueError:
        return None


def same_placeholders(english: tuple[str, ...], translated: tuple[str, ...]) -> bool:
    # One language may say "a card" where another needs the number, but the last form always gives it.
    spared = {"count"} if len(english) > 1 else set()
    first, last, found = placeholders(english[0]), placeholders(english[-1]), [*map(placeholders, translated)]
    allowed = [each | spared for each in (first, last) if each is not None]
    return found[-1] == last and all(each is not None and each | spared in allowed for each in found)


def faults(path: Path, wanted: list[Message]) -> Iterator[str]:
    found = {key_of(message): message for message in read(path)}
    for message in wanted:
        entry = found.get(key_of(message), message)
        name, translated = json.dumps(label(key_of(message)), ensure_ascii=False), forms(entry.string)
        if not all(translated):
            yield f"untranslated: {name}"
        elif entry.fuzzy:
            yield f"to check: {name}, which had {json.dumps(entry.string, ensure_ascii=False)}"
        elif path.parents[1].name == PROGRAM and not same_placeholders(forms(message.id), translated):
            yield f"other placeholders: {name}"


def add_language(lang: str, root: Path) -> None:
    """Of a language that Babel does not know, the header is left to be corrected."""
    known = is_known_to_babel(lang)
    names = [Locale.parse(lang).get_display_name(each) if known else lang for each in ("en", lang)]
    plural = get_plural(lang if known else "en")
    for path in (root / folder / "locale" / f"{lang}.po" for folder in FOLDERS):
        if not path.exists():
            path.parent.mkdir(exist_ok=True)
            path.write_text(HEADER.format(name=names[0], own_name=capital(names[1]), lang=lang, plural=plural), "utf-8")


def main(arguments: list[str], root: Path = ROOT) -> int:
    parser = argparse.ArgumentParser(description=__doc__, usage="%(prog)s [new LANG] [FOLDER...] [--fill FILE.json]")
    parser.add_argument("folders", nargs="*", metavar="FOLDER", help=f"{', '.join(FOLDERS)}; by default, all")
    parser.add_argument("--fill", type=Path, metavar="FILE.json", help='{"english": {"fr": "...", "it": "..."}}')
    options = parser.parse_args(arguments)
    if options.folders[:1] == ["new"] and len(options.folders) == 2:
        add_language(options.folders.pop(), root)
        options.folders.clear()
    folders = {Path(name).parts[0] for name in options.folders} or set(FOLDERS)
    if not folders <= set(FOLDERS):
        parser.error(f"the folders are {', '.join(FOLDERS)}")

    languages = sorted(path.stem for path in root.glob(f"{PROGRAM}/locale/*.po"))
    filled = json.loads(options.fill.read_bytes()) if options.fill else {}
    for name, row in filled.items():
        if isinstance(row, list) and len(row) == len(languages):
            filled[name] = dict(zip(languages, row, strict=True))
        elif not (isinstance(row, dict) and row.keys() <= set(languages)):
            parser.error(f"give a map by language, or a list in the order {', '.join(languages)}, for {name!r}")

    left, unused = [], set(filled)
    for folder in sorted(folders):
        wanted = template(root / folder, filled)
        unused -= {label(key_of(message)) for message in wanted}
        for path in sorted((root / folder).glob("locale/*.po")):
            refresh(path, wanted, {name: row[path.stem] for name, row in filled.items() if path.stem in row})
            left += [f"{path.relative_to(root).as_posix()}: {fault}" for fault in faults(path, wanted)]
    left += [f"in {options.fill.name}, but in no file: {name}" for name in sorted(unused)]
    print("\n".join(left) or "Everything is translated.")
    return 1 if left else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
