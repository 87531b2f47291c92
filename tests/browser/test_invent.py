"""Inventing rules on a tablet, by touch alone."""

import pytest
from playwright.sync_api import expect

from tests.support.building import tapped
from tests.support.playing import Finger
from tests.support.tapping import tap_twice
from toolkit.userfiles import FileStore

TABLET = {"viewport": {"width": 1024, "height": 768}, "has_touch": True}
FINGER = 44  # pixels


@pytest.fixture
def store(app_home):
    return FileStore(app_home / "rules")


def tap(page, *tiles):
    for tile in tiles:
        button = page.locator(f'.board [data-id="{tile}"]')
        box = button.bounding_box()
        assert min(box["width"], box["height"]) >= FINGER
        button.tap()
        expect(page.locator(".tapped")).to_have_count(0)


def press(page, key):
    page.locator(f".st-key-{key} button:visible").tap()


@pytest.mark.slow
def test_a_rule_is_built_saved_reloaded_compared_and_played(app, store, new_page):
    page = new_page(**TABLET)
    page.goto(f"{app.url}/invent?game=dernier")
    tap(page, "card-played", "is-number", "2", "draws", "next", "2", "adds-up")
    sentence = "When I lay a card, if it is a 2, the next player draws 2 cards instead of playing, unless they answer"
    expect(page.locator(".sentence")).to_contain_text(sentence)
    expect(page.locator(".example .with")).to_contain_text("Your rule acts!")
    expect(page.locator(".figures")).to_have_count(0)
    press(page, "guess-shorter")
    expect(page.get_by_text("Surprise! The games are longer.")).to_be_visible()
    expect(page.locator(".figures")).to_contain_text("Turns missed")
    assert not store.entries()

    press(page, "save")
    expect(page.get_by_text("Saved in My rules.")).to_be_visible()
    page.reload()
    expect(page.locator(".sentence")).to_contain_text(sentence)
    expect(page.get_by_text("Saved in My rules.")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_test_id("stDownloadButton").locator("button:visible").tap()
    (entry,) = store.entries()
    assert download.value.path().read_text(encoding="utf-8") == entry.text

    press(page, "to-compare")
    expect(page.locator(".st-key-answer")).to_contain_text("longer")
    page.goto(f"{app.url}/invent?rule={entry.ref}")
    expect(page.locator(".sentence")).to_contain_text(sentence)
    press(page, "to-play")
    press(page, "deal")
    # The deal is a random one, and may leave nothing to lay at first.
    finger = Finger(page)
    while not finger.look()["legal"]:
        finger.go_on()
    card = page.locator("button.legal[data-card]").first
    laid = card.get_attribute("data-card")
    card.tap()
    expect(page.locator(f'button[data-card="{laid}"]')).to_have_count(0)
    assert (entry.id in page.url, len(store.entries())) == (True, 1)


@pytest.mark.slow
def test_a_finger_that_taps_twice_answers_one_question(app, new_page):
    page = new_page(viewport={"width": 390, "height": 800}, has_touch=True)
    page.goto(f"{app.url}/invent?game=dernier&tile=card-played&step=if&lang=fr")
    # The second tap falls between two tiles, and the browser gives it to the nearer one.
    tap_twice(page.locator('.board [data-id="is-number"]'), 1000, finger=True)
    tap(page, "7")
    expect(page.locator('[data-id="change-is-number"]')).to_have_text("c’est un 7")


def test_a_blank_is_changed_and_the_rule_reads_in_french(app, new_page):
    page = new_page(**TABLET)
    page.goto(f"{app.url}/invent?game=bataille&lang=fr")
    tap(page, "card-compared", "is-number", "1", "beats-number", "10", "change-is-number", "0")
    expect(page.locator(".sentence")).to_have_text(
        "Quand ma carte rencontre les autres, si c’est un 0, elle bat un 10."
    )
    expect(page.locator(".example .with")).to_contain_text("ramasse")
    press(page, "start-again")
    expect(page.locator(".chip")).to_have_count(0)


@pytest.mark.slow
def test_a_rule_that_leaves_a_player_stuck_shows_the_game_in_italian(app, new_page):
    page = new_page(**TABLET)
    page.goto(f"{app.url}/invent?game=briscola&lang=it")
    tap(page, "choosing")
    page.get_by_role("button", name="Contando").tap()
    expect(page.locator('[data-id="have-exactly"]')).to_be_in_viewport()
    tap(page, "is-number", "9", "add-if", "is-last-card", "may-not-lay")
    expect(page.locator(".sentence")).to_contain_text("se è un 9 e se è la mia ultima carta, non posso giocarla.")
    expect(page.locator(".st-key-warnings")).to_contain_text("resta bloccato")
    page.get_by_text("Mostrami una di queste partite").tap()
    expect(page.locator(".story")).to_contain_text("fa la presa")


@pytest.mark.slow
def test_an_edited_rule_says_so_and_a_rule_in_words_stays_text(app, store, new_page):
    text = tapped("dernier", "card-played, is-number 5, go-again").file()
    entry = store.add(text.replace("== 5", ">= 6"))
    page = new_page(**TABLET)
    page.goto(f"{app.url}/invent?rule={entry.ref}")
    expect(page.get_by_text("was edited after it was built")).to_be_visible()
    press(page, "start-again")
    press(page, "to-words")
    page.get_by_role("textbox", name="Write your rule").fill("<b>Sing</b> a 7")
    press(page, "words-done")
    press(page, "save")
    expect(page.get_by_text("Saved in My rules.")).to_be_visible()
    assert {each.title.render() for each in store.entries()} == {entry.title.render(), "<b>Sing</b> a 7"}
