import random
from collections import Counter
from fractions import Fraction

import pytest

import toolkit
from tests.support.tables import cards_in, events, load, load_with, many
from toolkit.engine.outcomes import TIED
from toolkit.render.story import story

DOTS = [number for number in range(11) for _colour in range(4)]
HALF, THREE_QUARTERS = Fraction(1, 2), Fraction(3, 4)
# A recipe, its cards' values, the partner of a value, and how many cards are left without one.
CASES = [
    ("old-maid", DOTS, lambda value: value, 0),
    ("old-maid+pair-total=10", DOTS, lambda value: 10 - value, 0),
    ("old-maid+pair-total=7", DOTS, lambda value: 7 - value, 12),
    ("old-maid+pair-product=12", DOTS, lambda value: value and Fraction(12, value), 28),
    ("old-maid+cards=1..7+colours=3", [*range(1, 8)] * 3, lambda value: value, 7),
    ("old-maid+pair-total=100+cards=1..100", [*range(1, 101)], lambda value: 100 - value, 2),
    ('old-maid+cards="7x8 56 6x9 54 6x7 42 9"+colours=1', [56, 56, 54, 54, 42, 42, 9], lambda value: value, 1),
    ('old-maid+cards="1/2 0,5 50% 3/4 0,75"+colours=2', [HALF] * 6 + [THREE_QUARTERS] * 4, lambda value: value, 0),
]


def without_pairs(hand, partner):
    kept = Counter()
    for value in hand.elements():
        if kept[partner(value)] and (value or partner(0) != 0 or partner(1) == 1):  # 0 divides no product
            kept[partner(value)] -= 1
        else:
            kept[value] += 1
    return +kept


class Referee:
    """The game on the cards' values alone. It is told which card a blind choice took."""

    def __init__(self, cards, players, partner):
        self.partner, self.turns = partner, 0
        self.hands = [without_pairs(Counter(cards[seat::players]), partner) for seat in range(players)]
        self.playing = list(range(players))
        self.see_who_is_safe()

    def see_who_is_safe(self):
        self.playing = [seat for seat in self.playing if self.hands[seat]]

    def giver_to(self, seat):
        return self.playing[self.playing.index(seat) - 1]

    def first_after(self, seat):
        return next((other for other in self.playing if other > seat), self.playing[0])

    def take(self, seat, value):
        giver = self.giver_to(seat)
        assert self.hands[giver][value]
        self.hands[giver] -= Counter([value])
        self.hands[seat] = without_pairs(self.hands[seat] + Counter([value]), self.partner)
        self.turns += 1
        self.see_who_is_safe()


@pytest.mark.parametrize(("recipe", "values", "partner", "spare"), CASES, ids=[case[0] for case in CASES])
@pytest.mark.parametrize("players", [2, 3, pytest.param(5, marks=pytest.mark.slow)])
def test_against_a_referee(recipe, values, partner, spare, players):
    rules = load(recipe, players)
    value_of = {card.id: card.attributes["value"] for card in rules.deck.cards}
    assert sorted(value_of.values()) == sorted(values)
    for seed in range(12):
        rng = random.Random(seed)
        deck = rng.sample(list(value_of), len(value_of))
        table = toolkit.Table(rules, seed=seed, deck=deck)
        aside = cards_in(table, "aside")
        hidden, *dealt = (value_of[card] for card in deck if card not in aside)
        assert (len(aside), without_pairs(Counter([hidden, *dealt]), partner)) == (spare, Counter())
        referee, seat = Referee(dealt, players, partner), -1
        while len(referee.playing) > 1:
            seat = referee.first_after(seat)
            assert table.to_move == seat + 1
            assert len(table.legal_moves()) == referee.hands[referee.giver_to(seat)].total()
            table.play(rng.choice(table.legal_moves()))
            referee.take(seat, value_of[events(table, "card_taken")[-1][1][0]])
        (loser,) = referee.playing
        assert referee.hands[loser] == Counter([partner(hidden)])
        assert [seat for seat, _cards in events(table, "lost")] == [loser + 1]
        result = table.result
        assert (result.scores, result.length) == (tuple(hand.total() for hand in referee.hands), referee.turns)
        assert result.winners == tuple(seat + 1 for seat in range(players) if seat != loser)


@pytest.mark.parametrize(
    "cards", ["cards=1..20+colours=1", "pair-total=50", 'pair-total=10+cards="7 7 7 7 7 7 3"+colours=1']
)
def test_cards_that_make_too_few_pairs_are_refused(cards):
    with pytest.raises(toolkit.RuleError, match="Too few of these cards make pairs"):
        toolkit.load(f"old-maid+{cards}")


def test_it_ends_when_a_house_rule_leaves_several_cards_without_a_partner():
    near = "variant: near\nreplace:\n  may_match: other.value == card.value + 1"
    assert many(load_with("old-maid+my:near", near=near), 200).outcomes.max() <= TIED


def test_nobody_loses_a_game_that_is_stopped_early():
    assert events(toolkit.Table(load("old-maid+round-limit=1"), bots="casual"), "lost") == []


def test_only_the_two_players_see_the_card_that_is_taken():
    table = toolkit.Table(load("old-maid"))
    table.play("?1")
    seen = [next(line.cards for line in story(table, seat) if line.event == "card_taken") for seat in (1, 2, 3)]
    assert [len(cards) for cards in seen] == [1, 0, 1]
