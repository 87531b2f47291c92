import itertools
from collections import Counter

import numpy as np

import toolkit
from tests.support.scraps import scrap
from tests.support.tables import cards_in, load, many


def chi_square(counts, cells):
    mean = sum(counts.values()) / cells
    return sum((count - mean) ** 2 / mean for count in counts.values())


def test_all_orders_of_four_cards_are_equally_likely():
    """In a deal, and in a later shuffle. With 23 degrees of freedom, 49.7 is passed once in a thousand."""
    order = "for_each: {card: stock, where: card.colour == red and card.value < 4, do: [set: n = 10 * n + card.value]}"
    gather = "- move: table to stock\n"
    sort_then_shuffle = "- for_each: {card: deck, do: [move: card to stock]}\n- shuffle: stock\n"
    for before in (gather, sort_then_shuffle):
        counts = Counter(many(scrap(steps=f"{before}- {order}", hand=0), 48_000).scores[:, 0].tolist())
        assert len(counts) == 24
        assert chi_square(counts, 24) < 49.7


def test_the_share_of_decks_with_no_equal_neighbours():
    """4.4693%, from OEIS A190830."""
    steps = """
    - new_deal
    - for_each: {card: stock, do: [{if: held and held.value == card.value, set: n = 1}, set: held = card]}
    """
    share = 1 - many(scrap(steps=steps), 200_000).scores[:, 0].mean()
    assert abs(share - 0.044693) < 3.3 * (0.044693 * 0.955307 / 200_000) ** 0.5


def test_deals_depend_neither_on_the_bots_nor_on_other_chance():
    steps = "- choose: {k: 'numbers(0, 5)'}\n- repeat: {times: k, do: [shuffle: stock]}\n- new_deal"
    rules = scrap(steps=steps, sections="strategies: {casual: {play: {k: k}}}")
    stocks = {" ".join(cards_in(toolkit.Table(rules, 7, game=3, bots=bots), "stock")) for bots in ("random", "casual")}
    assert len(stocks) == 1


def test_recipes_with_one_deck_share_their_deals():
    tables = [toolkit.Table(load(recipe, 4), 5) for recipe in ("tressette", "tressette+thirds+lowest-wins")]
    assert cards_in(tables[0], "hand", 2) == cards_in(tables[1], "hand", 2)


def test_every_seed_and_game_has_its_own_deal():
    pairs = itertools.product([-1, 0, 1, 2, 2**70 + 5], [1, 2, 3])
    hands = [" ".join(cards_in(toolkit.Table(load("tressette"), seed, game=game), "stock")) for seed, game in pairs]
    assert len(set(hands)) == len(hands)


def test_a_seed_gives_the_same_deal_on_every_platform():
    """Worked out here with Python's own integers."""
    mask, golden = 2**64 - 1, 0x9E3779B97F4A7C15

    def mix(word):
        word = ((word ^ word >> 30) * 0xBF58476D1CE4E5B9) & mask
        word = ((word ^ word >> 27) * 0x94D049BB133111EB) & mask
        return word ^ word >> 31

    def derive(key, number):
        return mix((mix((key + golden) & mask) + number * golden) & mask)

    rules = scrap(steps="- new_deal")
    stream, cards = derive(derive(11, 4), 100 + 1), [card.id for card in rules.deck.cards]
    for last in range(43, 0, -1):
        stream = (stream + golden) & mask
        other = (mix(stream) >> 32) * (last + 1) >> 32
        cards[last], cards[other] = cards[other], cards[last]
    assert cards_in(toolkit.Table(rules, 11, game=4), "stock") == cards


def test_a_game_replays_alone():
    games = many(load("dernier"), 20, "casual", seed=9)
    assert [toolkit.Table(load("dernier"), 9, game=k + 1, bots="casual").result for k in range(20)] == [
        games.result(k) for k in range(20)
    ]
    assert len(np.unique(games.lengths)) > 5
