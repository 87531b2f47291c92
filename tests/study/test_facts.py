"""Facts, against arithmetic done by hand and against what the referees of tests/games work out."""

import itertools
import math
import random
from collections import Counter
from contextlib import suppress
from fractions import Fraction

import pytest

import toolkit
from tests.games import test_bataille, test_produit, test_scopa, test_un_deux_trois
from tests.support.facts import counting_table, facts_at, written_at
from tests.support.inventing import invented_game
from tests.support.refereeing import shuffled_dots, value
from tests.support.tables import dealt, events, load, load_with, play
from toolkit.compiler.machine import fact_layout
from toolkit.study.facts import Fact
from toolkit.words import catalogue


def share(practice, kind, wanted):
    return practice.times(lambda f: f.kind == kind and wanted(f)) / practice.times(lambda f: f.kind == kind)


def test_the_shares_of_a_first_round_of_products():
    practice = toolkit.practice(load("bataille+products+round-limit=1"), games=40_000)
    assert share(practice, "multiply", lambda fact: set(fact.numbers) <= {6, 7, 8, 9}) == pytest.approx(
        16 * 15 / (44 * 43), abs=0.004
    )
    assert share(practice, "multiply", lambda fact: fact.is_trivial) == pytest.approx(
        1 - 36 * 35 / (44 * 43), abs=0.006
    )


def test_every_product_is_as_common_as_its_cards():
    practice = toolkit.practice(load("bataille+products+round-limit=1"), games=40_000)
    pairs = Counter(tuple(sorted(pair)) for pair in itertools.combinations([*range(11)] * 4, 2))
    products = {fact.numbers: times for fact, times in practice.met.items() if fact.kind == "multiply"}
    assert products.keys() == pairs.keys()
    for pair, times in products.items():
        expected = sum(products.values()) * pairs[pair] / pairs.total()
        assert abs(times - expected) < 5 * math.sqrt(expected)


@pytest.mark.parametrize(
    ("way", "kind"), [("", None), ("sums", "add"), ("products", "multiply"), ("differences", "subtract")]
)
def test_bataille_meets_what_its_referee_works_out(way, kind, monkeypatch):
    rules, combine = load(f"bataille+ordered-pickup+round-limit=60+{way}"), test_bataille.COMBINE[way]
    for seed in range(8):
        deck, turned = shuffled_dots(seed), []
        monkeypatch.setitem(test_bataille.COMBINE, way, lambda cards, to=turned: to.append(cards) or combine(cards))
        test_bataille.referee(deck, 2, way, 4, 1, 60)
        table, totals = counting_table(rules, deck), [combine(cards) for cards in turned]
        compared = Counter(tuple(sorted(pair)) for pair in zip(totals[::2], totals[1::2], strict=True))
        assert facts_at(table, "compare") == compared + compared
        pairs = [tuple(sorted(cards, reverse=way == "differences")) for cards in turned if len(cards) == 2]
        assert facts_at(table, kind) == Counter(pairs)
        heaps = Counter((score,) for score in table.result.scores if 0 < score < 44)
        assert facts_at(table, "count") == Counter((number,) for cards in turned for number in cards) + heaps


def follow(referee, table, seed):
    """Play the referee's random moves at the table too, and return them."""
    chooser, made = random.Random(seed), []
    with suppress(StopIteration):
        while True:
            _seat, legal = referee.send(made[-1] if made else None)
            made.append(chooser.choice(legal))
            table.play(" ".join(made[-1]))
    return made


@pytest.mark.parametrize("seed", range(5))
def test_only_the_pair_that_is_chosen_is_multiplied(seed):
    deck = shuffled_dots(seed)
    table = counting_table(load("produit"), deck)
    pairs = follow(test_produit.referee(deck, "", 99), table, seed)
    assert facts_at(table, "multiply") == Counter(tuple(sorted(map(value, pair))) for pair in pairs)


@pytest.mark.parametrize("seed", range(5))
def test_only_the_cards_that_are_taken_are_added(seed):
    deck = shuffled_dots(seed)
    table = counting_table(load("scopa+sums"), deck)
    takes = [sorted(map(value, take)) for take in follow(test_scopa.referee(deck, 2, "+sums", 99), table, seed)]
    sums = facts_at(table, "add")
    assert all(len(take) <= 4 for take in takes), "a longer sum is a running total"
    assert sums == Counter(tuple(take) for take in takes if len(take) > 1)


@pytest.mark.parametrize("seed", range(5))
def test_each_card_laid_is_added_to_the_one_before(seed):
    deck = shuffled_dots(seed)
    table = counting_table(load("un-deux-trois+make-ten"), deck, seed)
    slappers = [seat for seat, _cards in events(table, "slapped")]
    history, _scores = test_un_deux_trois.referee(deck, 2, "+make-ten", slappers, 20_000)
    expected, before = Counter(), None
    for seat, (card,) in history:
        pair = tuple(sorted((value(card), before[1]))) if before and before[0] != seat else None
        expected.update([pair] if pair else [])
        before = None if pair and sum(pair) == 10 else (seat, value(card))
    assert facts_at(table, "add") == expected


def test_a_total_goes_on_from_the_last_one_and_is_worked_out_once():
    table = play(counting_table(load("twenty-one"), "7B 9B 8B 2Y 4B"), "draw", "draw", "draw", "stop", "stop")
    assert facts_at(table, "add") == {(7, 8): 1, (2, 9): 1, (4, 15): 1}
    against_21 = {(total, 21): 1 for total in (7, 9, 15, 11, 19)}
    assert facts_at(table, "compare") == against_21 | {(11, 19): 2}


def test_a_score_is_a_running_total_of_the_cards_that_count():
    rules = load("tressette+thirds")
    table = counting_table(rules)
    while not table.result:
        table.play(table.legal_moves()[0])
    added = facts_at(table, "add")
    # The 5, 6, 7, 9 and 10 count a third and the 8 counts 1, in four colours. Each pile's first card adds to nothing.
    assert added.total() == 6 * 4 - 2
    assert all({Fraction(1, 3), 1} & set(numbers) for numbers in added)


def first_round(variants, *piles, **files):
    rules = load_with(f"bataille+round-limit=1+{variants}", len(piles), **files)
    return written_at(counting_table(rules, dealt(*piles)))


@pytest.mark.parametrize(
    ("variants", "piles", "facts"),
    [
        ("lowest-wins", ["3B", "8B"], ["3 against 8"] * 2),
        ("", ["3B", "8B", "5B"], ["3 against 8", "5 against 8", "5 against 8"]),
        ("lowest-wins", ["3B", "8B", "5B"], ["3 against 5", "3 against 5", "3 against 8"]),
        ("sums+cards-turned=3", ["3B 4B 2B", "1B 1Y 0B"], ["0 + 1 + 1", "2 + 3 + 4", "2 against 9", "2 against 9"]),
        ("times=7", ["3B", "8B"], ["21 against 56", "21 against 56", "3 × 7", "7 × 8"]),
        ("nearest=5", ["3B", "8B"], ["2 against 3", "2 against 3", "5 − 3", "8 − 5"]),
        ("complement", ["3B", "8B"], ["10 − 3", "10 − 8", "2 against 7", "2 against 7"]),
        ("sums+complement=20", ["4B 5B", "1B 1Y"], ["1 + 1", *["11 against 18"] * 2, "20 − 2", "20 − 9", "4 + 5"]),
        ("place-value", ["3B 7B", "6B 0B"], ["3 tens and 7 ones", *["37 against 60"] * 2, "6 tens and 0 ones"]),
        ("fractions", ["4B 2B", "3B 9B"], ["1/3 against 1/2", "1/3 against 1/2", "2/4", "3/9"]),
        ('cards="7x8 54"', ["7X8B", "54B"], ["54 against 56", "54 against 56", "7 × 8"]),
        ('cards="2/4 3/4"+face=fraction-bar', ["2F4B", "3F4B"], ["2/4", "2/4 against 3/4", "2/4 against 3/4", "3/4"]),
        ('cards="0,70 0,65"', ["0D70B", "0D65B"], ["0.65 against 0.70"] * 2),
        (
            "cards=30..40+face=base-ten",
            ["37B", "31B"],
            ["3 tens and 1 one", "3 tens and 7 ones", *["31 against 37"] * 2],
        ),
    ],
)
def test_a_round(variants, piles, facts):
    assert first_round(variants, *piles) == facts


@pytest.mark.parametrize(
    ("change", "facts"),
    [
        ("combine: 10 * worth(first(cards)) + worth(last(cards))", ["3 tens and 7 ones", "6 tens and 2 ones", 37, 62]),
        ("rank: -abs(total - 9)", ["3 + 7", "2 + 6", "10 − 9", "9 − 8", 1, 1]),
        ("rank: total + 10000 if total % 2 == 0 else total", ["3 + 7", "2 + 6", 8, 10]),
        ("rank: total // 4", ["3 + 7", "2 + 6", "8 ÷ 4", 2, 2]),
        ("rank: round(total / 4)", ["3 + 7", "2 + 6", "10/4", "8 ÷ 4", 2, 3]),
        ("worth: 2 * card.value", ["2 × 3", "2 × 7", "2 × 6", "2 × 2", "6 + 14", "4 + 12", 16, 20]),
        ("worth: -card.value if card.colour == red else card.value", ["−7 + 3", "2 + 6", "−4", 8]),
        ("combine: max(worth(card) for card in cards)", ["3 against 7", "2 against 6", 6, 7]),
    ],
)
def test_a_pupils_rule_changes_the_facts_with_no_further_word(change, facts):
    rule = f"variant: own\nset: {{cards_turned: 2, face_down: 0}}\nreplace:\n  {change}"
    *calculations, low, high = facts
    met = first_round("my:own", "3B 7R 0B 0Y", "6B 2B 0P 0R", own=rule)
    if low == high:  # a battle follows
        assert not Counter([*calculations, *[f"{low} against {high}"] * 2]) - Counter(met)
    else:
        assert met == sorted([*calculations, *[f"{low} against {high}"] * 2])


@pytest.mark.parametrize(
    ("variant", "moves", "facts"),
    [
        ("choose-operation", ["multiplication", "subtraction"], ["4 against 21", "3 × 7", "6 − 2"]),
        ("arrange-digits", ["7B", "2B"], ["26 against 73", "2 tens and 6 ones", "7 tens and 3 ones"]),
    ],
)
def test_only_what_a_player_chose_is_worked_out(variant, moves, facts):
    table = play(counting_table(load(f"bataille+round-limit=1+{variant}"), dealt("3B 7B", "6B 2B")), *moves)
    assert set(written_at(table)) == set(facts)


def test_asking_for_a_partner_is_a_subtraction_and_laying_it_an_addition():
    table = counting_table(load("tens-go-fish+hand-size=2", 2), dealt("7B 1B", "3B 2B"))
    assert written_at(play(table, "7B", "2")) == ["10 − 7", "3 + 7"]


OWN_GAME = """
game: own
extends: [turns, dealing: {hand_size: 3}]
deck: dots
players: [2]
zones:
  table: {seen_by: everyone}
variables:
  total: 0
rules:
  fits: {given: [card], is: total + card.value <= 12}
  turn:
    do:
      - choose: {card: hand, where: fits(card)}
      - move: card to table
      - add: card.value to total
  game_over: not any(fits(card) for card in hand)
strategies:
  casual:
    turn: {card: 3 * card.value}
measures:
  doubled: {add: 2 * total}
"""


def test_a_teachers_own_game_has_the_facts_of_its_moves_and_of_no_search():
    table = counting_table(load_with("my:own", own=OWN_GAME), dealt("5B 9B 8B", "4B 10B 6B"))
    assert play(table, "5B", "4B").result
    assert written_at(table) == ["0 + 5", "4 + 5", "5 against 12", "9 against 12"]


def test_equal_cards_are_compared_only_if_they_are_written_differently():
    def pair(cards):
        practice = toolkit.practice(load(f'memory+cards="{cards}"+colours=1'), games=5)
        return {fact.render(): times for fact, times in practice.met.items() if fact.kind != "count"}

    assert pair("3/4 0,75") == {"0.75 against 3/4": 5}
    assert pair("7x8 56") == {"7\xa0×\xa08": 5}
    assert pair("12 12") == {}


@pytest.mark.parametrize(
    ("fact", "answer", "french"),
    [
        (Fact.of("multiply", [8, 7]), 56, "7\xa0×\xa08"),
        (Fact.of("subtract", [3, -2]), 5, "3\xa0−\xa0(−2)"),
        (Fact.of("place-value", [2, 0, 1]), 201, "2 centaines, 0 dizaine et 1 unité"),
        (Fact.of("fraction", [2, 4]), Fraction(1, 2), "2/4"),
        (Fact.of("compare", [Fraction(3, 4), Fraction(2, 3)]), Fraction(3, 4), "2/3 contre 3/4"),
    ],
)
def test_a_fact_has_an_answer_and_words(fact, answer, french):
    assert (fact.answer, fact.render("fr")) == (answer, french)


@pytest.mark.slow
def test_more_facts_than_the_machine_holds_at_once_are_all_counted():
    rules = load("bataille+products+cards=1..120+colours=1+round-limit=20+face-down=0")
    one, two = (toolkit.practice(rules, games=3000, workers=workers) for workers in (1, 2))
    assert len(one.met) > 2 * fact_layout.ENTRIES
    assert one.met == two.met
    turned = 2 * (one.simulation.values("length").sum() + one.simulation.values("battles").sum())
    assert one.times(lambda fact: fact.kind == "compare") == turned


def test_a_number_and_its_opposite_stay_apart():
    practice = toolkit.practice(load("bataille+sums+cards=-10..10+colours=2"), games=300)
    sums = {fact.numbers for fact in practice.met if fact.kind == "add"}
    assert sums == set(itertools.combinations_with_replacement(range(-10, 11), 2))


def test_out_of_time_the_facts_are_those_of_the_games_played():
    rules = load("bataille+products")
    cut = toolkit.practice(rules, games=5_000_000, seconds=0.1)
    assert cut.games < 5_000_000
    assert cut.met == toolkit.practice(rules, games=cut.games).met


@pytest.mark.slow_except("bataille", "memory")
@pytest.mark.parametrize("game", [game.id for game in catalogue.games()])
def test_counting_facts_changes_no_game_under_any_variant(game):
    for variant in ["", *(option.id for option in catalogue.options(game) if option.kind == "variant")]:
        with suppress(toolkit.RuleError):
            rules = None
            rules = load(f"{game}+{variant}")
        if rules:
            practice = toolkit.practice(rules, games=10)
            assert practice.simulation.record.has_results_of(toolkit.simulate(rules, games=10).record), variant
            assert all(fact.render() and fact.answer is not None for fact in practice.met)


@pytest.mark.slow
def test_counting_facts_changes_no_invented_game():
    compared = 0
    for seed in range(60):
        try:
            rules = invented_game(random.Random(seed))
        except toolkit.RuleError:
            continue
        practice = toolkit.practice(rules, games=5, bots="random")
        assert practice.simulation.record.has_results_of(toolkit.simulate(rules, 5, bots="random").record), seed
        assert practice.to_dict()["games"] == 5
        compared += 1
    assert compared > 40


def test_the_json_gives_each_fact_for_a_game_and_for_a_child():
    rules = load('bataille+cards="1/2 2/4 3/4"+round-limit=3')
    data = toolkit.practice(rules, games=200).to_dict()
    assert data["minutes"] == pytest.approx(toolkit.simulate(rules, games=200).to_dict()["measures"]["minutes"]["mean"])
    (fact,) = (fact for fact in data["facts"] if fact["numbers"] == ["1/2", "3/4"])
    assert (fact["kind"], fact["answer"], fact["written"]) == ("compare", "3/4", ["1/2 against 3/4", "2/4 against 3/4"])
    assert fact["per_child_in_10_minutes"] == pytest.approx(fact["per_game"] / 2 * 10 / data["minutes"])
