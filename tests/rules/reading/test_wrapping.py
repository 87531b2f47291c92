"""A file inside a chatbot's answer or an e-mail."""

import textwrap

import pytest

from toolkit.core import paths
from toolkit.core.errors import RuleError
from toolkit.rules.reading.document import read_text
from toolkit.userfiles.yaml_editor import with_title

RULE = """format: 1
variant: sticky
for: [dernier]
title: Sticky seven
text: |
  After a seven,

  draw two.
add:
  # the rule
  sticky:
    when: card_played
    if: card.value > 6
    do:
      - draw: {who: next(player), count: 2}
"""
LINES = RULE.count("\n")


def quoted(text, marks="> "):
    return "".join(f"{marks}{line}".rstrip() + "\n" for line in text.splitlines())


EXPLAINED = """
**How it works:**
- `when: card_played` fires after each card.
- when: a card is laid
- Title: change it as you like.

Run it with:

```bash
cardlab compare dernier dernier+sticky.yaml
```
Let me know if you'd like "another" one!
"""
MAIL = "De : Marie <marie@example.org>\nSent: 3 March\nObjet : Re: la règle\n\nBonjour,\nvoici :\n\n"
WRAPPINGS = {
    "chatbot": lambda text: f"Sure! Here's your variant:\n\n```yaml\n{text}```\n{EXPLAINED}",
    "chatbot with headings": lambda text: f"## Variant\nGame: Dernier\nAge: 6+\n\n``` YAML\n{text}```\n\nRules: easy\n",
    "command first": lambda text: f"Type:\n```\ncardlab check a.yaml\n```\nThe file is:\n```yml\n{text}```\n",
    "tildes": lambda text: f"Voilà :\n~~~yaml\n{text}~~~\nBon jeu !",
    "in a numbered list": lambda text: "1. Save this:\n" + textwrap.indent(f"```yaml\n{text}```\n", "   ") + "2. Play.",
    "closing fence only": lambda text: f"{text}```\nHope this helps!\n",
    "copy button": lambda text: f"yaml\nCopy code\n{text}",
    "title": lambda text: f"Sticky seven\n{text}",
    "underlined title": lambda text: f"La règle du sept : table 3\n==========\n\n{text}",
    "bold title": lambda text: f"**Our rule**\n---\n{text}",
    "mail header": lambda text: MAIL + text,
    "signature": lambda text: f"{text}\n-- \nMarie Dupont\ntel: 01 23\nhttps://example.org\n",
    "quoted": quoted,
    "quoted twice": lambda text: quoted(quoted(text)),
    "quoted twice, tightly": lambda text: quoted(text, ">> "),
    "quoted without a space": lambda text: quoted(text, ">"),
    "reply": lambda text: f"Merci !\n\nLe 3 mars, Marie a écrit :\n{quoted(MAIL + text)}\nSent from my phone\n",
    "quoted chatbot": lambda text: quoted(f"Here:\n```yaml\n{text}```\nEnjoy.\n"),
}
SHIPPED = [paths.shipped("variants") / "dernier" / "game.yaml", min(paths.shipped("lessons").glob("*.yaml"))]


def refusal(text):
    with pytest.raises(RuleError) as caught:
        read_text(text, "a.yaml")
    return caught.value


@pytest.mark.parametrize("wrap", WRAPPINGS.values(), ids=WRAPPINGS)
def test_the_file_inside_is_read(wrap):
    for text in (RULE, *(path.read_text("utf-8") for path in SHIPPED)):
        assert read_text(wrap(text), "a.yaml").data == read_text(text, "a.yaml").data


@pytest.mark.parametrize("wrap", WRAPPINGS.values(), ids=WRAPPINGS)
def test_a_mistake_inside_is_shown_where_it_was_typed(wrap):
    text = wrap(RULE.replace("    when: card_played\n    if", "    whne: card_played\n    if"))
    place = refusal(text).place
    assert text.split("\n")[place.line - 1][place.column - 1 :] == "whne: card_played"


@pytest.mark.parametrize("wrap", WRAPPINGS.values(), ids=WRAPPINGS)
def test_renaming_leaves_the_rest(wrap):
    assert with_title(wrap(RULE), "Seven", "a.yaml") == wrap(RULE.replace("Sticky seven", '"Seven"'))


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        (f"{RULE}\nCordialement,\nMarie\n\n", LINES + 2, f"Delete lines {LINES + 2} to {LINES + 3}."),
        (f"{RULE}Sent from my phone", LINES + 1, f"Delete line {LINES + 1}."),
        (f"{RULE}>\n", LINES + 1, f"Delete line {LINES + 1}."),
        (f"Title\n{RULE}\nNote: have fun\n- and win\n", LINES + 3, f"Delete lines {LINES + 3} to {LINES + 4}."),
        (f"{RULE}\n**Why?**\nBecause.", LINES + 2, f"Delete lines {LINES + 2} to {LINES + 3}."),
        (f"{RULE}\n---\nMarie\n", LINES + 2, f"Delete lines {LINES + 2} to {LINES + 3}."),
        (f"{RULE}\nOn Monday, Luc wrote:\n> A rule?\n", LINES + 2, f"Delete lines {LINES + 2} to {LINES + 3}."),
        (quoted(f"{RULE}\nA presto\n\n"), LINES + 2, f"Delete line {LINES + 2}."),
        ("format: 1\nvariant: a\ntext: The next player\ndraws two.\n", 4, "If it carries on a text above, indent it"),
        ("format: 1\nvariant: a\nAnd now the title\ntitle: A\n", 3, "If it is no part of the rules, delete it."),
        ("> format: 1\n> variant: a\n> text: The next player\ndraws two.\n", 4, "join the two"),
        ("> format: 1\n> variant: a\n\nGood idea!\n\n> title: A\n", 4, "Otherwise delete it."),
        (f"```\n{RULE}```\nOr:\n```\ncount: 3\n```", LINES + 5, f"Delete lines {LINES + 4} to {LINES + 6}."),
        (f"Here:\n```\n{RULE}```\n\n      - next_turn\n", LINES + 5, "move it among them"),
        (f"Here:\n```\n{RULE}```\nage: 6\n", LINES + 4, "move it among them"),
        (f"```\n{RULE}```\nAnd its deck:\n```\nformat: 1\ndeck: a\n```", LINES + 5, "holds two files"),
        (f"{RULE}\nformat: 1\ndeck: a\n", LINES + 2, "holds two files"),
    ],
)
def test_what_may_be_part_of_the_rules_is_named_and_never_dropped(text, line, said):
    error = refusal(text)
    assert (error.place.line, said in error.render()) == (line, True), error.render()


@pytest.mark.parametrize("first", ["titel: A", "Titre : A", "title A", "colour: red", "age 6", "Age = 6"])
def test_a_faulty_first_line_is_not_taken_for_a_title(first):
    assert refusal(f"{first}\nformat: 1\nvariant: a\n").place.line == 1


def test_a_fence_inside_a_text_does_not_end_the_file():
    text = "format: 1\nvariant: a\ntext: |\n  Before\n  ```\n  After\n"
    assert read_text(f"A title\n{text}", "a.yaml").data["text"].split() == ["Before", "```", "After"]
