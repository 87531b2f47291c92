"""Deals new cards for a step's show. The same seed gives the same cards."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from toolkit.compiler.ruleset import RuleSet
from toolkit.core.errors import RuleError
from toolkit.lessons.model import SHOWS, Claim, Show
from toolkit.lessons.shows.exercises import wanted_in
from toolkit.lessons.shows.piles import score_pile
from toolkit.lessons.shows.rounds import play_round
from toolkit.lessons.shows.secret_rules import candidates_in, enquire

_USUAL_PILE = 12
_LAST_SHEET = 999


def common_cards(recipes: Sequence[RuleSet]) -> list[str]:
    """The cards that every one of these recipes has."""
    first, *others = (Counter(card.id for card in rules.deck.cards) for rules in recipes)
    for other in others:
        first &= other
    return list(first.elements())


def redeal(show: Show, recipes: Sequence[RuleSet], seed: int) -> Show:
    """Another round, another pile of as many cards, other exercises, or as many other secret rules."""
    if show.kind == "exercises":
        return replace(show, seed=1 + seed % _LAST_SHEET)
    chance, cards = random.Random(seed), common_cards(recipes)
    chance.shuffle(cards)
    if show.kind == "round":
        return replace(show, cards=tuple(cards), moves=())
    if show.kind == "pile":
        size = len(show.cards) or min(_USUAL_PILE, len(cards) // 2)
        return replace(show, cards=tuple(cards[:size]), taken_last=chance.choice((True, False)))
    return _redeal_secret(show, recipes[-1], chance) if show.kind == "secret_rule" else show


def redeal_for_saving(show: Show, recipes: Sequence[RuleSet], seed: int) -> Show:
    """As `redeal`, but a round keeps only the cards that are laid."""
    dealt = redeal(show, recipes, seed)
    if show.kind != "round":
        return dealt
    laid = max(sum(len(cards) for _seat, cards in play_round(rules, dealt).laid) for rules in recipes)
    return replace(dealt, cards=dealt.cards[: max(laid, 1)])


def shows_for(recipes: Sequence[RuleSet]) -> list[str]:
    """The kinds of show that work with these recipes."""
    return [kind for kind in SHOWS if recipes and _works(kind, recipes)]


def claims_about(show: Show, recipes: Sequence[RuleSet]) -> list[Claim]:
    """Who wins the round, or what the pile scores, under each recipe."""
    claims = []
    for rules in recipes:
        claim = Claim(show.kind, rules.recipe, players=rules.players, cards=show.cards)
        if show.kind == "round":
            claims.append(replace(claim, moves=show.moves, winners=play_round(rules, show).winners))
        elif show.kind == "pile":
            pile = score_pile(rules, show)
            claims.append(replace(claim, taken_last=show.taken_last, total=pile.total, score=pile.score))
    return claims


def error_in(show: Show, recipes: Sequence[RuleSet]) -> RuleError | None:
    """The error that stops this show from working with these recipes, if any."""
    try:
        claims_about(show, recipes)
        wanted_in(show)
        if show.kind == "secret_rule":
            enquire(recipes[-1], show)
    except RuleError as error:
        return error
    return None


def _works(kind: str, recipes: Sequence[RuleSet]) -> bool:
    if kind == "secret_rule":
        return len(candidates_in(recipes[-1])) > 1
    if kind not in ("round", "pile"):
        return True
    show = redeal(Show(kind), recipes, 1)
    return bool(show.cards) and error_in(show, recipes) is None


def _redeal_secret(show: Show, rules: RuleSet, chance: random.Random) -> Show:
    """Choose a secret that accepts at least one card, or there would be nothing to find."""
    names = show.among or [candidate.card for candidate in candidates_in(rules)]
    start = enquire(rules, replace(show, secret=show.secret or tuple(names[:1]), cards=()), ())
    secrets, cards = list(start.possible) or [start.secret], start.cards
    chance.shuffle(secrets)
    first = chance.choice(cards)
    others = [card for card in cards if card != first]
    drawn = [replace(show, secret=secret, cards=(first,)) for secret in secrets]
    return next((each for each in drawn if enquire(rules, each, others).last != first), drawn[0])
