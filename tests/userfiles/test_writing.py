"""Files that cardlab writes or changes reopen the same."""

from fractions import Fraction

import pytest
import yaml
from hypothesis import example, given, settings
from hypothesis import strategies as st

from toolkit.core import paths
from toolkit.core.messages import Wording
from toolkit.rules.reading.document import read_file, read_text
from toolkit.rules.reading.encoding import UNPRINTABLE
from toolkit.userfiles import dump
from toolkit.userfiles.yaml_editor import with_title

HEAD = "format: 1\nvariant: a\n"
AWKWARD = st.sampled_from([*" \n\t:#-,'\"\\{}[]&*!|>%«»“”’\u00a0\u200b\u2028\u0301e1", "no", "```", "---"])
TEXTS = (st.text(min_size=1) | st.lists(AWKWARD, min_size=1).map("".join)).filter(lambda s: not UNPRINTABLE.search(s))


def test_what_is_written_is_easy_to_read():
    steps = [{"draw": {"who": "next(player)", "count": 2}}, {"gain": Fraction(1, 3)}]
    data = {"for": ("a", "b"), "title": Wording({"fr": "L’été"}), "age": None, "hidden": False, "do": steps}
    assert dump(data).splitlines() == [
        "for: [a, b]",
        "title:",
        '  fr: "L’été"',
        "hidden: false",
        "do:",
        "  - draw:",
        "      who: next(player)",
        "      count: 2",
        "  - gain: 1/3",
    ]


@pytest.mark.slow
def test_every_shipped_file_reopens_the_same():
    for path in paths.shipped("variants").rglob("*.yaml"):
        data = read_file(path).data
        assert read_text(dump(data), "").data == data, path


@pytest.mark.slow
@given(TEXTS)
@example("no")
@example("010")
@example("1:10")
@example("« a » : b #c")
@settings(derandomize=True, max_examples=250, deadline=None, database=None)
def test_any_text_reopens_the_same_here_and_in_other_programs(text):
    rules = {"b": {"text": {"fr": text}, "when": "c", "if": text, "do": [text, {"set": text}]}}
    data = {"format": 1, "variant": "a", "title": text, "rulings": [text], "add": rules}
    assert read_text(dump(data), "").data == data
    assert yaml.safe_load(dump(data)) == data


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("title: Old  # why\nage: 5\n", 'title: "New"  # why\nage: 5\n'),
        ("Title\u00a0: « Old »\nage : 5", 'title: "New"\nage : 5'),
        ("title: {en: A, fr: B}\n", 'title: "New"\n'),
        (
            "title:\n\ten: A  # one\n\t# two\n\tfr: B\n\n# three\nage: 5\n",
            '# one\n# two\ntitle: "New"\n\n# three\nage: 5\n',
        ),
        ("title: >\n  Two\n  lines\n\nage: 5\n", 'title: "New"\n\nage: 5\n'),
        ("text: 🃏 é\ntitle: 🃏 old\nage: 5", 'text: 🃏 é\ntitle: "New"\nage: 5'),
        ("add:\n  b:\n    title: Inner\n", 'title: "New"\nadd:\n  b:\n    title: Inner\n'),
    ],
)
def test_a_new_title_leaves_the_rest_as_it_was_typed(before, after):
    assert with_title(HEAD + before, "New", "") == HEAD + after


def test_a_file_on_one_line_takes_a_title():
    assert with_title("{format: 1, variant: a}", "New", "") == '{format: 1, variant: a, title: "New"}'
