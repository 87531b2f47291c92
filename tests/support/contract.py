"""What must hold in every game, whatever its rules."""

import itertools
import json
import random
from collections import Counter

import numpy as np
import pytest

import toolkit
from tests.support.tables import many
from toolkit.compiler.machine import layout
from toolkit.compiler.machine.assembler import set_items, set_words
from toolkit.compiler.types import Type, size_of
from toolkit.engine.moves import decision_at
from toolkit.engine.outcomes import OUTCOMES
from toolkit.engine.table import position_of


def check_cards(table):
    position, count = position_of(table), len(table.rules.deck.cards)
    zones = [position.cards_in(zone) for zone in range(len(table.rules.zones))]
    assert sorted(card for cards in zones for card in cards) == list(range(count)), "each card is in one place"
    for zone, cards in enumerate(zones):
        assert position.state[layout.ZONE_SIZE + zone] == len(cards)
        assert list(position.value(Type.CARDS, layout.ZONE_SET + 2 * zone)) == sorted(cards)
        assert all(position.state[layout.ZONE_OF + card] == zone for card in cards)
        assert all(position.knows(seat, card) for seat in table.rules.zones[zone].viewers for card in cards)
        places, laid_out = [position.place_of(card) for card in cards], table.rules.zones[zone].places
        assert places == sorted(places)
        assert set(places) <= (set(range(1, laid_out.count + 1)) if laid_out else {0})
        face_up = filter(position.is_face_up, cards)
        assert all(position.knows(seat, card) for card in face_up for seat in range(table.rules.players))
    start = position.state[layout.KNOWLEDGE_AT]
    known = position.state[start : start + 2 * count * table.rules.players].reshape(-1, count, 2)
    cards = np.arange(count)
    assert ((known[:, cards, cards >> 6] >> (cards & 63)) & 1).all(), "knowledge includes the truth"


def exchange_unseen(table, seat, rng):
    """The same game but for two cards that the seat (from 1) cannot tell apart, or None if there are none."""
    position, deck = position_of(table), table.rules.deck.cards
    could_be = {card: set(position.could_be(seat - 1, card)) for card in range(len(deck))}
    zone_of = position.state[layout.ZONE_OF :]
    pairs = [(a, b) for a in could_be for b in could_be[a] if a < b and a in could_be[b]]
    pairs = [pair for pair in pairs if zone_of[pair[0]] != zone_of[pair[1]]] or pairs
    if not pairs:
        return None
    twin = table.copy()
    _exchange(position_of(twin), seat - 1, *rng.choice(pairs))
    return twin


def _exchange(position, seat, one, other):
    """Written apart from the thinker's own relabelling, which it checks."""
    state, rules = position.state, position.rules

    def swapped(card):
        return other if card == one else one if card == other else card

    for zone, cards in enumerate([position.cards_in(zone) for zone in range(len(rules.zones))]):
        ring = [layout.ZONE_NODE + zone, *map(swapped, cards), layout.ZONE_NODE + zone]
        for lower, upper in itertools.pairwise(ring):
            state[layout.ABOVE + lower], state[layout.BELOW + upper] = upper, lower
        state[[layout.ZONE_OF + card for card in ring[1:-1]]] = zone
        state[layout.ZONE_SET + 2 * zone : layout.ZONE_SET + 2 * zone + 2] = set_words(ring[1:-1])

    def swap_rows(start, width):
        a, b = (list(range(start + width * card, start + width * (card + 1))) for card in (one, other))
        state[a + b] = state[b + a]

    slots = {(slot.type, position.program.address(slot.at)) for slot in rules.metadata.locals}
    for variable, row in rules.variables.items():
        start, width = position.program.address(row.at), size_of(row.type)
        slots |= {(row.type, start + width * index) for index in range(row.length)}
        if variable.per == "card":
            swap_rows(start, width)
    if start := state[layout.ARRANGEMENT_AT]:
        slots.add((Type.CARDS, start + layout.TURNED))
        swap_rows(start + layout.PLACE_OF, 1)
    if state[layout.BLIND]:
        options = (state[layout.OPTIONS_AT] + layout.OPTION_WORDS * i for i in range(state[layout.OPTION_COUNT]))
        slots |= {(decision_at(position).item, option + 1) for option in options if state[option] == 0}
    for kind, address in slots:
        if kind is Type.CARD:
            state[address] = swapped(state[address])
        elif kind is Type.CARDS:
            state[address : address + 2] = set_words(map(swapped, set_items(*state[address : address + 2])))
    for each in range(rules.players):
        start = state[layout.KNOWLEDGE_AT] + 2 * each * len(rules.deck.cards)
        swap_rows(start, 2)
        if each != seat:
            sets = state[start : start + 2 * len(rules.deck.cards)].reshape(-1, 2)
            differ = ((sets[:, one >> 6] >> (one & 63)) ^ (sets[:, other >> 6] >> (other & 63))) & 1
            for card in (one, other):
                sets[:, card >> 6] ^= differ << (card & 63)


def check_secrets(table, seat, rng, bots=("casual",)):
    twin = exchange_unseen(table, seat, rng)
    if twin is not None:
        assert twin.view(seat) == table.view(seat)
        if seat == table.to_move:
            assert [twin.suggest(bot) for bot in bots] == [table.suggest(bot) for bot in bots]


def check_refusal(table, rng):
    legal, before = table.legal_moves(), position_of(table).state.copy()
    others = [
        move for move in [*(card.id for card in table.rules.deck.cards), "99", "nonsense", ""] if move not in legal
    ]
    with pytest.raises(toolkit.IllegalMove) as refused:
        table.play(rng.choice(others))
    assert f"`{refused.value.rule}`" in str(refused.value)
    assert (position_of(table).state == before).all()


def check_one_game(rules, seed, most_moves=150):
    """Random moves at the table, with every check along the way; then the same moves again."""
    rng, table, moves = random.Random(seed), toolkit.Table(rules, seed=seed), []
    check_cards(table)
    while table.result is None and len(moves) < most_moves:
        legal = table.legal_moves()
        assert len(set(legal)) == len(legal) > 0
        if len(moves) < 3 or rng.random() < 0.15:
            check_refusal(table, rng)
            check_secrets(table, table.to_move, rng)
            check_secrets(table, rng.randint(1, rules.players), rng)
            assert table.suggest("random") in legal
        moves.append(rng.choice(legal))
        table.play(moves[-1])
        check_cards(table)
    json.dumps([table.view(seat + 1) for seat in range(rules.players)])
    again = toolkit.Table(rules, seed=seed)
    for move in moves:
        again.play(move)
    assert (again.result, again.view(1)) == (table.result, table.view(1))


def check_many_games(rules, games=60, allowed=("won", "tied", "endless", "unfinished")):
    """They end or are reported, and the table plays the very games that a simulation does."""
    for bots in ("random", "casual"):
        played = many(rules, games, bots)
        outcomes = Counter(OUTCOMES[outcome] for outcome in played.outcomes)
        bad = next((i for i, outcome in enumerate(played.outcomes) if OUTCOMES[outcome] not in allowed), None)
        assert bad is None, f"{outcomes}: game {bad + 1} with {bots}: {played.result(bad).problem}"
        shortest = int(played.lengths.argmin())
        if played.lengths[shortest] < 2000:
            assert toolkit.Table(rules, game=shortest + 1, bots=bots).result == played.result(shortest)
