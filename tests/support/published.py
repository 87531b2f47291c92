"""Record deals of beggar-my-neighbour and Straccia camicia, as their finders published them."""

from pathlib import Path

import pytest
import yaml

import toolkit
from tests.support.tables import dealt, events

_FILE = Path(__file__).parents[1] / "games" / "published-deals.yaml"


def published_deals(game):
    deals = yaml.safe_load(_FILE.read_text(encoding="utf-8"))[game]
    return [pytest.param(deal, id=name) for name, deal in deals.items()]


def check_published(rules, deal, penalty_ranks):
    """Any sign but those ranks stands for any other card."""
    left = {sign: [card.id for card in rules.deck.cards if card.rank == sign] for sign in penalty_ranks}
    others = [card.id for card in rules.deck.cards if card.rank not in left]
    hands = [" ".join(left.get(sign, others).pop() for sign in hand) for hand in deal["hands"]]
    table, expected = toolkit.Table(rules, deck=dealt(*hands)), deal["result"]
    if expected.get("endless"):
        assert table.result.outcome == "endless"
        return
    assert (table.result.outcome, table.result.length) == ("won", expected["cards"])
    if "winner" in expected:
        assert table.result.winners == (expected["winner"],)
    if "tricks" in expected:
        assert len(events(table, "round_won")) == expected["tricks"]
