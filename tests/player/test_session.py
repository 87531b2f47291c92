import random

import pytest

from tests.support.tables import PUPIL_RULES, cards_in, load, load_with
from toolkit.engine.table import Table
from toolkit.player import Seating, TableSession
from toolkit.player.move_encoding import decode_moves, encode_moves
from toolkit.render.story import story


def sit(rules, people=1, seed=1, by_hand=False):
    rules = load(rules) if isinstance(rules, str) else rules
    return TableSession(
        Seating(rules, seed, tuple(None if s < people else "casual" for s in range(rules.players)), by_hand)
    )


def tap(game, luck):
    """Do whatever is asked, and return the move if it was one."""
    game.confirm_handover()
    if question := game.question:
        place = luck.randrange(len(question.options))
        assert game.choose(place)
        return question.options[place].move
    assert game.finish_race(luck.choice(list(game.stop.racers))) if game.stop.racers else game.step()
    return None


def truth(game, zone, seat=None):
    return cards_in(game.stop.instant.table(), zone, seat)


RECIPES = ["bataille+small-deck", "scopa+sums", "produit", "whist+hand-size=3", "coverta+steal", "tens-go-fish"]


@pytest.mark.parametrize("people", [1, 2])
@pytest.mark.parametrize(
    "recipe", [*RECIPES, "twenty-one", "memory+pairs=4", f"dernier+{PUPIL_RULES}/dernier/swap-hands.yaml"]
)
def test_a_session_is_the_same_game_as_a_table(recipe, people):
    game, luck = sit(recipe, people), random.Random(1)
    table = Table(game.rules, 1, bots=game.seating.bots)
    while game.stop.waits_for != "nothing":
        if (move := tap(game, luck)) is not None:
            table.play(move)
    assert game.stop.instant.result == table.result
    story_table = story(game.story_table(game.told, [0]), 1)
    assert [line.to_dict() for line in story_table] == [line.to_dict() for line in story(table, 1)]


def test_a_full_trick_waits_to_be_looked_at():
    game, luck, looks = sit("triomphe"), random.Random(2), 0
    while game.stop.waits_for != "nothing":
        tap(game, luck)
        if game.stop.waits_for == "step":
            assert len(truth(game, "table")) == 4
            looks += 1
    assert looks == 11


def test_one_tap_plays_one_round_and_leaves_its_cards_showing():
    game = sit("bataille+face-down=0", seed=2)
    for _tap in range(12):
        before = game.stop.instant.length
        game.step()
        assert len(truth(game, "shown", 1)) == len(truth(game, "shown", 2)) == 1
        assert game.stop.instant.length - before <= 1


def test_hurrying_ends_as_the_draw_would():
    game = sit("un-deux-trois", by_hand=True)
    game.hurry()
    assert game.stop.instant.result == Table(game.rules, 1).result


@pytest.mark.parametrize(("winner", "taker"), [(0, 1), (None, 2)])
def test_the_quickest_takes_the_centre(winner, taker):
    game = sit("un-deux-trois", by_hand=True)
    while not game.stop.racers:
        game.step()
    centre = truth(game, "table")
    assert centre[-1][:-1] == centre[-2][:-1]
    assert not game.step()
    game.finish_race(winner)
    game.step()
    assert set(centre) <= set(truth(game, "pile", taker))


def test_the_screen_hides_every_hand_between_two_people():
    game = sit("produit", people=2)

    def seen():
        return {card for zone in game.view()["zones"] for card in zone["cards"] if card}

    assert (game.needs_handover, game.question, seen(), game.choose(0), game.hint()) == (True, None, set(), False, None)
    game.confirm_handover()
    assert seen() == set(truth(game, "hand", 1))
    game.choose(0)
    assert (game.needs_handover, seen()) == (True, set())
    game.undo()
    assert (game.needs_handover, seen()) == (True, set())


def test_undoing_goes_back_through_every_choice():
    game, luck, views = sit("tressette"), random.Random(3), []
    while game.stop.waits_for != "nothing":
        views += [game.view()] if game.question else []
        tap(game, luck)
    assert len(views) == 22
    for view in reversed(views):
        game.undo()
        assert game.view() == view


def test_a_bookmark_gives_the_game_back_and_fits_no_other():
    game, luck = sit("un-deux-trois", by_hand=True), random.Random(4)
    for _tap in range(20):
        tap(game, luck)
    bookmark = encode_moves(game.seating, game.actions)
    assert TableSession(game.seating, decode_moves(game.seating, bookmark)).told == game.told
    assert decode_moves(sit("un-deux-trois", seed=2, by_hand=True).seating, bookmark) is None
    for damaged in ("", "é.1", bookmark[3:], bookmark + "0", "AAAA.-1", "AAAA." + "9" * 30):
        assert decode_moves(game.seating, damaged) is None
    assert TableSession(game.seating, [0, 900, 0]).actions == [0]


def test_a_barred_number_is_shown_with_its_rule():
    rules = load("whist+hook+hand-size=2")
    game = TableSession(Seating(rules, 1, (None,) * 4))
    for bid in ("1", "0", "0"):
        game.confirm_handover()
        game.choose([option.move for option in game.question.options].index(bid))
    game.confirm_handover()
    assert ([option.move for option in game.question.options], game.question.barred_numbers) == (["0", "2"], [1])
    assert game.stop.instant.objection("3") is None


def test_why_a_card_may_not_be_played():
    small = "variant: small\nforbid: {may_play: {if: card.value > 4, text: Nothing above 4.}}"
    single, pairs = (sit(load_with(f"{game}+my:small", small=small)) for game in ("tressette", "produit"))

    def big(game, seat):
        return [next(card for card in truth(game, "hand", seat) if int(card[:-1]) > 4)]

    assert single.objection(big(single, 1)).render("en") == "Nothing above 4."
    assert single.objection(big(single, 2)) is None
    assert pairs.objection(big(pairs, 1)) is not None


def test_cards_chosen_blind_are_not_named():
    blind = """
        variant: blind
        add:
          rob:
            when: game_started
            do: [choose: {card: next(player).hand}, move: card to hand]
    """
    options = sit(load_with("dernier+my:blind", blind=blind)).question.options
    assert [option.cards for option in options] == [(None,)] * 7
    assert [option.move for option in options] == [f"?{place}" for place in range(1, 8)]


def test_rules_that_spin_still_come_to_rest():
    spin = """
        variant: spin
        add:
          spin:
            when: game_started
            do: [repeat: {while: yes, do: [shuffle: stock]}]
    """
    game = sit(load_with("dernier+my:spin", spin=spin))
    assert game.stop.waits_for == "step"
    assert len(game.stop.beats) <= 60
