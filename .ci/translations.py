"""Refresh the French and Italian catalogs from the code, and list what is left to translate.

A module's messages go in the nearest `locale/` folder at or above it. The exit status is 1 while anything is listed.
"""

from __future__ import annotations

import argparse
import ast
import io
import json
import os
import string
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).resolve().parents[1] / "toolkit"
LANGUAGES = {"fr": ("French", "n > 1"), "it": ("Italian", "n != 1")}
FORMS_TAKEN = {"_": 1, "ngettext": 2}

# Written here because Babel's own has dates, and gives these languages three plural forms.
HEADER = r"""# cardlab in {name}. These translations are model-written.
msgid ""
msgstr ""
"Language: {lang}\n"
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=2; plural=({plural});\n"

"""

# One text, or a singular and a plural.
Forms = tuple[str, ...]


def as_forms(text: str | Iterable[str]) -> Forms:
    return (text,) if isinstance(text, str) else tuple(text)


def messages_in(module: Path) -> Iterator[Forms]:
    for node in ast.walk(ast.parse(module.read_bytes(), str(module))):
        if not isinstance(node, ast.Call):
            continue
        name = getattr(node.func, "id", None) or getattr(node.func, "attr", "")
        texts = node.args[: FORMS_TAKEN.get(name, 0)]
        if texts and all(isinstance(text, ast.Constant) and isinstance(text.value, str) for text in texts):
            yield tuple(ast.literal_eval(text) for text in texts)
        elif any(isinstance(text, ast.JoinedStr | ast.BinOp | ast.IfExp) for text in texts):
            raise SyntaxError(f"{module}:{node.lineno}: give {name}() a whole sentence, with {{placeholders}}")


def locale_of(module: Path, package: Path) -> Path:
    """The nearest locale folder; where there is none yet, that of the module's top-level package."""
    folders = [folder for folder in module.parents if folder.is_relative_to(package)]
    nearest = next((folder for folder in folders if (folder / "locale").is_dir()), folders[-2:][0])
    return nearest / "locale"


def messages_for(locale: Path, package: Path) -> set[Forms]:
    modules = [module for module in locale.parent.rglob("*.py") if locale_of(module, package) == locale]
    return {message for module in modules for message in messages_in(module)}


def locales_under(folder: Path, package: Path) -> list[Path]:
    return sorted({*folder.rglob("locale"), *(locale_of(module, package) for module in folder.rglob("*.py"))})


def read(locale: Path, lang: str) -> dict[Forms, Forms]:
    """The finished translations of one catalog."""
    path = locale / f"{lang}.po"
    if not path.exists():
        return {}
    entries = [entry for entry in read_po(io.BytesIO(path.read_bytes())) if entry.id and entry.string]
    return {as_forms(entry.id): as_forms(entry.string) for entry in entries if all(as_forms(entry.string))}


def write(locale: Path, lang: str, translations: dict[Forms, Forms]) -> None:
    name, plural = LANGUAGES[lang]
    catalog = Catalog()
    for english, translated in sorted(translations.items()):
        entry = catalog.add(english, translated) if len(english) > 1 else catalog.add(english[0], translated[0])
        entry.flags.clear()
    body = io.BytesIO()
    write_po(body, catalog, width=0, omit_header=True)
    text = HEADER.format(name=name, lang=lang, plural=plural).encode() + body.getvalue()
    locale.mkdir(exist_ok=True)
    draft = locale / f"{lang}.po.{os.getpid()}"
    draft.write_bytes(text.rstrip() + b"\n")
    draft.replace(locale / f"{lang}.po")


def refresh(locales: Iterable[Path], package: Path, filled: dict[str, list[str | list[str]]]) -> None:
    wanted = {locale: messages_for(locale, package) for locale in locales}
    for column, lang in enumerate(LANGUAGES):
        elsewhere = {key: text for locale in package.rglob("locale") for key, text in read(locale, lang).items()}
        for locale, messages in wanted.items():
            known = elsewhere | read(locale, lang)
            known |= {english: as_forms(filled[english[0]][column]) for english in messages if english[0] in filled}
            if messages or locale.is_dir():
                write(locale, lang, {english: known.get(english, ("",) * len(english)) for english in messages})


def placeholders(text: str) -> set[str] | None:
    try:
        return {name for _, name, _, _ in string.Formatter().parse(text) if name is not None}
    except ValueError:
        return None


def same_placeholders(english: Forms, translated: Forms) -> bool:
    expected, found = [placeholders(text) for text in english], [placeholders(text) for text in translated]
    if len(english) != len(translated) or None in expected + found:
        return False
    # One language may say "a card" where another needs the number.
    spared = {"count"} if len(english) > 1 else set()
    return expected[-1] == found[-1] and expected[0] | spared == found[0] | spared


def faults(locale: Path, package: Path) -> Iterator[str]:
    catalogs = {lang: read(locale, lang) for lang in LANGUAGES}
    for english in sorted(messages_for(locale, package)):
        shown = " / ".join(json.dumps(text, ensure_ascii=False) for text in english)
        if missing := [lang for lang, catalog in catalogs.items() if english not in catalog]:
            yield f"untranslated ({', '.join(missing)}): {shown}"
        for lang, catalog in catalogs.items():
            if english in catalog and not same_placeholders(english, catalog[english]):
                yield f"other placeholders or plural forms ({lang}): {shown}"


def disagreements(locales: Iterable[Path], package: Path) -> Iterator[str]:
    """The catalogs are merged when read, so a message of these locales must have one translation everywhere."""
    concerned = set(locales)
    for lang in LANGUAGES:
        versions: dict[str, dict[Path, Forms]] = defaultdict(dict)
        for locale in sorted(package.rglob("locale")):
            for english, translated in read(locale, lang).items():
                versions[english[0]][locale] = translated
        for text, found in versions.items():
            if len(set(found.values())) > 1 and concerned & found.keys():
                ways = "; ".join(f"{locale.parent.name}: {' / '.join(forms)}" for locale, forms in found.items())
                yield f"translated in two ways ({lang}): {text} ({ways})"


def main(arguments: list[str], package: Path = PACKAGE) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, metavar="FOLDER", help="by default, every catalog")
    parser.add_argument(
        "--fill",
        type=Path,
        metavar="FILE.json",
        help="{english: [french, italian]}; for a plural, {english singular: [[one, many], [one, many]]}",
    )
    options = parser.parse_args(arguments)
    filled = json.loads(options.fill.read_bytes()) if options.fill else {}
    if wrong := [english for english, row in filled.items() if not isinstance(row, list) or len(row) != len(LANGUAGES)]:
        parser.error(f"give [french, italian] for {wrong}")

    locales = [] if options.folders else locales_under(package, package)
    for folder in map(Path.resolve, options.folders):
        if not (folder.is_dir() and folder.is_relative_to(package)):
            parser.error(f"{folder} is not a folder of {package}")
        own = folder if folder.name == "locale" else folder / "locale"
        locales += [own] if own.is_dir() else locales_under(folder, package)

    refresh(locales, package, filled)
    left = [f"{locale.relative_to(package.parent)}: {fault}" for locale in locales for fault in faults(locale, package)]
    left += disagreements(locales, package)
    used = {english[0] for locale in locales for english in messages_for(locale, package)}
    left += [f"in {options.fill.name}, but not in the code: {english}" for english in filled if english not in used]
    print("\n".join(left) or "Everything is translated.")
    return 1 if left else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
