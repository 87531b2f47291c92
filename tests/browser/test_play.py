"""The play table on a tablet, by touch."""

import pytest
from playwright.sync_api import expect

from tests.support.outside import note_outside_requests
from tests.support.playing import LANDSCAPE, PORTRAIT, Finger, cards_named
from tests.support.tables import cards_in, load
from toolkit.engine.table import Table

DECISIONS = 30


@pytest.fixture(scope="module")
def tablets(browser):
    """Kept for the whole file, so that the app's scripts are fetched once."""
    contexts = [browser.new_context(**screen, locale="en-GB") for screen in (LANDSCAPE, PORTRAIT)]
    faults = []
    for context in contexts:
        note_outside_requests(context, faults)
    pages = [context.new_page() for context in contexts]
    for page in pages:
        page.set_default_timeout(60_000)
        page.on("pageerror", faults.append)
    yield [Finger(page) for page in pages]
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def finger(tablets):
    return tablets[0]


@pytest.mark.slow_except("scopa+max-value=3-True")
@pytest.mark.parametrize(
    ("recipe", "upright"),
    [
        ("bataille+small-deck+max-value=2", False),
        ("un-deux-trois+max-value=2", True),
        ("dernier", False),
        ("scopa+max-value=3", True),
        ("produit+max-value=3", False),
        ("briscola+trump+teams+max-value=4", True),
        ("tressette+max-value=3+hand-size=6", False),
        ("triomphe+chosen-trump+hand-size=4", True),
        ("whist+hook+hand-size=4", False),
        ("coverta", True),
    ],
)
def test_each_game_is_played_to_its_end_or_for_thirty_decisions(app, tablets, recipe, upright):
    finger, decisions = tablets[upright], 0
    finger.open(app.url, recipe)
    has_choices = bool(load(recipe).metadata.decisions)
    while finger.seen["waits"] != "end" and decisions < DECISIONS:
        decisions += finger.go_on() == "choice" or not has_choices
    assert decisions >= 3
    if finger.seen["waits"] == "end":
        expect(finger.page.locator(".seat.won").first).to_be_visible()


@pytest.mark.slow
def test_why_not_hint_undo_and_reload(app, finger):
    page = finger.page
    finger.open(app.url, "dernier", lang="fr", seed=3)
    dealt = finger.hand()
    assert sorted(dealt) == sorted(cards_in(Table(load("dernier"), 3), "hand", 1))
    finger.tap(".card.barred")
    expect(page.locator(".notice")).to_contain_text("même couleur")
    finger.tap("[data-does=hint]")
    played = page.locator(".legal.hinted").get_attribute("data-card")
    finger.tap(".legal.hinted")
    later = finger.hand()
    assert played not in later
    page.wait_for_url("**moves=*")
    page.reload()
    finger.look()
    assert finger.hand() == later
    finger.tap("[data-does=undo]")
    assert finger.hand() == dealt
    finger.tap("[data-does=story]")
    expect(page.get_by_role("dialog")).to_contain_text("Les cartes sont distribuées")


@pytest.mark.slow
def test_two_children_share_a_tablet_and_the_browser_gets_no_secret(app, new_page):
    page, received, rules = new_page(**LANDSCAPE), [], load("produit")
    page.on("websocket", lambda socket: socket.on("framereceived", received.append))
    finger = Finger(page)

    def sent():
        page.wait_for_selector('[data-test-script-state="notRunning"]')
        text = b"".join(received).decode(errors="ignore")
        received.clear()
        return cards_named(text, rules.deck)

    page.goto(f"{app.url}/play?recipe=produit")
    page.get_by_text("Pass the tablet round").tap()
    page.wait_for_url("**seats=*")
    expect(page.get_by_role("button", name="Deal the cards")).to_be_visible()
    sent()
    page.get_by_role("button", name="Deal the cards").tap()
    assert finger.look()["waits"] == "curtain"
    table = Table(rules, int(page.evaluate("new URLSearchParams(location.search).get('seed')")))
    assert sent() == set()
    for seat in (1, 2):
        finger.go_on()
        assert sent() == set(finger.hand()) == set(cards_in(table, "hand", seat))
        if seat == 1:
            finger.go_on()
            assert (finger.seen["waits"], page.locator("[data-card]").count()) == ("curtain", 0)
            assert sent() <= set(cards_in(table, "hand", 1))


@pytest.mark.slow
def test_the_robots_cards_never_reach_the_browser(app, new_page):
    page, received, rules = new_page(**LANDSCAPE), [], load("dernier")
    page.on("websocket", lambda socket: socket.on("framereceived", received.append))
    finger, table = Finger(page), Table(rules, 3, bots=["casual", "casual", "casual", None])
    finger.open(app.url, "dernier", seed=3, seats="casual,casual,casual,-")
    finger.tap("[data-does=hint]")
    finger.tap("[data-does=story]")
    expect(page.get_by_role("dialog")).to_contain_text("Seat 3")
    sent = cards_named(b"".join(received).decode(errors="ignore"), rules.deck)
    assert sent == {*cards_in(table, "hand", 4), *cards_in(table, "discard")}


@pytest.mark.slow
def test_the_notebook_gives_no_rule_away_and_warns_of_a_contradiction(app, finger):
    rules, page = load("coverta"), finger.page
    seed = next(seed for seed in range(99) if {"JC", "JD"} <= set(cards_in(Table(rules, seed), "secret_rules", 1)))
    finger.open(app.url, "coverta", seed=seed, lang="en")
    finger.tap("[data-card=JC]")
    finger.tap("[data-card=JD]")
    expect(page.locator(".notice")).to_contain_text("contradict")
    finger.tap("[data-does=confirm]")
    finger.tap("[data-does=notebook]")
    expect(page.locator(".memo td.possible")).to_have_count(3 * 9)
    expect(page.locator(".memo td.held")).to_have_count(0)


@pytest.mark.slow
def test_robots_are_watched_and_the_thirds_explained(app, finger):
    finger.open(app.url, "tressette+thirds", seats="casual", lang="it")
    finger.tap("[data-does=hurry]")
    assert sum(map(int, finger.page.locator(".seat .score").all_inner_texts())) == 11
    finger.tap("[data-does=scores]")
    expect(finger.page.get_by_role("dialog").get_by_alt_text("linea dei numeri").first).to_be_visible()


@pytest.mark.slow
def test_a_game_runs_by_itself_and_a_drawn_race_is_called_an_assumption(app, finger):
    finger.open(app.url, "un-deux-trois+max-value=1", races="draw", lang="en")
    finger.page.locator("[data-does=run]").tap()
    expect(finger.page.locator(".log")).to_contain_text("we assume")


@pytest.mark.slow
def test_a_pupils_words_stay_words(app, app_home, finger):
    words = "<img src=//example.org/x> **hey**"
    (app_home / "rules").mkdir(exist_ok=True)
    rule = f"format: 1\nvariant: odd\nforbid:\n  may_play: {{if: card.value > 4, text: '{words}'}}\n"
    (app_home / "rules" / "odd.yaml").write_text(rule)
    finger.open(app.url, "tressette+my:odd", lang="en")
    finger.tap(".card.barred")
    expect(finger.page.locator(".notice")).to_have_text(words)


@pytest.mark.slow
def test_memory_to_the_last_card_on_a_phone(app, tablets):
    finger, grid = tablets[1], cards_in(Table(load("memory"), 1), "grid")
    page, twins = finger.page, sorted(range(20), key=lambda place: grid[place][:-1])
    faces = page.locator(".places [data-card]")

    def turn(place):
        finger.tap(f"button[data-spot$=':{place + 1}']")

    page.set_viewport_size({"width": 375, "height": 667})
    try:
        seen = finger.open(app.url, "memory", seats="-,-")
        assert [card["reachable"] and card["size"] >= 44 for card in seen["legal"]] == [True] * 20
        turn(twins[0])
        turn(twins[2])
        page.reload()
        finger.look()
        shown = faces.evaluate_all("cards => cards.map((card) => card.dataset.card)")
        assert set(shown) == {grid[twins[0]], grid[twins[2]]}
        assert finger.tap("[data-does=step]")["legal"] == seen["legal"], "nothing has moved"
        expect(faces).to_have_count(0)
        for one, other in zip(twins[::2], twins[1::2], strict=True):
            turn(one)
            turn(other)
            finger.tap("[data-does=step]")
        expect(page.locator(".seat.won .score")).to_have_text("20")
    finally:
        page.set_viewport_size(PORTRAIT["viewport"])
