"""What a beginner types in a first variant is read as meant, or refused with the way to mend it."""

import pytest

import toolkit
from tests.support.tables import load_with
from toolkit.core.errors import RuleError

VARIANT = """
variant: first
title: First
variables: {{owed: 0}}
tables:
  bonus:
    {entries}
    other: 0
add:
  power:
    when: card_played
    if: {condition}
    do:
      - {step}
"""


def compiled(step="draw: 1", condition="card.value == 7", entries="7Y: 1"):
    text = VARIANT.format(step=step, condition=condition, entries=entries.replace("; ", "\n    "))
    program = load_with("dernier+my:first", first=text).program()
    return list(program.code), list(program.image)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("Move: Card\xa0TO\xa0Discard", "move: card to discard"),
        ("set: owed=0,5", "set: owed = 1/2"),
        ("set: owed = 1\u202f000", "set: owed = 1000"),
        ("set: owed = 1 ½", "set: owed = 3/2"),
        ("announce: Card-Played", "announce: card_played"),
        ("stop: Game", "stop: game"),
    ],
)
def test_a_step_as_typed_is_the_clean_step(typed, clean):
    assert compiled(typed) == compiled(clean)


@pytest.mark.parametrize(
    ("typed", "mended"),
    [
        ({"step": "draw 2"}, "`draw: 2`"),
        ({"step": "draw 1 more"}, "`draw: 1`"),
        ({"step": "gain 2 more points"}, "`gain: 2`"),
        ({"step": "draw(2)"}, "`draw: 2`"),
        ({"step": "move card to discard"}, "`move: card to discard`"),
        ({"step": "owed = 3"}, "`set: owed = 3`"),
        ({"step": "owed: 3"}, "`set: owed = 3`"),
        ({"step": "gain: 2 x card.value"}, "`*`"),
        ({"step": "gain: 2 points"}, "`points`"),
        ({"step": "turn_to: next player"}, "`next(player)`"),
        ({"step": "move: card to défausse"}, "`discard`"),
        ({"step": "draw: {who: 2}"}, "`in_seat(2)`"),
        ({"condition": "card.colour = (red, blue)"}, "`card.value in (7, 8)`"),
        ({"step": "gain: len(hand)"}, "`count(hand)`"),
        ({"step": "gain: sum(hand)"}, "`card.value for card in hand`"),
        ({"step": "gain: card.value²"}, "`card.value * card.value`"),
        ({"step": "gain: 3²"}, "`card.value * card.value`"),
        ({"step": "gain: hand[0].value"}, "`from_top(hand, 2)`"),
        ({"condition": "card.value in 1..3"}, "`numbers(1, 6)`"),
        ({"condition": "card.value is even"}, "`card.value % 2 == 0`"),
        ({"condition": "card.value mod 2 = 0"}, "`%`"),
        ({"condition": "card.value > 2 && card.value < 5"}, "`and`"),
        ({"condition": "card.colour = rouge"}, "`red`"),
        ({"condition": "card is red"}, "`card.colour`"),
        ({"condition": "card value = 7"}, "`card.value`"),
        ({"condition": "count(hand) > hand size"}, "`hand_size`"),
        ({"condition": "card.value = 7 ou card.value = 8"}, "`or`"),
        ({"condition": "card.value = 7,8"}, "`card.value in (7, 8)`"),
        ({"condition": "card.value = 7, 8"}, "`card.value in (7, 8)`"),
        ({"condition": "card.value = (7, 8)"}, "`card.value in (7, 8)`"),
    ],
)
def test_a_slip_is_refused_with_its_mending(typed, mended):
    with pytest.raises(RuleError) as refused:
        compiled(**typed)
    error = refused.value
    assert next(iter(typed.values())) in error.place.source_line
    assert all(mended in error.problem.render(lang) + error.remedy.render(lang) for lang in ("en", "fr", "it"))


def test_a_decimal_comma_stays_one_where_a_fraction_can_be_meant():
    assert compiled(condition="card.value / 2 = 3,5") == compiled(condition="card.value / 2 == 7/2")
    assert compiled(condition="card.value > 3,5") == compiled(condition="card.value > 7/2")


@pytest.mark.parametrize("entries", ["7Y: 1; 7y: 2", "red: 1; Red: 2", "1/2: 1; 0,5: 2", "yes: 1; oui: 2"])
def test_a_table_cannot_have_one_key_in_two_spellings(entries):
    with pytest.raises(RuleError) as refused:
        compiled(entries=entries)
    assert refused.value.code == "duplicate-key"
    assert refused.value.place.source_line.strip() == entries.partition("; ")[2]


@pytest.mark.parametrize(
    ("rule", "remedy"),
    [
        ("  when: card_played\n  do:\n    - draw: 1", "`my_rule:`"),
        ("  when: card_played\n  do: [draw: 1]", "`my_rule:`"),
        ("  power:\n    when: card_played\n    then:\n      - draw: 1", "`do`"),
    ],
)
def test_a_rule_with_no_name_or_with_then_for_do(rule, remedy):
    with pytest.raises(RuleError) as refused:
        load_with("dernier+my:first", first=f"variant: first\ntitle: First\nadd:\n{rule}")
    assert remedy in refused.value.remedy.render("fr")


def test_a_value_of_the_wrong_kind_is_blamed_on_the_file_that_gave_it():
    with pytest.raises(RuleError, match="a yes or no, not a number") as refused:
        load_with("bataille+my:first", first="variant: first\ntitle: First\nreplace:\n  highest_wins: 0")
    assert (refused.value.place.file, refused.value.place.line) == ("first.yaml", 5)


def test_a_step_for_nobody_is_a_fault_of_its_own_line():
    text = VARIANT.format(step="draw: {who: next_player}", condition="yes", entries="7Y: 1")
    problem = toolkit.Table(load_with("dernier+my:first", first=text), bots="random").result.problem
    assert "who: next_player" in problem.place.source_line


def test_a_range_written_backwards():
    with pytest.raises(RuleError, match="`from` is above `to`"):
        load_with("dernier+my:first", first="variant: first\ntitle: First\nvalue: {default: 3, from: 7, to: 2}")


@pytest.mark.parametrize(
    ("game", "typed", "said"), [("coverta", "1s", "`AS`"), ("scopa", "Y7", "`7Y`"), ("scopa", "7Z", "0B")]
)
def test_a_misspelt_card(game, typed, said):
    with pytest.raises(RuleError, match=said):
        toolkit.Table(toolkit.load(game), deck=[typed])


def test_groundwork_cannot_be_chosen():
    with pytest.raises(RuleError, match="only groundwork"):
        toolkit.load("briscola+named-trump")


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("50%", "1/2"),
        ("50 %", "1/2"),
        ("12.5%", "1/8"),
        ("50% - 10%", "2/5"),
        ("75% if card.colour == red else 25%", "3/4 if card.colour == red else 1/4"),
        ("7 % 2", "1"),
        ("7 % -2 + 1", "0"),
    ],
)
def test_a_chance_may_be_a_percentage(typed, clean):
    assert compiled(f"chance: {{of: {typed}, then: [draw: 1]}}") == compiled(
        f"chance: {{of: {clean}, then: [draw: 1]}}"
    )


@pytest.mark.parametrize(
    ("step", "code", "remedy"),
    [
        ("chance: {of: 50, then: [draw: 1]}", "bad-chance", "`50%`"),
        ("chance: {of: 6, then: [draw: 1]}", "bad-chance", "`1/6`"),
        ("chance: {of: 150%, then: [draw: 1]}", "bad-chance", "`25%`"),
        ("chance: {of: -1/2, then: [draw: 1]}", "bad-chance", "`25%`"),
        ("chance: {of: hand_size, then: [draw: 1]}", "bad-chance", "`hand_size / 100`"),
        ("draw: -2", "bad-count", "0 or more"),
        ("draw: 1/2", "bad-count", "whole number"),
        ("draw: {who: players, count: -1}", "bad-count", "0 or more"),
        ("deal: {count: -1, to: hand}", "bad-count", "0 or more"),
        ("repeat: {times: 2.5, do: [draw]}", "bad-count", "whole number"),
        ("move: top(stock, -3) to hand", "bad-count", "0 or more"),
        ("move: from_top(stock, 0) to hand", "bad-count", "1 or more"),
        ("gain: count(groups(hand, size=-1))", "bad-count", "0 or more"),
    ],
)
def test_a_number_that_makes_no_sense_is_refused_on_its_line(step, code, remedy):
    with pytest.raises(RuleError) as refusal:
        compiled(step)
    assert (refusal.value.code, refusal.value.place.source_line.strip()) == (code, f"- {step}")
    assert remedy in refusal.value.remedy.render("en")


def test_a_count_that_is_worked_out_may_fall_below_zero():
    assert compiled("draw: hand_size - 9") != compiled("draw: hand_size - 5")
