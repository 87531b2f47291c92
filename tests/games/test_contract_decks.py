"""Every game and variant, with unlike cards: it plays and is told truly, or it is refused with a reason."""

import itertools
import re

import pytest

import toolkit
from tests.support.contract import check_many_games, check_one_game
from tests.support.tables import many
from toolkit.render.story import story
from toolkit.rules.library import Library
from toolkit.words import catalogue
from toolkit.words.sheet import rule_sheet
from toolkit.words.warnings import placeholder_warnings

GAMES = Library().game_ids()
REASONS = ("check-failed", "deck-does-not-fit")
UNLIKE = {
    "hundred": "cards=1..100",
    "fractions": 'cards="1/2 2/4 1/3 2/3 1/4 3/4 1/6 5/6 1/8 7/8 1 1⅓"',
    "decimals": 'cards="0..1 by 0,1"',
    "negatives": "cards=-5..5",
    "calculations": "deck=tables-6-to-9+colours=3",
    "one-colour": "colours=1",
    "few": "cards=6..9",
    "repeats": 'cards="7 7 7 7 7 8 8 8 9 9 1"',
    "ordinary": "deck=french",
    "most": "cards=1..32",
    "odd": "cards=1..15+colours=3",
}
# What a class needs most. No check may take these away.
MUST_PLAY = {
    "bataille": set(UNLIKE),
    "dernier": {"fractions", "decimals", "negatives", "calculations", "repeats", "ordinary", "most"},
    "briscola": set(UNLIKE),
    "produit": set(UNLIKE) - {"one-colour"},
    "memory": set(UNLIKE) - {"hundred", "one-colour"},
    "tens-go-fish": {"decimals", "negatives", "odd"},
}


def played_or_refused(recipe):
    try:
        return toolkit.load(recipe)
    except toolkit.RuleError as error:
        assert error.code in REASONS, f"{recipe}: {error}"  # noqa: PT017 - refusing is one of two right answers
        assert not re.search(r"[{}\[\]]", str(error)), str(error)  # noqa: PT017
        return None


def check_words(rules):
    """No sign is shown, and no sentence is about a zero that is not there."""
    table = toolkit.Table(rules, game=int(many(rules, 20).lengths.argmin()) + 1, bots="random")
    sheet = " ".join(each.text.render("en") for each in rule_sheet(rules).sentences)
    said = sheet + " ".join(line.text.render("en") for line in story(table)[:300])
    signs = {word for card in rules.deck.cards for word in (card.id, card.rank) if not word.isdecimal() and card.label}
    assert not signs & set(re.findall(r"\w+", said))
    assert not placeholder_warnings(rules)
    if 0 not in rules.deck.values:
        assert not re.search(r"\b[Aa] zero\b", sheet), sheet


@pytest.mark.slow_except("dernier")
@pytest.mark.parametrize("game", GAMES)
def test_each_game_with_unlike_cards(game):
    played = set()
    for name, cards in UNLIKE.items():
        if rules := played_or_refused(f"{game}+{cards}"):
            if rules.metadata.decisions:
                check_one_game(rules, seed=1, most_moves=5)
            check_many_games(rules, games=6)
            check_words(rules)
            played.add(name)
    assert played >= MUST_PLAY.get(game, set())
    assert played


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_each_variant_that_is_offered_with_other_cards(game):
    """Each meets the next of the decks that does not refuse it."""
    decks = itertools.cycle(UNLIKE.values())
    variants = [option.id for option in catalogue.options(game) if option.kind == "variant"]
    for variant in variants:
        tried = (played_or_refused(f"{game}+{cards}+{variant}") for cards in itertools.islice(decks, 4))
        if rules := next(filter(None, tried), None):
            check_many_games(rules, games=4)
