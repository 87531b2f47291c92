import json
import os
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from toolkit.core import limits, paths
from toolkit.core.errors import RuleError
from toolkit.rules.reading.document import read_bytes, read_file, read_text
from toolkit.rules.reading.schemas import KINDS, schema_of

VARIANT = "format: 1\nvariant: v\n"


def refusal(path):
    with pytest.raises(RuleError) as caught:
        read_file(path)
    return caught.value


@pytest.mark.parametrize("name", ["v.yaml", "v.yml", "v.yaml.txt"])
def test_a_file_is_read_again_only_when_it_changes(tmp_path, name):
    path = tmp_path / name
    path.write_text(VARIANT + "age: 5")
    first = read_file(path)
    assert (first.id, first.file) == ("v", str(path))
    assert read_file(path) is first
    path.write_text(VARIANT + "age: 6")
    os.utime(path, (1, 1))
    assert read_file(path).data["age"] == 6


def test_shipped_files_are_named_from_the_data_folder():
    assert refusal(paths.shipped("variants") / "x" / "game.yaml").place.file == "variants/x/game.yaml"


@pytest.mark.parametrize(
    ("contents", "code"),
    [
        (b"", "empty-file"),
        (b"\xef\xbb\xbf# a note\r\n---\r\n", "empty-file"),
        (b"PK\x03\x04\x14\x00", "not-text"),
        (b"{\\rtf1\\ansi format: 1}", "not-text"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not-text"),
        (b"a" * (limits.FILE_BYTES + 1), "file-too-big"),
        (VARIANT.encode("utf-16")[:-1], "bad-character"),
    ],
    ids=range(7),
)
def test_files_that_hold_no_rules(tmp_path, contents, code):
    (tmp_path / "f.yaml").write_bytes(contents)
    assert refusal(tmp_path / "f.yaml").code == code


def test_two_encodings_in_one_file_are_not_guessed():
    with pytest.raises(RuleError) as caught:
        read_bytes(f"{VARIANT}title: é\n".encode() + "credit: é".encode("cp1252"), "f")
    assert (caught.value.code, caught.value.place.line, caught.value.place.column) == ("bad-character", 4, 9)


def test_paths_that_lead_to_no_file(tmp_path):
    (tmp_path / "v.yaml.txt").write_text(VARIANT)
    assert refusal(tmp_path).code == "not-a-file"
    assert refusal(tmp_path / "w.yaml").code == "missing-file"
    assert "Did you mean `v.yaml.txt`?" in str(refusal(tmp_path / "v.yaml"))
    for name in ("a\0b", "a" * 5000):
        assert refusal(tmp_path / name).code in ("unreadable-file", "missing-file")


def test_a_file_that_may_not_be_read(tmp_path, monkeypatch):
    def deny(*_arguments):
        raise PermissionError

    (tmp_path / "v.yaml").write_text(VARIANT)
    monkeypatch.setattr(Path, "open", deny)
    assert refusal(tmp_path / "v.yaml").code == "unreadable-file"


def test_a_game_that_names_its_deck_is_a_game():
    assert read_text("format: 1\ndeck: d\ngame: g", "f").kind == "game"
    assert read_text("format: 1\ndeck: d\nfamily: f", "f").kind == "family"


@pytest.mark.parametrize("path", sorted(paths.shipped("schemas").glob("*.schema.json")), ids=lambda path: path.name)
def test_schemas_are_valid_and_their_references_resolve(path):
    Draft202012Validator.check_schema(json.loads(path.read_bytes()))
    kind = path.name.partition(".")[0]
    assert kind not in KINDS or kind in schema_of(kind)["required"]
