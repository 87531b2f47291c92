"""A second tap at the same spot does nothing, on any page, but where a control is meant to be tapped again."""

from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.ideas import hand_size, in_words
from tests.support.tapping import GAPS_MS, tap_twice
from toolkit.rules.ruleset import load_recipe
from toolkit.teaching.board import ANIMALS, Activity, Board
from toolkit.teaching.shelf import Shelf

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True}
IDLE = '[data-test-script-state="notRunning"]'


@pytest.fixture(autouse=True)
def _files_of_the_app(app_home, home, monkeypatch):
    monkeypatch.setenv("CARDLAB_HOME", str(app_home))


def settle(page):
    """Long enough for a second tap to have been answered, had it been sent."""
    page.wait_for_timeout(300)
    expect(page.locator(IDLE)).to_be_visible()


def in_address(page, name):
    return parse_qs(urlsplit(page.url).query).get(name, [])


@pytest.mark.parametrize("finger", [False, True], ids=["mouse", "finger"])
def test_delete_bins_one_rule(app, new_page, finger):
    for number in range(5):
        Shelf().add(in_words(f"Rule {number}"), f"rule-{number}-{finger}".lower())
    page, before = new_page(**PHONE if finger else {}), len(Shelf().entries())
    page.goto(f"{app.url}/mine")
    for count, gap in enumerate(GAPS_MS, 1):
        settle(page)
        tap_twice(page.get_by_role("button", name="Delete").first, gap, finger=finger)
        expect(page.get_by_text("is in the bin.")).to_be_visible()
        settle(page)
        assert len(Shelf().entries()) == before - count
        page.wait_for_timeout(1000)


@pytest.mark.parametrize("gap", [350, 1000])
def test_a_tile_does_not_answer_the_next_question(app, new_page, gap):
    page = new_page(**PHONE)
    page.goto(f"{app.url}/invent?game=dernier")
    tap_twice(page.locator('.tile[data-id="card-played"]'), gap, finger=True)
    expect(page.get_by_role("heading", name="Only if… what?")).to_be_visible()
    settle(page)
    assert (in_address(page, "tile"), in_address(page, "step")) == (["card-played"], ["if"])


def test_on_the_board_toggles_hold_and_plus_counts_twice(app, page):
    board = Board()
    board.open()
    board.choose(Activity.of(load_recipe("dernier")))
    board.desk(ANIMALS["fox"]).hand_in(hand_size(3))
    page.goto(f"{app.url}/board?view=vote")
    tap_twice(page.get_by_text("Count raised hands"))
    tap_twice(page.get_by_test_id("stNumberInputStepUp"))
    expect(page.locator(".votes b")).to_have_text("2")
    tap_twice(page.get_by_role("button", name="Open the vote"), 1000)
    settle(page)
    assert board.entries().voting
