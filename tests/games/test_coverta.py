"""Coverta's rulings on stacked decks, what the seats know, its robots, and rules that a class adds."""

import itertools

import pytest

import toolkit
from tests.support.tables import cards_in, dealt, events, load, load_with, many, play
from toolkit.engine.outcomes import TIED
from toolkit.render.story import story
from toolkit.words.sheet import rule_sheet

RULES = [rank + suit for rank in "KQJ" for suit in "SHCD"]
# Seat 1 must go up and keep the parity, seat 2 change colour and half, seat 3 keep the group and change pair.
SECRETS = ("KS JC", "QH KD", "JS QD")
HANDS = ("6S 8H 3C 10D 9S 2D", "7H 2C 8D 5S 9C AH", "4H 6D 7C 3D 10S 5H")


def start(variants="", hands=HANDS, secrets=SECRETS, then="4S 6C 7D 8C", seed=1, **files):
    """Three players, with the 4 of spades turned up. With `files`, hands may be short."""
    recipe = "coverta+easy-deduction" + variants + "".join(f"+my:{name}" for name in files)
    rules = load_with(recipe, len(hands), **files) if files else load(recipe, len(hands))
    return toolkit.Table(rules, seed, [*dealt(*secrets), *dealt(*hands, then=then)])


def house_rule(text):
    return f"variant: house\ntitle: House rule\nfor: [coverta]\n{text}"


def short(variants, *hands, **more):
    return start(variants, hands, house=house_rule(f"replace:\n  hand_size: {len(hands[0].split())}"), **more)


def possible(table, seat, owner):
    (zone,) = (z for z in table.view(seat)["zones"] if (z["name"], z["owners"]) == ("secret_rules", [owner]))
    return {*zone["could_be"], *filter(None, zone["cards"])}


def known(table, seat, name, owner):
    (zone,) = (z for z in table.view(seat)["zones"] if (z["name"], z["owners"]) == (name, [owner]))
    return set(filter(None, zone["cards"]))


def sizes(table):
    return [len(cards_in(table, "hand", seat + 1)) for seat in range(table.rules.players)]


def told(table, seat, event):
    return [line.text.render("en") for line in story(table, seat) if line.event == event]


@pytest.mark.slow
def test_random_games_last_as_long_as_in_a_separate_simulator():
    games = many(load("coverta"), 20_000)
    assert games.outcomes.max() <= TIED
    assert games.lengths.mean() == pytest.approx(31.4, abs=0.4)  # the margins are 0.2 there and 0.22 here


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 4, 6])
def test_casual_beats_random_from_every_seat(players):
    rules = load("coverta", players)
    by_luck = many(rules, 600).winners
    for seat in range(players):
        bots = ["casual" if other == seat else "random" for other in range(players)]
        # Early seats win more anyway. A gap of 0.1 is about four standard errors.
        assert (many(rules, 600, bots).winners == 1 << seat).mean() > (by_luck == 1 << seat).mean() + 0.1


@pytest.mark.parametrize("recipe", ["coverta", "coverta+steal"])
def test_casual_tries_only_what_is_safe(recipe):
    rules = load(recipe, 4)
    totals = dict(
        zip((tally.id for tally in rules.metadata.tallies), many(rules, 100, "casual").tallies.sum(0), strict=True)
    )
    assert totals["wrong-tries"] == 0
    assert totals["right-tries"] > 100


@pytest.mark.parametrize("three", ["QS QH JC", "JC JD KS", "KS KH QC", "KS KD QS"])
def test_casual_does_not_keep_a_cramped_pair(three):
    first, second, _third = three.split()
    others = " ".join([rule for rule in RULES if rule not in three][:3])
    for seed in range(8):
        table = toolkit.Table(load("coverta", 2), seed, dealt(three, others))
        assert set(table.suggest("casual").split()) != {first, second}


def test_five_pairs_are_contradictory():
    warning = """
    variant: warn
    title: Warn
    add:
      contradictory:
        given: [pair]
        is: not any(leaves_room(pair, previous, deck - rule_cards) for previous in deck - rule_cards)
      warn:
        when: game_started
        do:
          - choose: {pair: "groups(rule_cards, size=2)", where: contradictory(pair)}
    """
    table = toolkit.Table(load_with("coverta+easy-deduction+my:warn", warn=warning))
    expected = ["KC KD", "QS QH", "QC QD", "JS JH", "JC JD"]
    assert {frozenset(move.split()) for move in table.legal_moves()} == {frozenset(p.split()) for p in expected}


def test_any_two_of_three_rules_may_be_kept_and_the_third_stays_unseen():
    table = toolkit.Table(load("coverta", 2), deck=dealt("QS QH KC", "JS JD KH"))
    assert len(table.legal_moves()) == 3
    play(table, "QS QH", "JS JD")
    assert table.legal_moves() == ["draw"]
    assert possible(table, 2, 1) == set(RULES) - {"JS", "JD", "KH"}


def test_a_player_lays_what_obeys_both_rules_or_draws():
    table = start()
    assert set(table.legal_moves()) == {"6S", "8H", "10D", "draw"}
    with pytest.raises(toolkit.IllegalMove, match="obey both your rules"):
        table.play("9S")


def test_a_laid_card_rules_out_exactly_the_rules_that_it_breaks():
    table = start()
    assert possible(table, 2, 1) == set(RULES) - {"QH", "KD"}
    table.play("8H")  # on 4S: higher, other half, other colour, same pair, same group, same parity
    assert possible(table, 2, 1) == {"KS", "QC", "JS", "JC"}
    assert possible(table, 3, 1) == {"KS", "KD", "QH", "QC", "JC"}


def test_draws_and_passes_are_no_evidence_and_any_card_may_be_tried():
    table = play(start(), "draw")
    assert (table.to_move, set(table.legal_moves())) == (2, {*HANDS[1].split(), "pass"})
    play(table, "pass", "pass", "pass")
    assert possible(table, 2, 1) == set(RULES) - {"QH", "KD"}


@pytest.mark.parametrize(("drawn", "moves"), [("6C", ["6C", "pass"]), ("3S", ["pass"])])
def test_the_drawn_card_is_asked_about_even_if_it_breaks_the_rules(drawn, moves):
    table = play(start(then=f"4S {drawn}"), "draw", "pass", "pass")
    assert (table.to_move, table.legal_moves()) == (1, moves)


def test_a_right_try_goes_in_the_owners_row_and_ends_the_turn():
    table = play(start(), "draw", "8D")
    assert (cards_in(table, "row", 1), cards_in(table, "row", 2)) == (["8D"], [])
    assert (table.to_move, table.view(1)["length"], sizes(table)) == (2, 2, [7, 5, 6])
    assert events(table, "card_played") == [(2, ["8D"])]


def test_a_wrong_try_shows_the_first_broken_rule_to_the_guesser_alone():
    table = play(start(), "draw", "AH")  # lower and odd
    assert [known(table, seat, "secret_rules", 1) for seat in (2, 3)] == [{"KS"}, set()]
    assert known(table, 3, "hand", 2) == {"AH"}
    assert (table.to_move, sizes(table)) == (3, [5, 8, 6])


def test_a_seat_that_knows_a_rule_is_not_told_when_it_is_shown_to_another():
    table = play(start(), "draw", "2C", "3D")
    assert ["king of spades" in line for line in told(table, 2, "rule_shown")] == [True, False]


def test_a_banned_player_is_never_asked_again_for_that_owner():
    table = play(start(), "draw", "AH", "pass")
    asked = {1: set(), 2: set(), 3: set()}
    while table.result is None:
        if table.view(1)["length"] > 1:
            asked[table.view(1)["on_turn"]].add(table.to_move)
        table.play(table.legal_moves()[-1])
    assert asked == {1: {1, 3}, 2: {1, 2, 3}, 3: {1, 2, 3}}


def test_the_drawn_card_may_be_taken_and_is_then_not_asked_about():
    tables = [play(start(seed=seed), "draw", "AH", "pass") for seed in range(20)]
    assert {("6C" in cards_in(table, "hand", 2), table.to_move) for table in tables} == {(True, 2), (False, 1)}


def test_a_penalty_never_takes_the_last_card():
    table = play(short("", "3C", "AH", "3D"), "draw", "AH")
    assert sizes(table) == [1, 2, 1]
    assert sizes(play(table, "3D")) == [1, 2, 1]


def test_a_last_card_laid_as_a_try_wins_and_shows_both_rules():
    table = play(short("", "3C", "8D", "3D"), "draw", "8D")
    assert (table.result.winners, table.result.scores, table.result.length) == ((2,), (2, 0, 1), 1)
    assert known(table, 3, "secret_rules", 2) == {"QH", "KD"}


def test_a_whole_round_begun_with_the_stock_empty_ends_the_game():
    table = start()
    while table.result is None:
        table.play(table.legal_moves()[-1])
    assert (table.result.outcome, table.result.scores, table.result.length) == ("tied", (13, 13, 13), 21 + 3)
    assert known(table, 1, "secret_rules", 3) == {"JS", "QD"}


def test_with_slips_only_tries_are_evidence():
    table = play(start("+slips=1/100"), "8H")
    assert possible(table, 2, 1) == set(RULES) - {"QH", "KD"}
    play(table, "draw", "pass", "3C")
    assert possible(table, 3, 2) == {"KH", "KD", "QH", "JD"}  # 3C on 8H, less seat 3's JS and QD


@pytest.mark.slow
def test_slips_come_as_often_as_asked_and_nobody_else_can_tell():
    tables = [start("+slips=1/4", seed=seed) for seed in range(400)]
    assert 70 <= sum("3C" in table.legal_moves() for table in tables) <= 130
    assert all(table.view(2) == tables[0].view(2) for table in tables[:20])


def test_no_slips_is_the_plain_game():
    assert many(load("coverta+slips"), 200).lengths.tolist() == many(load("coverta"), 200).lengths.tolist()


def misled():
    """Seat 1 lays an odd card on an even one, and later shows the parity rule to seat 2."""
    return play(start("+slips=1"), "9S", "2C", "4H", "draw", "7H")


def test_a_misled_guesser_gives_cards_and_is_not_banned():
    table = misled()
    assert (table.to_move, len(table.legal_moves())) == (2, 6)  # two of the four cards left
    table.play("8D 5S")
    assert {"7H", "8D", "5S"} <= set(cards_in(table, "hand", 1))
    assert known(table, 3, "open_rules", 1) == {"JC"}
    marks = {variable["name"]: variable.get("values") for variable in table.view(3)["variables"]}
    assert (marks["token"], marks["banned"], table.to_move) == ({"9S": True}, [[], [], []], 3)


def test_a_face_up_rule_is_shown_first_and_a_breach_is_paid_once():
    table = play(misled(), "8D 5S", "3D")  # lower and odd
    assert "jack of clubs" in told(table, 3, "rule_shown")[-1]
    assert (len(events(table, "breach_found")), len(events(table, "card_taken"))) == (1, 2)


def test_a_misled_guesser_keeps_their_last_card():
    table = play(short("+slips=1", "9S 3C", "2C 7H", "4H 5H"), "9S", "2C", "4H", "draw", "7H")
    assert (cards_in(table, "hand", 2), sizes(table), table.to_move) == (["7H"], [2, 1, 1], 3)


def test_going_out_with_a_breach_of_both_rules_costs_one_penalty_from_the_left():
    table = play(short("+slips=1", "3C", "AH", "3D"), "draw", "pass", "pass", "6C", "draw", "pass", "pass", "pass")
    play(table, "draw", "pass", "pass", "pass", "3C")  # lower and odd, on the 6
    assert (table.to_move, set(table.legal_moves())) == (2, {"AH", "7D"})
    table.play("AH")
    assert (table.result, sizes(table), len(events(table, "breach_found"))) == (None, [1, 1, 2], 1)


def test_a_penalty_that_leaves_the_hand_empty_does_not_stop_the_win():
    table = play(short("+slips=1", "3C", "AH", "3D"), "3C")
    assert (table.result.winners, len(events(table, "breach_found"))) == ((1,), 1)


@pytest.mark.parametrize(
    ("moves", "winners"),
    [
        (("8H", "2C", "4H"), (1, 2)),
        (("3C", "7H", "draw", "pass", "pass", "pass"), (2,)),
        (("3C", "2C", "4H"), (1, 2, 3)),
    ],
)
def test_at_the_round_limit_only_those_without_a_breach_can_win(moves, winners):
    assert play(start("+slips=1+round-limit=3"), *moves).result.winners == winners


@pytest.mark.slow
def test_a_race_for_the_turn_is_fair_and_slower_offers_go_back_unseen():
    quickest = []
    for seed in range(150):
        table = play(start("+steal", seed=seed), "8D", "6D")
        row = cards_in(table, "row", 1)
        quickest.append({"8D": 2, "6D": 3}[row[0]] if row else 1)
        assert sizes(table) == [6, 6 - (row == ["8D"]), 6 - (row == ["6D"])]
        assert table.view(1)["length"] == 1 + len(row)
        assert not known(table, 1, "hand", 2) | known(table, 1, "hand", 3)
    assert all(32 <= quickest.count(seat) <= 68 for seat in (1, 2, 3))


def test_a_wrong_steal_is_paid_for_and_the_player_takes_their_turn():
    tables = (play(start("+steal", seed=seed), "AH", "pass") for seed in range(20))
    table = next(table for table in tables if events(table, "try_refused"))
    assert (table.to_move, sizes(table), table.legal_moves()[-1]) == (1, [4, 8, 6], "draw")


def test_which_card_is_offered_stays_secret():
    one, other = (play(start("+steal"), card) for card in ("8D", "AH"))
    assert (one.view(1), one.view(3)) == (other.view(1), other.view(3))


def test_a_class_changes_a_rule():
    change = """replace:
  rule_ks:
    text: With the king of spades, the new card is at most 2 away.
    phrase: is at most 2 away
    is: abs(card.value - previous.value) <= 2"""
    table = start(house=house_rule(change))
    assert set(table.legal_moves()) == {"6S", "2D", "draw"}
    assert "KS" in possible(play(table, "2D"), 2, 1)
    sheet = " ".join(sentence.text.render("en") for sentence in rule_sheet(table.rules).sentences)
    assert "at most 2 away" in sheet
    assert "at least as high" not in sheet


def test_a_class_adds_a_thirteenth_rule():
    thirteenth = """add:
  rule_as:
    text: With the ace of spades, the two cards add up to 12 or more.
    given: [card, previous]
    is: card.value + previous.value >= 12
replace:
  rule_cards: rule_cards + AS
except:
  obeys:
    if: rule == AS
    is: rule_as(card, previous)"""
    table = start(secrets=("AS JC", *SECRETS[1:]), house=house_rule(thirteenth))
    assert set(table.legal_moves()) == {"8H", "10D", "draw"}
    assert "AS" in possible(table, 2, 3)
    play(table, "8H", "2C")
    assert "AS" in possible(table, 3, 1) - possible(table, 3, 2)


def test_a_card_that_a_house_rule_lets_through_is_neither_evidence_nor_a_breach():
    wild = house_rule("allow:\n  may_play: card.value in (3, 7)\nreplace:\n  hand_size: 2")
    table = play(start(hands=("3C 9S", "7H 2C", "4H 6D"), house=wild), "3C")
    assert possible(table, 2, 1) == set(RULES) - {"QH", "KD"}
    play(table, "7H", "draw", "pass", "pass", "pass", "9S")
    assert (table.result.winners, events(table, "breach_found")) == ((1,), [])


def test_a_card_that_a_house_rule_forbids_cannot_be_tried():
    table = play(start(house=house_rule("forbid:\n  may_play: card.value == 8")), "draw")
    assert set(table.legal_moves()) == {"7H", "2C", "5S", "9C", "AH", "pass"}


@pytest.mark.parametrize(("players", "lang"), list(itertools.product([4, 5], ["en", "fr", "it"])))
def test_the_sheet_gives_all_twelve_rules_and_one_way_of_dealing_them(players, lang):
    sentences = rule_sheet(load("coverta", players)).sentences
    texts = {str(sentence.rule): sentence.text.render(lang) for sentence in sentences}
    assert len({texts[f"rule_{rule.lower()}"] for rule in RULES}) == 12
    assert ("deal_three_rules" in texts, "deal_two_rules" in texts) == (players == 4, players == 5)
    assert not any("{" in text for text in texts.values())
