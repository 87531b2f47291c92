"""Rewrite the tables of docs/rule-writers/language.md from the definitions that the compiler uses.

Each stands between `<!-- generated: NAME -->` and `<!-- end -->`. The prose round them is left alone.
"""

from __future__ import annotations

import json
import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from toolkit.compiler.language.builtins import BUILTINS  # noqa: E402
from toolkit.compiler.language.functions import FUNCTIONS  # noqa: E402
from toolkit.compiler.language.steps import STEPS  # noqa: E402
from toolkit.rules.definitions import definitions_in  # noqa: E402
from toolkit.rules.families import parents_of  # noqa: E402
from toolkit.rules.model import Definition, Event, Layer, Rule  # noqa: E402
from toolkit.rules.reading.document import read_file  # noqa: E402
from toolkit.rules.robots import holds_robots  # noqa: E402

PAGE = ROOT / "docs" / "rule-writers" / "language.md"
BLOCK = re.compile(r"(<!-- generated: (.+?) -->\n).*?(<!-- end -->)", re.DOTALL)
KINDS = ("game", "family", "variant", "deck")
PLACEHOLDER_HINT = re.compile(r" It may hold placeholders such as .*")


def table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [heads, ["---"] * len(heads), *rows]
    return "".join("| " + " | ".join(str(cell).replace("|", "\\|") for cell in line) + " |\n" for line in lines)


def schema(name: str) -> Any:
    return json.loads((ROOT / "schemas" / f"{name}.schema.json").read_bytes())


def resolved(entry: Mapping[str, Any]) -> Mapping[str, Any]:
    """With what it refers to among the shared parts."""
    return {**schema("parts")["$defs"].get(entry.get("$ref", "").rpartition("/")[2], {}), **entry}


def meaning(entry: Mapping[str, Any]) -> str:
    entry = resolved(entry)
    choices = entry.get("enum") or resolved(entry.get("items", {})).get("enum")
    listed = f" From: {', '.join(f'`{choice}`' for choice in choices)}." if choices else ""
    return PLACEHOLDER_HINT.sub("", entry.get("description", "")) + listed


def file_keys() -> str:
    keys: dict[tuple[str, str], list[str]] = {}
    for kind in KINDS:
        for key, entry in schema(kind)["properties"].items():
            keys.setdefault((key, meaning(entry)), []).append(kind)
    rows = (
        (f"`{key}`", "all" if len(kinds) == len(KINDS) else ", ".join(kinds), text)
        for (key, text), kinds in keys.items()
    )
    return table(["Key", "In", "Meaning"], rows)


def part_keys(name: str) -> str:
    part = schema("parts")["$defs"][name]
    entry = part if "properties" in part else resolved(part["additionalProperties"])
    return table(["Key", "Meaning"], ((f"`{key}`", meaning(each)) for key, each in entry["properties"].items()))


def steps() -> str:
    written = schema("parts")["$defs"]["step"]["properties"]
    rows = (
        (f"`{kind.usage}`", kind.meaning, ", ".join(f"`{key}`" for key in written.get(name, {}).get("properties", ())))
        for name, kind in STEPS.items()
    )
    return table(["Step", "Meaning", "Keys"], rows)


def signature(found: Definition) -> str:
    given = [parameter.name for parameter in found.given] if isinstance(found, Rule | Event) else []
    return f"`{found.name}({', '.join(given)})`" if given else f"`{found.name}`"


def families() -> Iterator[Sequence[str]]:
    for path in sorted((ROOT / "variants" / "families").glob("*.yaml")):
        if holds_robots(path):
            continue
        layer = Layer(path.stem, read_file(path))
        groups: dict[str, list[str]] = {}
        for found in definitions_in(layer):
            kind = type(found).__name__.lower()
            if isinstance(found, Rule):
                kind = (
                    "reaction" if found.when else {"score": "score part", "words": "rule"}.get(found.kind, found.kind)
                )
            groups.setdefault(f"{kind}s", []).append(signature(found))
        if parameters := layer.section("parameters"):
            groups = {"parameters": [f"`{name}`" for name in parameters], **groups}
        names = "<br>".join(f"{kind}: {', '.join(each)}" for kind, each in groups.items())
        parents = ", ".join(name for name, _arguments in parents_of(layer.data))
        yield f"[{path.stem}](../../variants/families/{path.name})", parents, names


def generate(name: str) -> str:
    if name.startswith("keys of "):
        return part_keys(name.removeprefix("keys of "))
    return {
        "files": file_keys,
        "steps": steps,
        "functions": lambda: table(["Function", "Meaning"], ((f"`{f.usage}`", f.meaning) for f in FUNCTIONS.values())),
        "names": lambda: table(["Name", "Meaning"], ((f"`{key}`", each.meaning) for key, each in BUILTINS.items())),
        "families": lambda: table(["Family", "Extends", "Names"], families()),
    }[name]()


def refreshed(page: str) -> str:
    return BLOCK.sub(lambda block: f"{block[1]}\n{generate(block[2])}\n{block[3]}", page)


if __name__ == "__main__":
    PAGE.write_text(refreshed(PAGE.read_text("utf-8")), "utf-8", newline="\n")
