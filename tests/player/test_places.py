"""Places at the play table: what is drawn, what is tapped, and when the table waits."""

from tests.support.laid_out import TRASH
from tests.support.tables import cards_in, load, load_with
from toolkit.player import Seating, TableSession


def sit(rules, *bots):
    return TableSession(Seating(rules, 1, bots))


def grid_of(game):
    return next(zone for zone in game.view()["zones"] if zone["name"] == "grid")


def turn_two(game, alike):
    values = [card[:-1] for card in cards_in(game.stop.instant.table(), "grid")]
    second = next(place for place in range(1, len(values)) if (values[place] == values[0]) == alike)
    assert game.choose(0)
    assert game.choose(second - 1)
    return [place in (0, second) for place in range(len(values))]


def test_two_turned_cards_wait_to_be_looked_at_and_are_then_left_to_memory():
    game = sit(load("memory"), None, None)
    turned = turn_two(game, alike=False)
    assert (game.stop.before_clearing, grid_of(game)["face_up"]) == (True, turned)
    game.step()
    assert (game.question.seat, any(grid_of(game)["face_up"])) == (1, False)
    assert {option.cards for option in game.question.options} == {(None,)}
    assert [option.spots[0].place for option in game.question.options] == list(range(1, 21))


def test_a_pair_waits_too_and_undoing_turns_the_last_card_back():
    game = sit(load("memory"), None, "casual")
    turned = turn_two(game, alike=True)
    assert game.stop.before_clearing
    game.step()
    assert grid_of(game)["places"] == [place for place, gone in enumerate(turned, 1) if not gone]
    game.undo()
    assert grid_of(game)["face_up"] == [True] + [False] * 19
    assert grid_of(game)["cards"][1:] == [None] * 19


def test_a_place_is_chosen_in_the_players_own_zone():
    game = sit(load_with("my:trash", trash=TRASH), None, None)
    seats = set()
    while game.stop.waits_for != "nothing":
        if question := game.question:
            seats.add(question.seat)
            for option in question.options:
                ((zone, place),) = option.spots
                assert (game.rules.zones[zone].owners, place) == ((question.seat,), int(option.move))
        assert game.choose(0) or game.step()
    assert seats == {0, 1}
