"""However a file is typed or saved, it gives the same result as the clean one."""

import re
import unicodedata
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from toolkit.core import paths
from toolkit.core.located import Items, Map, Text
from toolkit.rules.reading import nodes
from toolkit.rules.reading.document import read_bytes, read_text

SAMPLES = {path.stem: path.read_text("utf-8") for path in (Path(__file__).parent / "samples").glob("*.yaml")}


def lines(pattern, replacement):
    return lambda text: re.sub(pattern, replacement, text, flags=re.MULTILINE)


def doubled(text):
    return lines(r"^ *(- )?", lambda lead: "".join(c + " " for c in lead[0]))(text)


RETYPINGS = {
    "crlf": lines("\n", "\r\n"),
    "cr": lines("\n", "\r"),
    "line separators": lines("\n", "\u2028"),
    "tabs for two spaces": lines(r"^ +", lambda m: m[0].replace("  ", "\t")),
    "tabs for four spaces": lambda text: lines(r"^ +", lambda m: m[0].replace("    ", "\t"))(doubled(text)),
    "tabs for eight spaces": lines(r"^ +", lambda m: m[0].replace(" " * 8, "\t")),
    "non-breaking indentation": lines(r"^ *(- )?", lambda m: m[0].replace(" ", "\xa0")),
    "all indented": lines(r"^", "   "),
    "space before colons": lines(r"(?<!first):", " :"),
    "narrow space before colons": lines(r"(?<!first):", "\u202f:"),
    "non-breaking space after colons": lines(r"(?<!first): ", ":\xa0"),
    "tab after colons": lines(r"(?<!first): ", ":\t"),
    "no space after colons": lines(r"(?<!first): ", ":"),
    "no space after dashes": lines(r"^( *)- ", r"\1-"),
    "stars for dashes": lines(r"^( *)- ", r"\1* "),
    "long dashes": lines(r"^( *)- ", r"\1– "),
    "trailing spaces": lines(r"(?<=[^,.])$", " \xa0\t"),
    "comments": lines(r"(?<=[^,.\n])$", " # it's: {a note"),
    "capital keys": lines(r"\b[a-z_]+(?<!first):", lambda m: m[0].upper()),
    "hyphens in keys": lines(r"(\w+)_(\w+):", r"\1-\2:"),
    "spaces in keys": lines(r"(\w+)_(\w+):", r"\1 \2:"),
    "capital ids": lines(r"small-dots|last-one|place-value|owner", lambda m: m[0].upper().replace("-", "_")),
    "curly quotes": lines(r'"(.*)"', r"“\1”"),
    "guillemets": lines(r'"(.*)"', "«\xa0\\1\xa0»"),
    "french no": lines(r": no$", ": Non"),
    "separate accents": lambda text: unicodedata.normalize("NFD", text),
    "invisible characters": lines(r"^", "\u200b"),
    "document marks": lambda text: f"---\n{text}...\n",
    "markdown fence": lambda text: f"```yaml\n{text}```\n",
    "no last line break": str.rstrip,
}


@pytest.fixture(params=[nodes.PARSER, nodes.PureParser], ids=["usual", "pure"])
def _either_parser(request, monkeypatch):
    monkeypatch.setattr(nodes, "PARSER", request.param)


def variant(body):
    return read_text(f"format: 1\nvariant: v\n{body}\n", "v.yaml").data


def texts_in(value):
    if isinstance(value, Text):
        yield value
    elif isinstance(value, Map | Items):
        for each in [*value, *(value.values() if isinstance(value, Map) else ())]:
            yield from texts_in(each)


@pytest.mark.usefixtures("_either_parser")
@pytest.mark.parametrize("retyping", RETYPINGS)
def test_retyped_files_read_the_same(retyping):
    retyped = {kind: RETYPINGS[retyping](text) for kind, text in SAMPLES.items()}
    assert retyped != SAMPLES
    for kind, text in retyped.items():
        assert read_text(text, "f") == read_text(SAMPLES[kind], "f")


@pytest.mark.parametrize("retyping", RETYPINGS)
def test_places_point_at_what_was_typed(retyping):
    for text in texts_in(read_text(RETYPINGS[retyping](SAMPLES["game"]), "f").data):
        assert text.place.source_line[text.place.column - 1].lower() == text[0].lower(), text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_encodings(encoding):
    text = "format: 1\r\nvariant: v\r\ntitle: L’œuf à 2 €…\r\n"
    assert read_bytes(text.encode(encoding), "f").data["title"] == "L’œuf à 2 €…"


def test_the_schema_decides_each_type():
    document = read_text(SAMPLES["variant"], "f")
    assert (document.kind, document.id) == ("variant", "sticky-seven")
    assert document.data["hidden"] is False
    assert document.data["add"]["sticky_seven"] == {
        "when": "card_played",
        "if": "card.value == 7",
        "priority": -2,
        "do": [{"draw": {"who": "next(player)", "count": "2"}}],
    }


@pytest.mark.parametrize(
    "typed", ["no", "on", "010", "1:10", "0,5", "~", "null", "2024-01-02", "1e3", "C#", "“a” or “b”"]
)
def test_texts_and_keys_stay_as_typed(typed):
    data = variant(f"title: {typed}\ntables:\n  t:\n    '{typed}': {typed}")
    assert data["title"] == typed
    assert data["tables"]["t"] == {typed: typed}


@pytest.mark.usefixtures("_either_parser")
@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("age: 010", 10),
        ("age: '7'", 7),
        ("hidden: sì", True),
        ("for: One game", ["one-game"]),
        ("for: a, b; c", ["a", "b", "c"]),
        ("players: 2", [2]),
        ("players: 2,3", [2, 3]),
        ("players:\n  -2\n  -3", [2, 3]),
        ("excludes: a", ["a"]),
        ("rulings: One, two.", ["One, two."]),
        ("rulings:\n  - At 10:30 we stop\n  - 1:10", ["At 10:30 we stop", "1:10"]),
        ("add:", {}),
        ("events:\n  won:", {"won": {}}),
        (
            "events:\n  won:\n    given: a, b = min(1, 2), c = 0,5",
            {"won": {"given": ["a", "b = min(1, 2)", "c = 0,5"]}},
        ),
        ("add:\n  a:\n    do: Next_turn", {"a": {"do": ["Next_turn"]}}),
        ("add:\n  a:\n    do:\n      stop: game", {"a": {"do": [{"stop": "game"}]}}),
        ("add:\n  a:\n    do:\n      - choose: {or: {Accept: }}", {"a": {"do": [{"choose": {"or": {"accept": []}}}]}}),
        ("add:\n  a:\n    is:\n      -x + 1", {"a": {"is": "-x + 1"}}),
        ("add:\n  a:\n    is: x\n      -y", {"a": {"is": "x -y"}}),
        ("add:\n\ta:\n\t\tdo:\n\t\t\t- draw:\n\t\t\t\tcount: 1", {"a": {"do": [{"draw": {"count": "1"}}]}}),
        ("tables:\n  t:\n    no: 1\n    1:10\n    K: 2", {"t": {"no": "1", "1": "10", "K": "2"}}),
        ("title: Take {n|one card|# cards}  # a note", "Take {n|one card|# cards}"),
        ("title: ‘L’as : 1’", "L’as : 1"),
        ("title: {en:“a, b”, fr:« l'as »}", {"en": "a, b", "fr": "l'as"}),
        ("title: '“Quoted”'", "“Quoted”"),
        ("title: |\n  a:b\n  -c\n  “d”", "a:b\n-c\n“d”"),
        ('title: "a\n  b:c"', "a b:c"),
        ("credit:\n  https://example.org", "https://example.org"),
    ],
)
def test_short_forms(body, expected):
    assert variant(body)[body.partition(":")[0]] == expected


@pytest.mark.slow
@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.text("ab1é \n\t\xa0:-#{}[],'\"“”«»’\\|>&*!%", min_size=1), st.booleans())
def test_a_text_saved_in_double_quotes_reopens_the_same(text, flow):
    data = {"format": "1", "variant": "v", "title": {"fr": text}, "rulings": [text]}
    saved = yaml.safe_dump(data, default_style='"', default_flow_style=flow, allow_unicode=True, width=1000)
    assert read_text(saved, "f").data == data | {"format": 1}


def test_a_question_between_braces_is_read_without_libyaml(monkeypatch):
    monkeypatch.setattr(nodes, "PARSER", nodes.PureParser)
    document = read_text("format: 1\nvariant: x\ntitle: {en: Who wins?, fr: Qui gagne ? Moi}\n", "x.yaml")
    assert document.data["title"] == {"en": "Who wins?", "fr": "Qui gagne ? Moi"}


@pytest.mark.slow
def test_any_yaml_reader_can_read_the_shipped_files():
    for path in (*paths.shipped("variants").glob("*/*.yaml"), *paths.shipped("lessons").glob("*.yaml")):
        assert yaml.safe_load(path.read_text("utf-8"))["format"] == 1
