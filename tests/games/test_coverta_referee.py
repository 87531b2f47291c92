"""Coverta, move by move, against a plain referee that shares nothing with the rule files."""

import itertools
import random
from collections import Counter

import pytest

import toolkit
from tests.support.tables import cards_in, events, load
from toolkit.engine.table import position_of, story_events_of
from toolkit.render.story import story

RULES = [rank + suit for rank in "KQJ" for suit in "SHCD"]
NUMBERS = [rank + suit for rank in ["A", *map(str, range(2, 11))] for suit in "SHCD"]


def value(card):
    return 1 if card[0] == "A" else int(card[:-1])


SIDES = {
    ("KC", "KD"): lambda card: value(card) > 5,
    ("QS", "QH"): lambda card: card[-1] in "SC",
    ("QC", "QD"): lambda card: card[-1] in "SH",
    ("JS", "JH"): lambda card: value(card) in (1, 2, 5, 7, 10),
    ("JC", "JD"): lambda card: value(card) % 2,
}


def obeys(rule, card, previous):
    for (same, other), side in SIDES.items():
        if rule in (same, other):
            return (side(card) == side(previous)) == (rule == same)
    return value(card) >= value(previous) if rule == "KS" else value(card) <= value(previous)


class Referee:
    """`game` yields each decision and is sent its move. Seats count from 0. `seen` is what each seat has observed."""

    def __init__(self, recipe, seats, deck, luck):
        options = dict(part.partition("=")[::2] for part in recipe.split("+"))
        self.easy = "easy-deduction" in options or seats > 4
        self.steal = "steal" in options
        self.slips = options.get("slips", "0")
        self.limit = int(options.get("round-limit", 0))
        self.seats, self.luck = range(seats), luck
        self.courts = [card for card in deck if card in RULES]
        self.stock = [card for card in deck if card in NUMBERS]
        self.rules, self.hands, self.rows, self.seen = ([[] for _ in self.seats] for _ in range(4))
        self.refuted = [set() for _ in self.seats]
        self.offers, self.laid = {}, {}
        self.face_up, self.tokens, self.bans = set(), set(), set()
        self.length = self.idle = 0
        self.winner = None
        self.met = Counter()

    def note(self, what, *public, secret=None, to=()):
        self.met[what] += 1
        for seat in self.seats:
            self.seen[seat].append((what, *public, secret if seat in to else None))

    def ask(self, seat, moves):
        self.note("asked", seat, secret=sorted(moves), to=[seat])
        return (yield seat, moves)

    def choose_cards(self, seat, cards, size):
        move = yield from self.ask(seat, [" ".join(sorted(group)) for group in itertools.combinations(cards, size)])
        return move.split()

    def deal(self, packet, each, places):
        for _ in range(each):
            for seat in self.seats:
                self.note("dealt", secret=packet[0], to=[seat])
                places[seat].append(packet.pop(0))

    def game(self):
        count = len(self.seats)
        if self.easy:
            for suits in ("SH", "CD"):
                self.deal([card for card in self.courts if card[-1] in suits], 1, self.rules)
        else:
            self.deal(self.courts, 3, self.rules)
            for seat in self.seats:
                self.rules[seat] = yield from self.choose_cards(seat, self.rules[seat], 2)
        self.deal(self.stock, {2: 7, 3: 6, 4: 5, 5: 5, 6: 4}[count], self.hands)
        self.last = self.stock.pop(0)
        self.note("turned up", self.last)
        while self.winner is None and self.idle < count and not 0 < self.limit <= self.length:
            self.length += 1
            self.idle += not self.stock
            yield from self.turn((self.length - 1) % count)
        if self.winner is not None:
            return [self.winner]
        self.note("all show", [sorted(rules) for rules in self.rules])
        clean = [seat for seat in self.seats if not any(self.breaches(seat, rule) for rule in self.rules[seat])]
        self.met["cheat at the end"] += len(clean) < count
        fewest = min((len(self.hands[seat]) for seat in clean), default=None)
        return [seat for seat in clean if len(self.hands[seat]) == fewest] or list(self.seats)

    def turn(self, owner):
        hand = self.hands[owner]
        slipping = self.slips == "1" or (self.slips != "0" and self.luck.slipping())

        def allowed(cards):
            return [c for c in cards if slipping or all(obeys(rule, c, self.last) for rule in self.rules[owner])]

        if self.steal and (yield from self.stolen(owner)):
            return
        move = yield from self.ask(owner, [*allowed(hand), "draw"])
        if move != "draw":
            yield from self.lay(owner, owner, move)
            return
        drawn = [self.stock.pop(0)] if self.stock else []
        self.note("drew", secret=drawn, to=[owner])
        hand += drawn
        for guesser in [*self.seats[owner + 1 :], *self.seats[:owner]]:
            if (guesser, owner) not in self.bans:
                move = yield from self.ask(guesser, [*self.hands[guesser], "pass"])
                if move != "pass" and (yield from self.judge(owner, guesser, move)):
                    return
        if drawn and drawn[0] in hand:
            move = yield from self.ask(owner, [*allowed(drawn), "pass"])
            if move != "pass":
                yield from self.lay(owner, owner, move)

    def stolen(self, owner):
        for seat in self.seats:
            if seat != owner and (seat, owner) not in self.bans:
                move = yield from self.ask(seat, [*self.hands[seat], "pass"])
                if move != "pass":
                    self.offers[seat] = move
                    self.note("offered", seat, secret=move, to=[seat])
        offers, self.offers = self.offers, {}
        quickest = self.luck.quickest([owner, *offers]) if offers else owner
        self.note("raced", quickest)
        return quickest != owner and (yield from self.judge(owner, quickest, offers[quickest]))

    def judge(self, owner, guesser, card):
        self.note("tried", card)
        broken = [rule for rule in RULES if rule in self.rules[owner] and not obeys(rule, card, self.last)]
        if not broken:
            yield from self.lay(owner, guesser, card)
            return True
        rule = next((rule for rule in broken if rule in self.face_up), broken[0])
        self.met["face up before its turn"] += rule != broken[0]
        self.note("refused", secret=rule, to=[owner, guesser])
        if self.breaches(owner, rule):
            self.note("misled")
            if len(self.hands[guesser]) > 1:
                self.hand_over([card], guesser, owner)
            yield from self.punish(owner, [rule], guesser)
            return False
        self.bans.add((guesser, owner))
        for _ in range(2):
            if len(self.hands[owner]) > 1:
                self.hand_over([self.luck.taken()], owner, guesser)
        return False

    def hand_over(self, cards, giver, taker):
        self.note("handed over", len(cards), secret=sorted(cards), to=[giver, taker])
        for card in cards:
            self.hands[giver].remove(card)
            self.hands[taker].append(card)

    def lay(self, owner, seat, card):
        self.note("laid", card, seat)
        self.hands[seat].remove(card)
        self.rows[owner].append(card)
        certain = seat != owner or self.slips == "0"
        self.laid[card] = {"laid_on": self.last, "laid_by": seat + 1, "evidence": certain}
        self.laid[card]["column"] = -(-self.length // len(self.seats))
        if certain:
            self.refuted[owner] |= {rule for rule in RULES if not obeys(rule, card, self.last)}
        self.last, self.idle = card, 0
        if not self.hands[seat]:
            self.note("shows both", sorted(self.rules[seat]))
            yield from self.punish(seat, self.rules[seat], (seat + 1) % len(self.seats))
            self.winner = None if self.hands[seat] else seat
            self.met["play goes on"] += self.winner is None

    def breaches(self, seat, rule):
        own = (card for card in self.rows[seat] if self.laid[card]["laid_by"] == seat + 1)
        return [card for card in own if card not in self.tokens and not obeys(rule, card, self.laid[card]["laid_on"])]

    def punish(self, offender, shown, witness):
        for rule in sorted(shown, key=RULES.index):
            for card in self.breaches(offender, rule):
                self.note("breach", card, rule)
                self.tokens.add(card)
                self.face_up.add(rule)
                spare = min(2, len(self.hands[witness]) - 1)
                self.met["nothing to give"] += not spare
                if spare:
                    cards = yield from self.choose_cards(witness, self.hands[witness], spare)
                    self.hand_over(cards, witness, offender)


class Luck:
    """The table's own blind picks, races and slips, handed to the referee in order."""

    def __init__(self, table):
        self.table, self.picks, self.races = table, itertools.count(), itertools.count()

    def taken(self):
        return events(self.table, "card_taken")[next(self.picks)][1][0]

    def quickest(self, racers):
        seat = [told for told in story_events_of(self.table) if told.moment.kind == "raced"][next(self.races)].values
        assert seat["player"] in racers
        return seat["player"]

    def slipping(self):
        position = position_of(self.table)
        (row,) = (row for variable, row in self.table.rules.variables.items() if variable.name == "overlooking")
        return position.value(row.type, position.program.address(row.at))


def spelt(move):
    return " ".join(sorted(move.split()))


class Match:
    """The table and the referee, side by side."""

    def __init__(self, recipe, seats, deck, seed):
        self.table = toolkit.Table(load(recipe, seats), seed, deck)
        self.referee = Referee(recipe, seats, deck, Luck(self.table))
        self.game, self.moves, self.winners = self.referee.game(), [], None
        self.seat, self.legal = next(self.game)

    def play(self, move):
        self.table.play(move)
        self.moves.append(move)
        try:
            self.seat, self.legal = self.game.send(move)
        except StopIteration as end:
            self.seat, self.legal, self.winners = None, [], end.value


def shuffled(chance):
    return chance.sample(RULES + NUMBERS, 52)


def check_zones(table, referee):
    assert cards_in(table, "stock") == referee.stock[::-1]
    for seat in referee.seats:
        rules = set(referee.rules[seat])
        assert set(cards_in(table, "hand", seat + 1)) == set(referee.hands[seat]) - {referee.offers.get(seat)}
        assert cards_in(table, "row", seat + 1) == referee.rows[seat]
        assert set(cards_in(table, "secret_rules", seat + 1)) == rules - referee.face_up
        assert set(cards_in(table, "open_rules", seat + 1)) == rules & referee.face_up


def check_knowledge(table, referee):
    position, ids = position_of(table), [card.id for card in table.rules.deck.cards]
    for seat in referee.seats:
        assert all(card in position.could_be(seat, card) for card in range(52))
        for owner in referee.seats:
            for rule in referee.rules[owner]:
                possible = {ids[card] for card in position.could_be(seat, ids.index(rule))}
                assert possible <= set(RULES) - referee.refuted[owner]


def check_marks(table, referee):
    marks = {variable["name"]: variable.get("values") for variable in table.view(1)["variables"]}
    for name in ("laid_on", "laid_by", "column", "evidence"):
        assert marks[name] == {card: facts[name] for card, facts in referee.laid.items() if facts[name]}
    assert set(marks["token"]) == referee.tokens
    assert {(seat - 1, owner) for owner, seats in enumerate(marks["banned"]) for seat in seats} == referee.bans


def refereed(recipe, seats, seed):
    chance = random.Random(f"{recipe} {seats} {seed}")
    match = Match(recipe, seats, shuffled(chance), seed)
    table, referee = match.table, match.referee
    while match.legal:
        assert table.to_move == match.seat + 1
        assert sorted(map(spelt, table.legal_moves())) == sorted(match.legal)
        # Drawing and passing more often in some games takes them to the end of the stock.
        hesitates = chance.random() < seed % 3 / 3 and match.legal[-1] in ("draw", "pass")
        match.play(match.legal[-1] if hesitates else chance.choice(match.legal))
        if referee.length:
            check_zones(table, referee)
        if len(match.moves) % 25 == 0 or not match.legal:
            check_knowledge(table, referee)
    check_marks(table, referee)
    result = table.result
    assert list(result.winners) == [seat + 1 for seat in match.winners]
    assert result.outcome == ("won" if len(match.winners) == 1 else "tied")
    assert (list(result.scores), result.length) == ([len(hand) for hand in referee.hands], referee.length)
    return referee.met


@pytest.mark.slow_except("-4", "+easy-deduction+steal+slips=1+round-limit=25-3")
@pytest.mark.parametrize("seats", [2, 3, 4, 5, 6])
@pytest.mark.parametrize(
    "variants", ["", "+easy-deduction", "+steal", "+slips=1/3", "+easy-deduction+steal+slips=1+round-limit=25"]
)
def test_the_table_agrees_with_the_referee(variants, seats):
    met = sum((refereed("coverta" + variants, seats, seed) for seed in range(6)), Counter())
    assert met["laid"]
    assert met["refused"]


@pytest.mark.slow
def test_the_rare_cases_are_refereed_too():
    met = sum((refereed("coverta+slips=1", 3, seed) for seed in range(45)), Counter())
    for case in ("misled", "face up before its turn", "play goes on", "nothing to give", "cheat at the end"):
        assert met[case], case


@pytest.mark.slow_except("rules-coverta-3")
@pytest.mark.parametrize(("recipe", "seats"), [("coverta", 3), ("coverta+steal", 5), ("coverta+slips=1/3", 4)])
@pytest.mark.parametrize("kind", [RULES, NUMBERS], ids=["rules", "numbers"])
def test_a_seat_that_has_seen_the_same_has_the_same_view_and_story(recipe, seats, kind):
    chance, compared = random.Random(recipe), 0
    for seed in range(25):
        deck = shuffled(chance)
        match = Match(recipe, seats, deck, seed)
        for _ in range(chance.randrange(40)):
            if match.legal:
                match.play(chance.choice(match.legal))
        seat = chance.randrange(seats)
        unseen = [card for card in kind if card not in str(match.referee.seen[seat])]
        if len(unseen) < 2:
            continue
        one, other = chance.sample(unseen, 2)
        swap = {one: other, other: one}
        twin = Match(recipe, seats, [swap.get(card, card) for card in deck], seed)
        for move in match.moves:
            swapped = spelt(" ".join(swap.get(word, word) for word in move.split()))
            if swapped not in twin.legal:
                break
            twin.play(swapped)
        if len(twin.moves) == len(match.moves) and twin.referee.seen[seat] == match.referee.seen[seat]:
            compared += 1
            assert twin.table.view(seat + 1) == match.table.view(seat + 1)
            told = [[line.to_dict() for line in story(each.table, seat + 1)] for each in (match, twin)]
            assert told[0] == told[1]
            if match.seat == seat:
                assert twin.table.suggest("casual") == match.table.suggest("casual")
    assert compared >= 5
