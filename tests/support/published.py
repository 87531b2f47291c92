"""Record deals of beggar-my-neighbour and Straccia camicia, where that file lies beside the checkout."""

import json
from pathlib import Path

import pytest

import toolkit
from tests.support.tables import dealt, events

_FILE = Path(__file__).parents[3] / "shared" / "published-deals.json"


def published_deals(game):
    if not _FILE.exists():
        return [pytest.param(None, marks=pytest.mark.skip(reason="the published deals are not here"))]
    deals = json.loads(_FILE.read_text(encoding="utf-8"))["deals"]
    return [pytest.param(deal, id=deal["id"]) for deal in deals if deal["game"] == game]


def check_published(rules, deal, penalty_ranks):
    """Any sign but those ranks stands for any other card."""
    left = {sign: [card.id for card in rules.deck.cards if card.rank == sign] for sign in penalty_ranks}
    others = [card.id for card in rules.deck.cards if card.rank not in left]
    hands = [" ".join(left.get(sign, others).pop() for sign in hand) for hand in deal["hands"]]
    table, expected = toolkit.Table(rules, deck=dealt(*hands)), deal["expected"]
    if expected["status"] == "loop":
        assert table.result.outcome == "endless"
        return
    assert (table.result.outcome, table.result.length) == ("won", expected["cards"])
    if "winner" in expected:
        assert table.result.winners == (expected["winner"],)
    if "tricks" in expected:
        assert len(events(table, "round_won")) == expected["tricks"]
