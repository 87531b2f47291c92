from collections import Counter
from fractions import Fraction

import pytest

import toolkit
from tests.support.contract import check_cards, check_many_games
from tests.support.scraps import scrap, table_for, value_of
from tests.support.tables import cards_in, events, load_with, many, play
from toolkit.render.story import story


@pytest.mark.parametrize(
    ("step", "pile"),
    [
        ("move: table to pile", "0B 6P 4Y 4B"),
        ("move: table under pile", "4B 4Y 6P 0B"),
        ("move: top(table, 2) to pile", "0B 4B 4Y"),
        ("move: top(table) under pile", "4B 0B"),
        ("move: (card for card in table if card != 4Y) to pile", "0B 6P 4B"),
        ("deal: {count: 2, from: table, to: player.pile}", "4Y 4B 0B"),
        ("deal: {from: table, to: pile}", "6P 4B 0B"),
        ("swap: pile with table", "6P 4Y 4B"),
        ("move: pile to pile", "0B"),
        ("move: top(pile, 5) under pile", "0B"),
    ],
)
def test_the_order_in_which_cards_land(step, pile):
    table = table_for(steps=f"- move: 0B to pile\n- {step}")
    assert cards_in(table, "pile", 1) == pile.split()
    check_cards(table)


def test_let_keeps_a_value_as_it_was():
    steps = """
    - let: cards = table
    - let: before = n
    - move: table to pile
    - set: n = 5
    - add: 10 * count(cards) + before to n
    """
    assert value_of("n", steps=steps) == 35


def test_loops():
    steps = """
    - repeat: {times: 3, do: [add: 1 to n]}
    - repeat: {until: n > 20, do: [set: n = n * 2]}
    - repeat: {times: 9, while: n < 26, do: [add: 1 to n]}
    - for_each: {card: table, where: card.colour != yellow, do: [set: n = n * 10 + card.value]}
    """
    assert value_of("n", steps=steps) == 2664


def test_seats_follow_the_direction_and_skip_those_who_are_out():
    steps = """
    - set: direction = -1
    - out: in_seat(4)
    - for_each: {player: starting_with(in_seat(2)), do: [set: n = n * 10 + seat]}
    - turn_to: next(player)
    - for_each: {other: after(player), do: [set: n = n * 10 + other.seat, out: in_seat(2)]}
    """
    assert value_of("n", steps=steps, players=5) == 2153_31


def test_who_has_others_follow_a_rule():
    rules = "bump:\n  given: [count = 1]\n  do: [add: count * seat to tally]"
    table = table_for("tally", "- bump\n- bump: 10\n- bump: {who: players, count: 100}", rules)
    assert table.result.scores == (111, 200)


def test_a_rule_may_call_itself_and_keeps_its_own_names():
    rules = """
    fib:
      given: [k]
      do:
        - if: k < 2
          then: [add: k to n, stop: fib]
        - fib: k - 1
        - fib: k - 2
    """
    assert value_of("n", steps="- fib: 15", rules=rules) == 610


def test_reactions_go_by_priority_and_may_announce_their_own_event():
    rules = """
    last: {when: rang, priority: -1, do: [set: n = n * 10 + count]}
    echo: {when: rang, if: count > 1, do: [announce: rang(count - 1)]}
    """
    table = table_for(steps="- announce: rang(3)", rules=rules)
    assert (table.result.scores[0], len(events(table, "rang"))) == (123, 3)


def test_stop_leaves_every_call_under_way():
    rules = "dive:\n  do: [add: 1 to n, {if: n == 4, stop: play}, dive, add: 100 to n]"
    assert value_of("n", steps="- dive\n- add: 1000 to n", rules=rules) == 4


def test_gains_are_shared_by_a_team():
    table = table_for(steps="- gain: 1/2\n- gain: {points: 2, who: in_seat(4)}", rules="team_count: 2", players=4)
    assert (table.result.scores, table.result.winners) == ((Fraction(1, 2), 2, Fraction(1, 2), 2), (2, 4))
    assert table.result.outcome == "won"


@pytest.mark.parametrize(
    ("choice", "legal"),
    [
        ("{card: hand, where: card.value > 6, or: {pass: []}}", ["7B", "10P", "pass"]),
        ("{pair: 'groups(hand, total=8)'}", ["0B 3Y 5R", "3Y 5R"]),
        ("{bid: 'numbers(0, 3)', where: bid != 1}", ["0", "2", "3"]),
        ("{share: '(1/2, 1/3)'}", ["1/2", "1/3"]),
        ("{colour: colours}", ["blue", "yellow", "purple", "red"]),
        ("{other: players}", ["1", "2"]),
        ("{card: hand, who: next(player), where: card.value == 1}", ["1B", "1Y"]),
    ],
)
def test_what_can_be_chosen(choice, legal):
    assert table_for(steps=f"- choose: {choice}").legal_moves() == legal


@pytest.mark.parametrize("typed", ["5r 3y", " 3Y,5R ", "5R  3Y"])
def test_cards_are_played_in_any_order_and_case(typed):
    table = table_for(steps="- choose: {pair: 'groups(hand, size=2)'}\n- move: pair to pile")
    assert sorted(cards_in(play(table, typed), "pile", 1)) == ["3Y", "5R"]


def test_chance_has_the_right_odds():
    steps = """
    - chance: {of: 1/4, then: [add: 100 to n]}
    - race: {winner: players}
    - pick: {k: 'numbers(1, 3)', where: k != 2}
    - add: 10 * winner.seat + k to n
    """
    counts = Counter(many(scrap(steps=steps), 32_000).scores[:, 0].tolist())
    expected = {100 * c + 10 * seat + k: 2000 if c else 6000 for c in (0, 1) for seat in (1, 2) for k in (1, 3)}
    assert counts.keys() == expected.keys()
    assert all(abs(counts[key] - mean) < 4 * mean**0.5 for key, mean in expected.items())


@pytest.mark.parametrize(
    ("steps", "rules", "outcome", "blamed"),
    [
        ("- choose: {card: pile}", "", "stuck", "play"),
        ("- repeat: {while: yes, do: [move: top(table) under table]}", "", "endless", None),
        ("- repeat: {while: yes, do: [shuffle: table]}", "", "unfinished", "play"),
        ("- repeat: {while: yes, do: [add: 1 to n]}", "", "unfinished", "play"),
        ("- repeat: {times: 999999999, do: [flip]}", "flip: {do: [set: flag = not flag]}", "unfinished", "play"),
        ("- again", "again: {do: [again]}", "fault", "again"),
        ("- move: top(pile) to table", "", "fault", "play"),
        ("- move: held to table", "", "fault", "play"),
        ("- turn_to: nobody", "", "fault", "play"),
        ("- pick: {card: pile}", "", "fault", "play"),
        ("- choose: {k: 'numbers(1, 5000)'}", "", "fault", "play"),
        ("- choose: {cards: groups(stock), where: n == 1}", "", "unfinished", "play"),
    ],
)
def test_games_that_go_wrong_are_counted_as_such(steps, rules, outcome, blamed):
    result = many(scrap(steps=steps, rules=rules), 1).result(0)
    assert result.outcome == outcome
    assert result.problem is None if blamed is None else f"`{blamed}`" in str(result.problem)


def test_partners_who_score_differently_are_a_fault():
    assert "partners" in str(table_for("seat", rules="team_count: 2", players=4).result.problem)


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        ("- mvoe: 0B to table", "Did you mean `move`?"),
        ("- move: 0B table", "move: card to discard"),
        ("- move: 0B to 3", "need a zone"),
        ("- set: m = 1", "no zone, variable"),
        ("- set: player_count = 1", "not a variable"),
        ("- set: n = hand", "count(...)"),
        ("- shuffle: table\n  new_deal: 1", "same step"),
        ("- then: []", "`if` and `then`"),
        ("- announce: rnag", "Did you mean `rang`?"),
        ("- announce: rang", "Give it `count`"),
        ("- rang", "announce: rang"),
        ("- draw: {cuont: 2}", "Give it `count`"),
        ("- choose: {card: hand, were: yes}", "takes one name"),
        ("- choose: {}", "not given what it needs"),
        ("- stop: gaem", "Did you mean `game`?"),
        ("- if: no\n  move: 0B to tabel", "Did you mean `table`?"),
    ],
)
def test_a_faulty_step_is_explained(steps, words):
    with pytest.raises(toolkit.RuleError) as raised:
        scrap(steps=steps)
    assert words in str(raised.value)
    assert raised.value.place.source_line.strip() in [line.strip() for line in steps.splitlines()]


@pytest.mark.parametrize(
    "rank",
    [
        "top(stock).value",
        "count(c for c in next(player).hand if c.value > 3)",
        "peeked.value",
        "n",
        "first(pile).value",
    ],
)
def test_a_strategy_may_not_read_what_the_seat_cannot_see(rank):
    steps = "- let: peeked = top(stock)\n- set: n = peeked.value\n- choose: {card: hand}"
    with pytest.raises(toolkit.RuleError, match="cannot see"):
        scrap(steps=steps, sections=f"strategies:\n  casual:\n    play:\n      card: {rank}")


def test_a_strategy_ranks_cards_and_words():
    sections = """
    strategies:
      casual: {play: {card: card.value + count(next(player).hand), pass: 14}}
      shy: {play: {card: -card.value - 1, pass: 0}}
    """
    table = table_for(steps="- choose: {card: hand, or: {pass: []}}", sections=sections)
    assert (table.suggest(), table.suggest("shy")) == ("10P", "pass")


def test_a_secret_variable_is_in_no_view():
    table = table_for(steps="- set: n = top(stock).value\n- choose: {card: hand}")
    assert "n" not in [variable["name"] for variable in table.view(1)["variables"]]


BIG_DECK = """
deck: big
copies: 2
ranks: {RANKS}
suits: {A: {colour: red}, B: {colour: blue}, C: {colour: green}, D: {colour: grey}}
""".replace("RANKS", ", ".join(f"'{value}': {{value: {value}}}" for value in range(16)))


def test_a_deck_of_128_cards_with_copies():
    steps = """
    - move: (card for card in stock if card.value == 15) to hand
    - choose: {card: hand, where: card.value == 15}
    - move: card to pile
    - set: n = sum(c.value for c in deck) + count(groups(hand + pile, size=2))
    """
    rules = scrap(steps=steps, deck="big", big=BIG_DECK, hand=0)
    table = toolkit.Table(rules, deck="0A 0A 0B")
    assert table.legal_moves() == ["15A", "15B", "15C", "15D"]
    assert play(table, "15d").result.scores[0] == 8 * 120 + 28
    check_cards(table)
    check_many_games(rules)
    assert toolkit.Table(rules, bots="thinker").result.outcome == "tied"


@pytest.mark.parametrize(("ending", "outcome"), [("no", "endless"), ("top(stock) == 5R and top(table) == 6R", "tied")])
def test_cards_that_no_rule_tells_apart_may_change_places_in_an_endless_game(ending, outcome):
    """Two zones of 23 and 21 cards turn like wheels, and show each pair of cards once in 483 turns."""
    game = f"""
    game: wheels
    deck: dots
    zones: {{table: {{seen_by: everyone}}}}
    rules:
      setup: {{do: [deal: {{count: 21, to: table}}]}}
      play: {{do: [move: top(stock) under stock, move: top(table) under table]}}
      game_over: {ending}
    """
    others = [f"{value}{colour}" for colour in "BY" for value in range(10)]
    result = toolkit.Table(load_with("my:wheels", wheels=game), deck=["6R", *others, "10B", "5R"]).result
    assert (result.outcome, result.length) == (outcome, 16 if outcome == "endless" else 231)


@pytest.mark.parametrize(
    ("who", "scores"),
    [
        ("players", [2, 2, 2]),
        ("after(player)", [0, 2, 2]),
        ("everyone - next(player)", [2, 0, 2]),
        ("with_lowest(player.score for player in players)", [2, 2, 2]),
        ("next(player)", [0, 2, 0]),
        ("players - players", [0, 0, 0]),
    ],
)
def test_one_player_or_several_gain_points(who, scores):
    assert list(table_for(steps=f"- gain: {{points: 2, who: {who}}}", players=3, hand=3).result.scores) == scores


def test_several_players_choose_in_turn():
    table = table_for("tally", "- choose: {who: players, card: hand, then: [set: tally = card.value]}")
    assert (table.to_move, set(table.legal_moves())) == (1, {"0B", "3Y", "5R", "7B", "10P"})
    table.play("7B")
    assert (table.to_move, set(table.legal_moves())) == (2, {"1B", "1Y", "2R", "8R", "9P"})
    table.play("2R")
    assert list(table.result.scores) == [7, 2]


def test_points_below_zero_are_told_as_lost():
    table = table_for(steps="- gain: {points: n - 3, who: players}\n- gain: 1")
    told = [line.text.render("en") for line in story(table) if line.kind == "gained"]
    assert told == ["Seat 1 loses 3 points.", "Seat 2 loses 3 points.", "Seat 1 gains 1 point."]
