"""Words with named cases: what they say, and what is refused."""

import re
import textwrap

import pytest

import toolkit
from tests.support.tables import load_with
from toolkit.compiler.placeholders import Counted, fill
from toolkit.core import paths
from toolkit.core.errors import RuleError
from toolkit.core.messages import Wording
from toolkit.render.story import story
from toolkit.rules.braces import BRACES
from toolkit.rules.reading.document import read_file
from toolkit.words.sheet import rule_sheet
from toolkit.words.warnings import placeholder_warnings

GAME = """
game: mine
extends: [hands, comparing, turns]
deck: dots
settings:
  size: {default: 3, from: 0, to: 5, step: 1/2}
  open: {default: no}
variables:
  lucky: no
rules:
  low_cards: card for card in deck if card.value < size and card.colour == red
  game_over: length > 0
  turn:
    do: [set: lucky = rank(1) > 0]
    text:
"""
DEAL = "if size is one: Deal one card.\notherwise: Deal {size} cards."
WINNER = """
if rank has a phrase: The prize goes to {rank}.
if rank is changed: The prize goes to the winner.
if highest_wins: The prize goes to the highest.
otherwise: The prize goes to the lowest.
"""


def rules_with(text, recipe="", variant="replace: {rank: -total}"):
    game = GAME + textwrap.indent(text.strip("\n"), " " * 6)
    return load_with(f"my:mine {recipe}", mine=game, rule=f"variant: rule\n{variant}")


def said(text, recipe="", lang="en", **variant):
    rules = rules_with(text, recipe, **variant)
    game = rules.composition.game
    return rules.filled(Wording.of(game.data["rules"]["turn"]["text"]), game).render(lang)


@pytest.mark.parametrize(
    ("text", "recipe", "expected"),
    [
        (DEAL, "", "Deal 3 cards."),
        (DEAL, "+ size=1", "Deal one card."),
        (DEAL, "+ size=0", "Deal 0 cards."),
        ("if size is 0: Deal nothing.\n" + DEAL, "+ size=0", "Deal nothing."),
        ("if size is not 3: Unusual.", "", ""),
        ("if size is changed: Unusual.", "+ size=2", "Unusual."),
        ("if open: Face up.\notherwise: Face down.", "+ open", "Face up."),
        ("if not open and size is 3: Both.\notherwise: No.", "", "Both."),
        ("if not open and size is 3: Both.\notherwise: No.", "+ open", "No."),
        ("- if open: Face up.\n- Then play.\n- if size is 3: Three.", "", "Then play. Three."),
        ("if low_cards is one: One is low.\notherwise: Count {count(low_cards)}.", "", "Count 3."),
        ("if low_cards is one: One is low.\notherwise: Count {count(low_cards)}.", "+ size=1", "One is low."),
        ("if turn is unchanged: As usual.", "+ my:rule", "As usual."),
        (WINNER, "", "The prize goes to the highest."),
        (WINNER, "+ lowest-wins", "The prize goes to the lowest."),
        (WINNER, "+ lowest-wins + my:rule", "The prize goes to the winner."),
    ],
)
def test_the_first_case_that_holds_is_said(text, recipe, expected):
    assert said(text, recipe) == expected
    assert placeholder_warnings(rules_with(text, recipe)) == []


def test_a_case_can_quote_the_phrase_that_a_variant_gives():
    variant = "replace: {rank: {is: -abs(total - 5), phrase: the nearest to 5}}"
    assert said(WINNER, "+ my:rule", variant=variant) == "The prize goes to the nearest to 5."


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("if lucky: The highest wins.\notherwise: The lowest wins.", "The highest or lowest wins."),
        ("if not lucky: The lowest wins.\notherwise: The highest wins.", "The highest or lowest wins."),
        ("if lucky: Prenez la plus haute.\notherwise: Prenez la plus basse.", "Prenez la plus haute or la plus basse."),
        ("if lucky: Lay a card, unless you pass.\notherwise: Lay a card.", "Lay a card, unless you pass."),
        ("if lucky: Lay a card.", "Lay a card."),
    ],
)
def test_what_changes_during_the_game_is_said_both_ways(text, expected):
    assert said(text) == expected


@pytest.mark.parametrize(
    ("singular", "size", "expected"),
    [
        ("{size} carte", "0", "0 carte"),
        ("{size} carte", "3/2", "3/2 carte"),
        ("{size} carte", "2", "2 cartes"),
        ("une carte", "1", "une carte"),
        ("une carte", "0", "0 cartes"),
    ],
)
def test_each_language_has_its_own_singular(singular, size, expected):
    text = f'if size is one: {{en: one card, fr: "{singular}"}}\notherwise: {{en: many, fr: "{{size}} cartes"}}'
    assert said(text, f"+ size={size}", "fr") == expected
    assert said(text, f"+ size={size}", "en") == ("one card" if size == "1" else "many")


def test_a_sentence_that_lacks_a_language_is_said_in_another():
    assert said("- {en: Deal., fr: On distribue.}\n- Play.", lang="fr") == "On distribue. Play."


def test_a_story_and_a_say_take_cases():
    game = """
        game: mine
        extends: [hands, turns]
        deck: dots
        rules:
          game_over: length > 1
          turn:
            do:
              - draw: {count: length}
              - announce: held(hand)
              - let: drawn = count(hand)
              - say:
                  - if drawn is 2: Two!
        events:
          held:
            given: [cards]
            story:
              if cards is one: "{player} holds one card."
              otherwise: "{player} holds {count(cards)} cards."
    """
    rules = load_with("my:mine", mine=game)
    lines = [line.text.render("en") for line in story(toolkit.Table(rules))]
    assert [line for line in lines if "draws" not in line][:3] == [
        "Seat 1 holds one card.",
        "Seat 2 holds 2 cards.",
        "Two!",
    ]


@pytest.mark.parametrize(
    ("text", "line", "problem"),
    [
        ("if size > 2: Many.", 0, "`if size > 2` is not a case that can be tested."),
        ("if you lay a 7: draw two", 0, "is not a case that can be tested."),
        ("if: open\nthen: Face up.", 1, "`then` cannot stand beside cases."),
        ("if open: Face up.\nfr: Face visible.", 1, "`fr` cannot stand beside cases."),
        ("otherwise: Down.\nif open: Up.", 1, "`if open` is never reached, because `otherwise` comes first."),
        ("if open: Up.\nif open and size is 1: One.", 1, "is never reached"),
        ("if open:\n  if size is one: One.", 1, "A case takes one sentence, with no cases inside."),
        ("if open:\n  - One.\n  - Two.", 1, "A case takes one sentence, with no cases inside."),
        ("if open:\notherwise: Down.", 0, "`if open` has no value."),
        ("\n".join(f"if size is {n}: Some." for n in range(40)), 30, "more than 30 cases"),
    ],
)
def test_a_bad_case_is_refused_at_its_line(text, line, problem):
    with pytest.raises(RuleError) as refusal:
        rules_with(text)
    assert problem in refusal.value.problem.render("en")
    assert refusal.value.place.source_line.strip() == text.split("\n")[line].strip()


@pytest.mark.parametrize(
    ("text", "problem", "remedy"),
    [
        ("if sise is one: One.\notherwise: Many.", "`sise`, which is not known", "`size`"),
        ("if open: Up.\notherwise: Deal {sise}.", "The placeholder `sise`", "`size`"),
        ("if rank: Ranked.", "`rank` cannot be tested in this way.", "`is changed` for a rule"),
        ("if open is one: Up.", "`open` cannot be tested in this way.", "the name alone for yes or no"),
    ],
)
def test_a_case_that_cannot_be_worked_out_gets_a_warning(text, problem, remedy):
    (warning,) = placeholder_warnings(rules_with(text))
    assert problem in warning.problem.render("en")
    assert remedy in warning.remedy.render("en")
    assert re.search("`(.*?)`", problem)[1] in warning.place.source_line


def test_a_sentence_that_only_notes_a_change_leaves_the_variant_its_own():
    variant = "text: Aim for 5.\nreplace: {rank: {is: -abs(total - 5), phrase: the nearest to 5}}"
    rules = rules_with(
        "if rank is changed: The winner takes all.\notherwise: The highest takes all.", "+ my:rule", variant
    )
    said = [each.text.render("en") for each in rule_sheet(rules).sentences]
    assert {"The winner takes all.", "Aim for 5."} <= set(said)


def test_a_singular_and_its_plural_are_translated_together():
    deck = read_file(paths.shipped("variants") / "decks" / "french.yaml")
    words = Wording.of(deck.data["rules"]["in_deck"]["text"])
    said = [fill(words, "it", {"deck": Counted("", count)}.get).partition(": ")[2] for count in (1, 52)]
    assert said == ["una carta.", "52 carte."]


@pytest.mark.parametrize("folder", ["variants", "lessons"])
def test_no_shipped_file_uses_the_short_form(folder):
    files = [path for ending in ("yaml", "po") for path in paths.shipped(folder).rglob(f"*.{ending}")]
    short = [(path, found[0]) for path in files for found in BRACES.finditer(path.read_text("utf-8")) if found["forms"]]
    assert files
    assert short == []
