"""A referee for the four trick games, written in plain Python from their rules, and what their tests share."""

import math
import random
from fractions import Fraction

import numpy as np

from tests.support.tables import cards_in, dealt, load, many
from toolkit import Table
from toolkit.engine.outcomes import TIED

COLOURS = {"B": "blue", "Y": "yellow", "P": "purple", "R": "red"}
LADDER = ["eights", "last-trick", "thirds", "fraction"]


def value(card):
    return int(card[:-1])


def variable(table, name):
    (found,) = (each for each in table.view(1)["variables"] if each["name"] == name)
    return found["value"] if "value" in found else found["values"]


def hand_seen(table, seat, by):
    (zone,) = (zone for zone in table.view(by)["zones"] if zone["name"] == "hand" and zone["owners"] == [seat])
    return zone


def with_hands(recipe, *hands, then="", seed=1):
    """A game in which these hands are dealt."""
    rules = load(f"{recipe}+hand-size={len(hands[0].split())}", len(hands))
    return Table(rules, seed, dealt(*hands, then=then))


def share_of_wins(rules, games=1200):
    """One side plays `casual` and the others `random`, from each seat in turn. A tie is shared."""
    shares = []
    for side in range(rules.teams):
        bots = ["casual" if seat % rules.teams == side else "random" for seat in range(rules.players)]
        played = many(rules, games // rules.teams, bots, seed=side)
        assert (played.outcomes <= TIED).all()
        winning = np.array([played.winners >> seat & 1 for seat in range(rules.teams)])
        shares.append((winning[side] / winning.sum(axis=0)).mean())
    return np.mean(shares)


def check_against_referee(recipe, players, games=6):
    rules = load(recipe, players)
    for seed in range(games):
        chance, deck = random.Random(seed), [card.id for card in rules.deck.cards]
        chance.shuffle(deck)
        Referee(recipe, players, Table(rules, seed, deck), chance).follow(deck)


class Referee:
    """Plays random moves at a table, checking each. It asks the table only what later shuffles and lots gave."""

    def __init__(self, recipe, players, table, chance):
        self.game, *parts = recipe.split("+")
        self.options = {name: int(number or 0) for name, _, number in (part.partition("=") for part in parts)}
        self.players, self.table, self.chance = players, table, chance
        self.sides = 2 if self.game in ("tressette", "triomphe") or "teams" in self.options else players
        self.tricks_played = 0
        self.trump = self.last_taker = None

    def follow(self, deck):
        assert sorted(deck) == sorted(f"{n}{c}" for n in range(self.options.get("max-value", 10) + 1) for c in COLOURS)
        by_side = self.whist(deck) if self.game == "whist" else self.single_deal(deck)
        scores = tuple(by_side[seat % self.sides] for seat in range(self.players))
        result = self.table.result
        assert (result.scores, result.length) == (scores, self.tricks_played)
        assert result.winners == tuple(seat for seat, score in enumerate(scores, 1) if score == max(scores))
        assert result.outcome == ("won" if by_side.count(max(by_side)) == 1 else "tied")

    def ask(self, seat, legal):
        assert (self.table.to_move, sorted(self.table.legal_moves())) == (seat + 1, sorted(legal))
        move = self.chance.choice(sorted(legal))
        self.table.play(move)
        return move

    def starting_with(self, seat):
        return [(seat + step) % self.players for step in range(self.players)]

    def deal(self, stock, size):
        self.hands = [stock[seat : size * self.players : self.players] for seat in range(self.players)]
        return stock[size * self.players :]

    def colour(self, card):
        ordinary = value(card) or self.game == "briscola" or "plain-zero" in self.options
        return COLOURS[card[-1]] if ordinary else None

    def is_stopped(self):
        return self.tricks_played == self.options.get("round-limit")

    def play_tricks(self, leader, stock):
        taken = [[] for _ in range(self.sides)]
        while self.hands[leader] and not self.is_stopped():
            trick, led = {}, None
            for seat in self.starting_with(leader):
                legal = hand = self.hands[seat]
                if self.game != "briscola" and led and any(self.colour(card) == led for card in hand):
                    legal = [card for card in hand if self.colour(card) in (led, None)]
                card = self.ask(seat, legal)
                hand.remove(card)
                trick[card], led = seat, led or self.colour(card)
            if led:
                trumped = self.trump and any(self.colour(card) == self.trump for card in trick)
                rivals = [card for card in trick if self.colour(card) == (self.trump if trumped else led)]
                leader = trick[(min if "lowest-wins" in self.options else max)(rivals, key=value)]
            taken[leader % self.sides] += trick
            self.tricks_played, self.last_taker = self.tricks_played + 1, leader
            for seat in self.starting_with(leader) if stock else ():
                self.hands[seat].append(stock.pop(0))
        return taken

    def single_deal(self, stock):
        for spare in ("0B", "0P"):
            if len(stock) % self.players:
                stock.remove(spare)
        stock = self.deal(stock, self.options.get("hand-size", 3 if self.game == "briscola" else 11))
        holders = [seat for seat, hand in enumerate(self.hands) if "1Y" in hand]
        if "trump" in self.options:
            stock.append(stock.pop(0))
            self.trump = COLOURS[stock[-1][-1]]
        elif "chosen-trump" in self.options and holders:
            self.trump = self.ask(holders[0], COLOURS.values())
        elif self.game == "triomphe":
            self.trump = variable(self.table, "trump_colour")
            assert self.trump in COLOURS.values()
        taken = self.play_tricks(0, stock)
        return [self.count(side, taken) for side in range(self.sides)]

    def count(self, side, taken):
        values = [value(card) for card in taken[side]]
        if "card-points" in self.options:
            return sum(number for number in values if number >= 5)
        rung = max((LADDER.index(name) for name in self.options if name in LADDER), default=None)
        if rung is None:
            return len(values)
        points = values.count(8) + (rung >= 1 and self.last_taker % 2 == side)
        if rung < 2:
            return points + (len(values) > len(taken[1 - side]))
        figures = sum(number in (5, 6, 7, 9, 10) for number in values)
        return math.floor(points + Fraction(figures, self.options.get("fraction", 3)))

    def whist(self, deck):
        sizes = [self.options["hand-size"]] if "hand-size" in self.options else [*range(1, 11), *[11] * self.players]
        scores = [0] * self.players
        for number, size in enumerate(sizes):
            if self.is_stopped():
                break
            first = number % self.players
            if number == 0:
                turned = self.deal(deck, size)[:1]
            else:
                self.hands = [cards_in(self.table, "hand", seat + 1) for seat in range(self.players)]
                turned = cards_in(self.table, "turned_up")
                assert [len(hand) for hand in self.hands] == [size] * self.players
            self.trump = self.ask(first, COLOURS.values()) if size == 11 else COLOURS[turned[0][-1]]
            bids = {}
            for seat in self.starting_with(first):
                hooked = "hook" in self.options and len(bids) == self.players - 1
                legal = [str(bid) for bid in range(size + 1) if not hooked or bid + sum(bids.values()) != size]
                bids[seat] = int(self.ask(seat, legal))
            taken = self.play_tricks(first, [])
            if any(self.hands):
                break
            for seat, bid in bids.items():
                tricks = len(taken[seat]) // self.players
                scores[seat] += 10 + 5 * tricks if tricks == bid else -5 * abs(tricks - bid)
        return scores
