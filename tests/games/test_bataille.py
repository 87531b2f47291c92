import random
from fractions import Fraction

import pytest

import toolkit
from tests.support.tables import PUPIL_RULES, cards_in, dealt, events, load, many
from toolkit.engine.outcomes import ENDLESS

DECK = [f"{value}{colour}" for value in range(11) for colour in "BYPR"]


def value(card):
    return int(card[:-1])


COMBINE = {
    "": sum,
    "sums": sum,
    "products": lambda v: v[0] * v[-1] if len(v) == 2 else v[0],
    "differences": lambda v: max(v) - min(v) if len(v) == 2 else v[0],
    "fractions": lambda v: 1 if len(v) == 1 else Fraction(min(v), max(v) or 1),
}


def referee(deck, players, way, face_down, sign, limit):
    """The rules with `ordered-pickup`, written plainly. Returns the winners, the scores and the rounds."""
    piles, laid = [deck[seat::players] for seat in range(players)], [[] for _ in range(players)]
    turned, still_in, rounds = 2 if way else 1, list(range(players)), 0

    def lay(seat, count):
        cards, piles[seat] = piles[seat][:count], piles[seat][count:]
        laid[seat] += cards
        return [value(card) for card in cards]

    def compare(seats):
        totals = {seat: sign * COMBINE[way](lay(seat, turned)) for seat in seats}
        return [seat for seat in seats if totals[seat] == max(totals.values())]

    def take(seat):
        for cards in laid:
            piles[seat] += cards
            cards.clear()

    while len(still_in) > 1 and rounds < limit:
        rounds += 1
        fighters = tied = compare(still_in)
        while len(fighters) > 1:
            tied, fighters = fighters, [seat for seat in fighters if piles[seat]]
            if len(fighters) > 1:
                for seat in fighters:
                    lay(seat, max(0, min(face_down, len(piles[seat]) - turned)))
                fighters = compare(fighters)
        if fighters:
            take(fighters[0])
        still_in = [seat for seat in still_in if piles[seat]]
        if not still_in:
            return tuple(seat + 1 for seat in tied), (0,) * players, rounds
    if len(still_in) == 1:
        take(still_in[0])
    scores = tuple(map(len, piles))
    return tuple(seat + 1 for seat in range(players) if scores[seat] == max(scores)), scores, rounds


@pytest.mark.slow_except("-2", "sums-3", "fractions-4")
@pytest.mark.parametrize("players", [2, 3, 4, 6])
@pytest.mark.parametrize("way", COMBINE)
def test_games_agree_with_a_plain_referee(way, players):
    """Small decks, so that fighters often run short, run out, and run out together."""
    rng = random.Random(f"{way}{players}")
    for top, face_down, lowest in [(1, 4, False), (2, 1, True), (3, 0, False), (10, 4, True)]:
        recipe = f"bataille+ordered-pickup+round-limit=40+max-value={top}+face-down={face_down}+{way}"
        rules = load(recipe + "+lowest-wins" * lowest, players)
        for _ in range(25):
            deck = rng.sample(DECK[: 4 * top + 4], 4 * top + 4)
            result = toolkit.Table(rules, deck=deck).result
            expected = referee(deck, players, way, face_down, -1 if lowest else 1, 40)
            assert (result.winners, result.scores, result.length) == expected, deck


@pytest.mark.slow_except("bataille-134.6-1.1")
@pytest.mark.parametrize(
    ("recipe", "mean", "margin"),
    [
        ("bataille", 134.6, 1.1),
        ("bataille+face-down=2", 226.0, 2.6),
        ("bataille+sums", 63.0, 0.5),
        ("bataille+small-deck", 25.1, 0.2),
    ],
)
def test_the_rulebooks_figures(recipe, mean, margin):
    lengths = many(load(recipe), 40_000).lengths
    assert abs(lengths.mean() - mean) <= margin + 2 * lengths.std() / 200


def test_three_players_get_15_15_and_14():
    table = toolkit.Table(load("bataille+round-limit=1", 3), deck="10B 1B 2B")
    assert table.result.scores == (17, 14, 13)


def test_a_battle_lays_four_and_turns_a_fifth():
    deck = dealt("5B 1B 1Y 1P 1R 2B", "5Y 10B 10Y 10P 10R 0B")
    table = toolkit.Table(load("bataille+round-limit=1"), deck=deck)
    assert events(table, "cards_shown") == [(1, ["5B"]), (2, ["5Y"]), (1, ["2B"]), (2, ["0B"])]
    assert (table.result.scores, table.result.length) == ((28, 16), 1)
    assert table.view(1)["zones"][1]["cards"] == [None] * 28, "the cards won were shuffled"


def test_when_nobody_has_a_card_the_last_fighters_tie_on_nothing():
    result = toolkit.Table(load("bataille+max-value=0")).result
    assert (result.outcome, result.winners, result.scores) == ("tied", (1, 2), (0, 0))


def test_the_call_changes_no_game():
    assert (
        many(load('bataille+call="1+1, battle!"'), 200).rows[:, :3] == many(load("bataille"), 200).rows[:, :3]
    ).all()


def test_a_game_is_endless_only_if_it_really_never_ends():
    games = many(load("bataille+ordered-pickup"), 200)
    endless = [number for number, outcome in enumerate(games.outcomes, 1) if outcome == ENDLESS]
    longer = many(load("bataille+ordered-pickup+round-limit=20000"), 200)
    assert endless
    assert endless == [number for number, length in enumerate(longer.lengths, 1) if length == 20_000]


def first_round(rules, *hands, players=None):
    recipe = "+".join(["bataille+round-limit=1", *(str(PUPIL_RULES / f"bataille/{r}.yaml") for r in rules.split())])
    return toolkit.Table(load(recipe, players), deck=dealt(*hands))


@pytest.mark.parametrize(
    ("rules", "hands", "winner"),
    [
        ("multiply", ["3B 4B", "10B 1B"], 1),
        ("thirty-seven", ["3B 7B", "4B 0B"], 2),
        ("nearest-five", ["4B", "10B"], 1),
        ("little-zero", ["10B", "0B"], 2),
        ("little-zero", ["10B", "0B", "3B"], 3),
        ("red-wins-ties", ["6B", "6R"], 2),
        ("red-wins-ties", ["7B", "6R"], 1),
        ("nearest-five red-wins-ties", ["4B", "6R"], 2),
        ("multiply nearest-five little-zero red-wins-ties", ["10R 1B", "0B 1Y"], 2),
    ],
)
def test_pupils_comparisons(rules, hands, winner):
    assert first_round(rules, *hands, players=len(hands)).result.winners == (winner,)


def test_holding_three_cards():
    table = first_round("hold-three", "1B 9B 2B", "3B 4B 5B")
    assert table.legal_moves() == ["1B", "2B", "9B"]
    table.play("9B")
    table.play("5B")
    assert (table.result.scores, cards_in(table, "hand", 1)) == ((23, 21), ["1B", "2B"])


def test_stopping_after_ten_rounds():
    assert many(load(f"bataille+{PUPIL_RULES}/bataille/ten-rounds.yaml"), 200).lengths.max() == 10
