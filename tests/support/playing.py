"""A child at the play table, with one finger."""

import re
from urllib.parse import urlencode

LANDSCAPE = {"viewport": {"width": 1024, "height": 700}, "has_touch": True, "reduced_motion": "reduce"}
PORTRAIT = LANDSCAPE | {"viewport": {"width": 768, "height": 960}}

# Waits for the server's answer, skips the show, and says what is asked and where the things to tap are.
_LOOK = """async (board) => {
  while (board.getAttribute("aria-busy") !== "false") await new Promise((done) => setTimeout(done, 4));
  board.querySelector("[data-does=skip]")?.click();
  const reach = (each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    const middle = [x + width / 2, y + height / 2];
    const reachable = each.contains(board.getRootNode().elementFromPoint(...middle));
    return { middle, reachable, size: Math.min(width, height) };
  };
  const all = (selector) => [...board.querySelectorAll(selector)].map(reach);
  return {
    waits: board.dataset.waits, serial: board.dataset.serial, cards: all(".legal, .barred.card"), legal: all(".legal"),
    options: all("[data-option]"), confirm: all("[data-does=confirm]"), main: all("button.main"),
  };
}"""


class Finger:
    def __init__(self, page):
        self.page = page

    def open(self, url, recipe, seed=1, **more):
        self.page.goto(f"{url}/play?{urlencode({'recipe': recipe, 'seed': seed, **more})}")
        return self.look()

    def look(self):
        self.seen = self.page.locator(".board[data-serial]").evaluate(_LOOK)
        return self.seen

    def touch(self, target):
        assert target["reachable"], "it cannot be tapped without scrolling"
        self.page.touchscreen.tap(*target["middle"])
        return self.look()

    def tap(self, selector):
        self.page.locator(f".board {selector}").first.tap()
        return self.look()

    def go_on(self):
        """Answer whatever is asked. Returns what that was."""
        before = seen = self.seen
        assert all(card["reachable"] and card["size"] >= 36 for card in seen["cards"])
        if seen["confirm"]:
            for place in range(len(seen["legal"])):
                if not seen["main"]:
                    seen = self.touch(seen["legal"][place])
        after = self.touch((seen["main"] or seen["legal"] or seen["options"])[0])
        assert after["serial"] != before["serial"], "the tap did nothing"
        return before["waits"]

    def hand(self):
        return self.page.locator(".nearest [data-name=hand] [data-card]").evaluate_all(
            "cards => cards.map((card) => card.dataset.card)"
        )


def cards_named(text, deck):
    """The cards whose ids or English names are in some text."""
    return {card.id for card in deck.cards if re.search(rf'"{card.id}"|{card.render("en")}(?!\d)', text, re.IGNORECASE)}
