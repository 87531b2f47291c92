import random

import pytest

import toolkit
from tests.support.contract import check_cards
from tests.support.tables import PUPIL_RULES, cards_in, dealt, events, load, load_with, many, play


def value(card):
    return int(card[:-1])


class Referee:
    """The rules, written plainly. Where the stock is rebuilt, it learns the shuffle from the cards that were drawn."""

    def __init__(self, deck, players, variants, drawn):
        self.hands = [deck[seat : 7 * players : players] for seat in range(players)]
        self.discard, self.stock = [deck[7 * players]], deck[7 * players + 1 :]
        self.variants, self.drawn, self.shuffled = variants, drawn, False
        self.turns = self.idle = 0

    def draw(self, seat):
        if not self.stock and len(self.discard) > 1:
            self.stock, self.discard, self.shuffled = self.discard[:-1], self.discard[-1:], True
        if self.stock:
            card = self.drawn()
            assert card in self.stock if self.shuffled else card == self.stock[0]
            self.stock.remove(card)
            self.hands[seat].append(card)
            self.idle = 0

    def goes(self, card):
        top = self.discard[-1]
        same_value = value(card) == value(top) and "colour-only" not in self.variants
        return card[-1] == top[-1] or same_value or 0 in (value(card), value(top))

    def decisions(self):
        seat, way, threat, owed = 0, 1, None, 0
        while self.idle < len(self.hands):
            self.turns, self.idle, hand = self.turns + 1, self.idle + 1, self.hands[seat]
            legal = [c for c in hand if value(c) == threat] + ["accept"] if threat else list(filter(self.goes, hand))
            way_before = way
            if not legal:
                self.draw(seat)
            while legal:
                move = yield seat + 1, legal
                if move == "accept":
                    for _ in range(owed):
                        self.draw(seat)
                    threat, owed = None, 0
                    break
                hand.remove(move)
                self.discard.append(move)
                self.idle = 0
                if not hand:
                    return
                if value(move) == 10 and "reverse" in self.variants:
                    way = -way
                if value(move) == 9 and "skip" in self.variants:
                    threat = 9
                if value(move) == 1 and "draw-three" in self.variants:
                    threat, owed = 1, owed + 3
                legal = list(hand) if value(move) == 0 else []
            plays_again = len(self.hands) == 2 and way != way_before
            seat = seat if plays_again else (seat + way) % len(self.hands)


@pytest.mark.slow_except("-4", "colour-only+reverse+skip+draw-three-3", "reverse+skip+draw-three-2")
@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize(
    "variants", ["", "colour-only", "reverse+skip+draw-three", "colour-only+reverse+skip+draw-three"]
)
def test_games_agree_with_a_plain_referee(variants, players):
    rules, rng = load(f"dernier+{variants}", players), random.Random(players)
    for _ in range(25):
        deck = rng.sample([card.id for card in rules.deck.cards], 44)
        table, counter = toolkit.Table(rules, deck=deck), iter(range(10_000))
        referee = Referee(deck, players, variants, lambda t=table, c=counter: events(t, "card_drawn")[next(c)][1][0])
        game = referee.decisions()
        move = None
        while table.result is None:
            seat, legal = game.send(move)
            assert (table.to_move, sorted(table.legal_moves())) == (seat, sorted(legal))
            table.play(move := rng.choice(legal))
        with pytest.raises(StopIteration):
            game.send(move)
        scores = tuple(map(len, referee.hands))
        winners = tuple(seat for seat, score in enumerate(scores, 1) if score == min(scores))
        assert (table.result.scores, table.result.winners, table.result.length) == (scores, winners, referee.turns)


@pytest.mark.slow_except("dernier-31.2")
@pytest.mark.parametrize(("recipe", "mean"), [("dernier", 31.2), ("dernier+reverse+skip+draw-three", 40.6)])
def test_the_rulebooks_figures(recipe, mean):
    lengths = many(load(recipe), 90_000).lengths
    assert abs(lengths.mean() - mean) <= 0.1 + 2 * lengths.std() / 300


def table_of(parts, *hands, then):
    parts = [str(path) if (path := PUPIL_RULES / f"dernier/{part}.yaml").exists() else part for part in parts.split()]
    rules = load("+".join(["dernier", f"hand-size={len(hands[0].split())}", *parts]), len(hands))
    return toolkit.Table(rules, deck=dealt(*hands, then=then))


@pytest.mark.parametrize(("first", "legal"), [("0R", ["3R", "4B"]), ("1R", ["3R"]), ("9R", ["3R"]), ("10R", ["3R"])])
def test_the_first_card_has_no_power(first, legal):
    table = table_of("reverse skip draw-three", "3R 4B", "5R 6B", "7R 8B", then=first)
    assert (table.to_move, table.legal_moves()) == (1, legal)
    assert play(table, "3R").to_move == 2


def test_seat_1_is_next_when_seat_2_reverses():
    assert play(table_of("reverse", "3R 4R", "10R 6B", "7R 8B", then="2R"), "3R", "10R").to_move == 1


def test_threats_add_up_and_a_zero_is_no_answer():
    table = play(table_of("draw-three", "1R 4R 4B", "1B 0B 5B", "1Y 8B 8R", then="2R 6B 6Y 6P 6R 7B 7Y 7P 7R 9B"), "1R")
    assert table.legal_moves() == ["1B", "accept"]
    with pytest.raises(toolkit.IllegalMove, match="same number"):
        table.play("0B")
    play(table, "1B", "1Y", "accept")
    assert (len(cards_in(table, "hand", 1)), table.to_move) == (2 + 9, 2)


def test_zeros_chain_in_one_turn_and_may_be_last():
    table = play(table_of("", "0B 0Y 0P", "1B 2B 3B", "4B 5B 6B", then="7R"), "0B", "0Y", "0P")
    assert (table.result.winners, table.result.length) == ((1,), 1)


def test_the_last_card_has_no_power():
    table = play(table_of("swap-hands", "7R", "1B", "2B", then="5R"), "7R")
    assert table.result.scores == (0, 1, 1)


def test_the_game_ends_when_nobody_can_lay_or_draw():
    rules = load_with("dernier+my:never", never="variant: never\nforbid: {may_play: yes}")
    result = toolkit.Table(rules).result
    assert (result.scores, result.winners, result.length) == ((11, 11, 11, 10), (4,), 15 + 4)


def test_a_stock_is_rebuilt_from_the_discards_under_the_top_card_and_no_card_is_lost():
    deck = dealt("1B 2B", "3R 4R", "3Y 4Y", then="5B 6P")
    only = f"variant: few\nreplace:\n  in_deck: card in ({', '.join(deck)})"
    table = play(toolkit.Table(load_with("dernier+hand-size=2+my:few", 3, few=only), deck=deck), "1B")
    assert (len(events(table, "stock_rebuilt")), cards_in(table, "discard")) == (1, ["1B"])
    assert [set(cards_in(table, "hand", seat)) for seat in (2, 3)] == [{"3R", "4R", "6P"}, {"3Y", "4Y", "5B"}]
    check_cards(table)


def test_a_deck_too_small_is_refused_with_the_numbers():
    with pytest.raises(toolkit.RuleError, match=r"29 cards.*only 20"):
        load("dernier+max-value=4")


def test_going_again():
    assert play(table_of("again", "5R 4R", "1R 2B", "3R 4B", then="9R"), "5R").to_move == 1


def test_swapping_hands():
    table = play(table_of("swap-hands", "7R 4R", "1R 2B", "3R 4B", then="9R"), "7R")
    assert table.legal_moves() == ["2", "3"]
    table.play("3")
    assert (cards_in(table, "hand", 1), cards_in(table, "hand", 3)) == (["4B", "3R"], ["4R"])
    assert table.view(1)["zones"][3]["cards"] == ["4R"], "a player remembers the hand that they gave away"


def test_a_pupils_threat_adds_up():
    table = play(table_of("draw-two", "2R 4R", "2B 5B", "3R 4B", then="9R"), "2R", "2B", "accept")
    assert [seat for seat, _ in events(table, "card_drawn")][:4] == [3, 3, 3, 3]


def test_more_cards_may_be_laid():
    assert table_of("wild-eight makes-ten", "8B 7Y 6Y", "1R 2B 1B", "3B 4B 1Y", then="3R").legal_moves() == ["7Y", "8B"]


def test_a_wild_card_does_not_answer_a_threat():
    assert play(table_of("wild-eight skip", "9R 4R", "8B 5B", "3R 4B", then="2R"), "9R").legal_moves() == ["accept"]


def test_drawing_until_one_can_play():
    table = table_of("keep-drawing", "1B", "2B", "3B", then="9R 4Y 5Y 6R 7R")
    assert (table.to_move, table.legal_moves(), len(cards_in(table, "hand", 1))) == (1, ["6R"], 4)


def test_a_barred_last_card_leaves_a_draw_even_after_a_zero():
    table = play(table_of("no-last-nine", "0B 9R", "2B 3B", "4B 5B", then="8R 6Y"), "0B")
    assert (cards_in(table, "hand", 1), table.to_move) == (["9R", "6Y"], 2)


@pytest.mark.parametrize("recipe", ["dernier", "dernier+round-limit=12"])
def test_the_casual_robot_beats_random_ones(recipe):
    wins = [
        many(load(recipe), 1500, ["casual" if s == seat else "random" for s in range(4)]).winners >> seat & 1
        for seat in range(4)
    ]
    assert sum(won.mean() for won in wins) / 4 > 0.33
