import pytest

import toolkit
from tests.support.tables import load_with, play
from toolkit.app.kit import text
from toolkit.app.play.frames import Framer


def test_a_bid_shows_only_once_it_is_made(monkeypatch):
    monkeypatch.setattr(text, "lang", lambda: "en")
    table = play(toolkit.Table(toolkit.load("whist+hand-size=3")), "0")
    seats = Framer(table.rules, table.view(2)).frame()["seats"]
    bids = [[fact["values"] for fact in seat["facts"] if fact["title"] == "Bid"] for seat in seats]
    assert bids == [[[{"text": "0"}]], [], [], []]


def test_a_misspelt_switch_is_refused():
    with pytest.raises(toolkit.RuleError, match="Did you mean `has_bid`"):
        load_with("whist+my:x", x="variant: x\nvariables:\n  luck: {start: 0, title: Luck, shown_if: has_bids}")
