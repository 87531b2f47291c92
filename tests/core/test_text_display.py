"""Users' words among the program's own."""

import pytest

from toolkit.core.messages import Listed, Wording, _, display, render
from toolkit.core.text_display import isolated, shortened

START, END = "\u2068", "\u2069"
HEBREW, ARABIC = "כלל 3", "قاعدة"


def test_each_right_to_left_title_is_isolated_by_itself_but_only_for_display():
    said = _("{name}: {value}", name=Listed([Wording.title(HEBREW), ARABIC]), value=5)
    assert display(said, "en") == f"{START}{HEBREW}{END} and {START}{ARABIC}{END}: 5"
    assert render(said, "en") == f"{HEBREW} and {ARABIC}: 5"


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Élève 🕊️", "Élève 🕊️"),
        ("a\u202eb", "ab"),
        (f"{END}{ARABIC}\u2067", f"{START}{ARABIC}{END}"),
        (f"{ARABIC}\nplain", f"{START}{ARABIC}{END}\nplain"),
    ],
)
def test_no_mark_in_a_text_reaches_beyond_it(typed, shown):
    assert isolated(typed) == shown
    assert isolated(f"{shown} + {shown}") == f"{shown} + {shown}"


def test_a_very_long_title_is_cut_but_a_rule_and_what_follows_are_not():
    long = "word " * 100
    assert display(_("{name}: {value}", name=Wording.title(long), value=5), "en") == "word " * 23 + "word…: 5"
    assert display(Wording.of(long), "en") == render(Wording.title(long), "en") == long
    assert shortened("x" * 500) == "x" * 119 + "…"
    assert shortened("x" * 120) == "x" * 120
