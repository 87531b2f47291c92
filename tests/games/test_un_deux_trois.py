import math

import pytest

from tests.support.published import check_published, published_deals
from tests.support.refereeing import leaders, measured, shuffled_dots, value
from tests.support.tables import PUPIL_RULES, cards_in, dealt, events, load, load_with, many
from toolkit import Table

GAME = "un-deux-trois"


def opening(variants, *piles):
    """The game stopped once as many cards are laid as are given; `.` is a card that is not reached."""
    cards, spare = dealt(*piles), (card for card in shuffled_dots(0) if card not in dealt(*piles))
    rules = load(f"{GAME}{variants}+round-limit={sum(card != '.' for card in cards)}", len(piles))
    return Table(rules, deck=[next(spare) if card == "." else card for card in cards])


def only(variants, *piles, seed=1):
    """A whole game with no other cards than these."""
    small = f"variant: small\nreplace:\n  in_deck: card in ({', '.join(dealt(*piles))})"
    return Table(load_with(f"{GAME}{variants}+my:small", len(piles), small=small), seed, dealt(*piles))


def laid(table):
    return " ".join(f"{seat}:{card}" for seat, (card,) in events(table, "card_played"))


def takers(table):
    return [seat for seat, _cards in events(table, "round_won")]


def referee(deck, seats, variants, slappers, limit):
    """Every card laid, and the scores. Who wins each race is read from `slappers`."""
    piles, still_in = [deck[seat::seats] for seat in range(seats)], list(range(seats))
    centre, history, turn, creditor, owed = [], [], 0, None, 0

    def after(seat):
        return min(still_in, key=lambda other: (other - seat - 1) % seats)

    while len(still_in) > 1:
        taker = None
        if not piles[turn]:
            still_in.remove(turn)
            taker, turn = creditor, after(turn)
        elif len(history) == limit:
            break
        else:
            centre.append(piles[turn].pop(0))
            history.append((turn + 1, [centre[-1]]))
            new, old = value(centre[-1]), value(centre[-2]) if len(centre) > 1 else None
            pair = old == (10 - new if "make-ten" in variants else new) and history[-2][0] != turn + 1
            if pair and "no-snap" not in variants:
                taker = slappers.pop(0) - 1
                assert taker in still_in
            elif "penalty-cards" in variants and new in (1, 2, 3):
                creditor, owed, turn = turn, new, after(turn)
            elif owed:
                owed -= 1
                taker = None if owed else creditor
            else:
                turn = after(turn)
        if taker is not None:
            piles[taker] += centre
            centre, turn, creditor, owed = [], taker, None, 0
            still_in = [seat for seat in still_in if piles[seat]]
    if len(still_in) == 1:
        piles[still_in[0]] += centre
    assert not slappers
    return history, tuple(map(len, piles))


@pytest.mark.slow_except("-10-20000-2")
@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize(
    ("variants", "highest", "limit"),
    [
        ("", 10, 20000),
        ("", 1, 20000),
        ("+no-snap", 10, 20000),
        ("+penalty-cards", 10, 300),
        ("+penalty-cards", 4, 20000),
        ("+penalty-cards+no-snap", 5, 300),
        ("+penalty-cards+make-ten", 10, 40),
    ],
)
def test_agrees_with_a_referee(variants, highest, limit, seats):
    rules = load(f"{GAME}{variants}+max-value={highest}+round-limit={limit}", seats)
    for seed in range(10):
        deck = shuffled_dots(seed, highest)
        table = Table(rules, seed, deck)
        history, scores = referee(deck, seats, variants, [seat for seat, _none in events(table, "slapped")], limit)
        assert events(table, "card_played") == history
        assert (table.result.scores, table.result.length) == (scores, len(history))
        assert table.result.winners == leaders(scores)


@pytest.mark.parametrize(
    ("variants", "seats", "mean", "margin"), [("", 3, 74.4, 0.3), ("+penalty-cards", 2, 285.5, 2.7)]
)
def test_mean_length_of_the_rulebook(variants, seats, mean, margin):
    lengths = many(load(GAME + variants, seats), 20_000).lengths
    assert abs(lengths.mean() - mean) < margin + 3 * lengths.std() / math.sqrt(len(lengths))


@pytest.mark.parametrize("deal", published_deals("straccia-camicia"))
def test_published_deals(deal):
    check_published(load(f"{GAME}+penalty-cards+no-snap+max-value=9"), deal, "123")


def test_example_of_the_rulebook():
    table = opening("+penalty-cards", "2B . .", "8B 3B .", "5B 8Y 6B")
    assert laid(table) == "1:2B 2:8B 2:3B 3:5B 3:8Y 3:6B"
    assert takers(table) == [2]


def test_the_centre_comes_up_in_the_order_laid_and_its_taker_lays_next():
    table = only("+penalty-cards+round-limit=6", "5B 1B", "6B 7B", seed=1)
    assert cards_in(table, "pile", 1)[::-1] == ["5B", "6B", "1B", "7B"]
    assert laid(opening("+penalty-cards", "5B 6B", "1B 9B")) == "1:5B 2:1B 1:6B 2:9B"
    assert laid(opening("+penalty-cards", "1B 6B", "5B .", ". .")) == "1:1B 2:5B 1:6B"


def test_each_player_is_as_likely_to_slap_first():
    rules = load(f"{GAME}+round-limit=2", 3)
    slappers = [takers(Table(rules, seed, "5B 5Y"))[0] for seed in range(300)]
    assert all(70 < slappers.count(seat) < 130 for seat in (1, 2, 3))


def test_a_player_who_laid_their_last_card_may_still_slap():
    assert {only("", "5B", "5Y", seed=seed).result.winners for seed in range(20)} == {(1,), (2,)}


def test_a_last_card_that_demands_payment_keeps_its_player_in():
    table = only("+penalty-cards+round-limit=4", "5B 1B", "6B 7B")
    assert (table.result.winners, table.result.scores) == ((1,), (4, 0))


def test_no_slap_on_a_buried_pair():
    assert takers(opening("", "4B 4Y", "7B 8B")) == []


def test_no_slap_on_a_pair_split_by_a_pick_up():
    table = opening("+penalty-cards", "1B 7Y", "7B .")
    assert (laid(table), events(table, "slapped")) == ("1:1B 2:7B 1:7Y", [])


def test_no_slap_on_a_pair_laid_by_one_player():
    table = opening("+penalty-cards", "2B .", "7B 7Y")
    assert (takers(table), events(table, "slapped")) == ([1], [])


def test_a_slap_comes_first_and_cancels_the_debt():
    table = opening("+penalty-cards", "3B 5B", "3Y 6B")
    ((slapper, _none),) = events(table, "slapped")
    assert [seat for seat, _card in events(table, "card_played")] == [1, 2, slapper, 3 - slapper]


def test_a_debtor_who_runs_out_is_out_and_the_debt_does_not_pass_on():
    table = only("+penalty-cards+round-limit=4", "3B 8B", "5B", "6B")
    assert laid(table) == "1:3B 2:5B 1:8B 3:6B"
    assert takers(table) == [1]


def test_two_neighbours_go_out_together_and_the_last_player_takes_the_centre():
    table = only("", "4B 8B", "5B 9B", "6B", "7B")
    assert laid(table) == "1:4B 2:5B 3:6B 4:7B 1:8B 2:9B"
    assert [seat for seat, _none in events(table, "cannot_play")] == [3, 4, 1]
    assert table.result.scores == (0, 6, 0, 0)


def test_make_ten_replaces_the_pair():
    assert len(takers(opening("+make-ten", "4B", "6B"))) == 1
    assert takers(opening("+make-ten", "4B", "4Y")) == []


def test_slaps_are_measured():
    rules = load(GAME)
    assert measured(many(rules, 1), "slaps")[0] == len(events(Table(rules), "slapped")) > 0


def test_pupils_slap_a_sandwich():
    sandwich = f"+{PUPIL_RULES / GAME / 'sandwich.yaml'}"
    assert [sorted(cards) for _seat, cards in events(opening(sandwich, "4B 4Y", "7B"), "round_won")] == [
        ["4B", "4Y", "7B"]
    ]
    assert takers(opening(sandwich, "4B 5Y", "7B")) == []
