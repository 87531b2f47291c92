import pytest

from tests.support.published import check_published, published_deals
from tests.support.tables import dealt, events, load
from toolkit import RuleError, Table


@pytest.mark.slow_except("paulhus-1999", "casella-2024")
@pytest.mark.parametrize("deal", published_deals("beggar-my-neighbour"))
def test_published_deals(deal):
    check_published(load("beggar-my-neighbour"), deal, "JQKA")


@pytest.mark.parametrize(("card", "cost"), [("JS", 1), ("QS", 2), ("KS", 3), ("AS", 4)])
def test_what_each_card_demands_and_that_nothing_else_counts(card, cost):
    table = Table(load("beggar-my-neighbour"), deck=dealt(f"{card} 5S 6S 7S", "2H 3H 10H 9H"))
    taker, cards = events(table, "round_won")[0]
    assert (taker, set(cards)) == (1, {card, *["2H", "3H", "10H", "9H"][:cost]})


def test_nobody_slaps_and_the_winner_has_all_the_cards():
    table = Table(load("beggar-my-neighbour"), deck="5S 5H")
    assert not events(table, "slapped")
    assert sorted(table.result.scores) == [0, 52]


def test_a_variant_about_slapping_is_refused():
    with pytest.raises(RuleError, match="make-ten"):
        load("beggar-my-neighbour+make-ten")
