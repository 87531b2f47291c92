import random

import pytest

import toolkit
from tests.support.contract import check_secrets
from tests.support.scraps import scrap, table_for
from tests.support.tables import cards_in, dealt, load, load_with, many, play
from toolkit.engine.budget import budget
from toolkit.engine.runner import Runner
from toolkit.rules.library import Library


@pytest.mark.slow_except("random-12-0.8")
@pytest.mark.parametrize(("rival", "games", "least"), [("random", 12, 0.8), ("casual", 30, 0.5)])
def test_it_wins(rival, games, least):
    rules = load("briscola+trump+card-points")
    first, second = many(rules, games, ["thinker", rival]), many(rules, games, [rival, "thinker"])
    assert ((first.winners == 1).mean() + (second.winners == 2).mean()) / 2 > least


@pytest.mark.slow_except("dernier")
@pytest.mark.parametrize("game", Library().game_ids())
def test_exchanging_cards_that_it_cannot_see_never_changes_its_choice(game):
    rng = random.Random(game)
    table, asked = toolkit.Table(load(game), seed=3), 0
    while table.result is None and asked < 3:
        if len(table.legal_moves()) > 1 and rng.random() < 0.3:
            check_secrets(table, table.to_move, rng, bots=["thinker"])
            asked += 1
        table.play(rng.choice(table.legal_moves()))
    assert asked or table.result


def test_other_hidden_deals_give_the_same_choices():
    rules = load("tressette+eights", 4)
    deck = random.Random(1).sample([card.id for card in rules.deck.cards], 44)
    choices = set()
    for shift in (0, 5, 17):
        others = [card for index, card in enumerate(deck) if index % 4]
        others = iter(others[shift:] + others[:shift])
        table = toolkit.Table(rules, deck=[next(others) if index % 4 else card for index, card in enumerate(deck)])
        choices.add(table.suggest("thinker"))
    assert len(choices) == 1


GUESS = """
- {evidence}
- choose: {{colour: colours}}
- gain: count(card for card in next(player).hand if card.colour == colour) - {par}
"""


def test_what_it_has_seen_stays_put_in_its_worlds():
    """Seat 2 holds two reds, and one card of each other colour."""
    table = table_for(steps=GUESS.format(evidence="show: (2R, 8R, 1B) to player", par="3/2"))
    assert table.suggest("thinker") == "red"


def test_the_rest_really_does_vary():
    """Knowing only that the hand has no yellow, it bets on the colour with most cards unseen: not on the true one."""
    steps = "- move: (card for card in stock if card.colour != purple) to table\n- move: 1Y to table\n"
    steps += GUESS.format(evidence="rule_out: {card: next(player).hand, where: card.colour == yellow}", par="3/2")
    table = table_for(steps=steps)
    assert sorted(cards_in(table, "hand", 2)) == ["1B", "2R", "8R", "9P"]
    assert table.suggest("thinker") == "purple"


def test_its_worlds_respect_knowledge_that_leaves_one_way_to_fill_the_hands():
    steps = """
    - move: stock to table
    - move: (9P, 8R) to next(player).pile
    - rule_out: {card: next(player).pile, where: card.value < 8}
    - choose: {k: 'numbers(0, 21)'}
    - gain: 1 if k == sum(card.value for card in next(player).hand) else -1
    """
    assert table_for(steps=steps).suggest("thinker") == "4"


def test_it_finds_by_itself_that_an_eight_goes_on_the_partners_trick():
    """Its play-outs are random here, so no rule of thumb can have told it."""
    witless = "variant: witless\nstrategies: {casual: {turn: {card: 0}}}"
    rules = load_with("tressette+eights+my:witless", 4, witless=witless)
    third = "8R 1R 2R 3R 1Y 2Y 3Y 4Y 1P 2P 3P"
    others = [card.id for card in rules.deck.cards if card.id not in [*third.split(), "10B", "1B"]]
    thrown = []
    for seed in range(10):
        random.Random(seed).shuffle(others)
        hands = [["10B", *others[:10]], ["1B", *others[10:20]], third.split(), others[20:]]
        table = play(toolkit.Table(rules, seed, deck=dealt(*map(" ".join, hands))), "10B", "1B")
        thrown.append(table.suggest("thinker"))
    assert thrown.count("8R") >= 9


def test_a_long_run_can_be_cancelled():
    runner = Runner(load("whist"), ["thinker"] * 4, 1)
    with budget(0.05) as given:
        runner.play(1, 100_000)
    assert given.spent


def test_it_survives_rules_that_fault_or_spin_in_its_play_outs():
    steps = """
    - choose: {k: 'numbers(0, 2)'}
    - repeat: {while: k == 1, do: [shuffle: table]}
    - gain: 1 / k
    """
    assert toolkit.Table(scrap(steps=steps), bots="thinker").result.winners == (1,)
