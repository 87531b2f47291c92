import collections
import itertools

import pytest

from tests.support.tables import load
from toolkit.engine.stepping import first_instant
from toolkit.engine.table import Table, position_of, story_events_of
from toolkit.engine.views import shared_view


def instants(rules, seed, bots):
    instant = first_instant(rules, seed, bots)
    while True:
        yield instant
        if instant.result:
            return
        instant = instant.next()


@pytest.mark.parametrize(
    ("recipe", "bots"), [("dernier+skip", "casual"), ("coverta+steal", "random"), ("scopa+max-value=3", "thinker")]
)
def test_stepping_plays_the_same_game_as_a_table(recipe, bots):
    table, stepped = Table(load(recipe), 4, bots=bots), list(instants(load(recipe), 4, bots))
    assert stepped[-1].result == table.result
    assert [instant.told for instant in stepped if instant.told] == list(story_events_of(table))


def test_only_those_who_race_can_be_made_to_win():
    """Under `steal` the racers are the player on turn and those who have offered a card."""
    rules, sizes = load("coverta+steal"), collections.Counter()
    offers = [number for number, zone in enumerate(rules.zones) if zone.definition.name == "offer"]
    game = list(instants(rules, 2, "casual")) + list(instants(rules, 2, "random"))
    for before, race in itertools.pairwise(game):
        if race.told and race.told.moment.kind == "raced":
            offered = {seat for seat, zone in enumerate(offers) if race.position.cards_in(zone)}
            outcomes = before.race_outcomes(race)
            assert set(outcomes) == offered | {race.table().view(1)["on_turn"] - 1}
            assert all(outcome.told.values["player"] == seat for seat, outcome in outcomes.items())
            sizes[len(outcomes)] += 1
    assert len(sizes) > 1


def test_a_shared_view_holds_only_what_all_its_seats_know():
    position = position_of(Table(load("briscola+trump", 4), 1))

    def seen(audience):
        return sum(card is not None for zone in shared_view(position, audience)["zones"] for card in zone["cards"])

    assert [seen([1]), seen([0, 2]), seen([])] == [3 + 1, 1, 12 + 1]
