"""Whether one recipe is another with the cards relabelled, the lowest value for the highest and so on.

The machine shuffles places in the deck, and offers moves in the deck's order. So a recipe compiled with each card in
the place of its opposite is dealt the relabelled cards, and its random robots make the relabelled moves. A robot with
a strategy does so only if its strategy follows the variant; otherwise the rules are tried without it.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

import numpy as np

from toolkit.compiler.machine import layout
from toolkit.compiler.ruleset import RuleSet
from toolkit.core.errors import RuleError
from toolkit.engine.budget import budget
from toolkit.engine.runner import Runner
from toolkit.engine.vm.games import STATUS
from toolkit.rules.cards.faces import DOTS
from toolkit.rules.deck import Deck
from toolkit.rules.names import VALUE
from toolkit.study.measures import measures_of
from toolkit.study.playing import Effort, Lineup, play
from toolkit.study.records import Record
from toolkit.study.simulation import Simulation

_TRIALS = (2, 40)  # most recipes are ruled out by the first two games
_MOVES_COPIED = 5_000


@dataclass(frozen=True)
class Mirror:
    """A recipe that has mirrored the baseline in every game so far.

    `image` must go on giving the results of `original`, or where that is None, those of the baseline's own games.
    """

    image: Lineup
    original: Lineup | None = None
    alike: frozenset[str] = frozenset()  # the measures that the baseline's own games and their images have shared

    @property
    def lineups(self) -> list[Lineup]:
        return [self.image, self.original] if self.original else [self.image]

    def after(self, played: Mapping[Lineup, Record], baseline: Lineup) -> Mirror | None:
        """The mirror after more games, or None if one of them refutes it."""
        sides = [self.original or baseline, self.image]
        if not played[sides[0]].has_results_of(played[self.image]):
            return None
        one, other = (measures_of(side.rules, Fraction(1)) for side in sides)
        alike = (
            name
            for name in self.alike & one.keys() & other.keys()
            if np.array_equal(
                one[name].column(played[baseline]).floats(), other[name].column(played[self.image]).floats()
            )
        )
        return replace(self, alike=frozenset(alike))


def mirrored(deck: Deck) -> Deck | None:
    """Each card's place goes to the one of its suit with the opposite value. None if the deck lacks that card."""
    valued = any(VALUE in card.attributes for card in deck.cards)
    ranks = list(dict.fromkeys(card.rank for card in deck.cards))
    levels = [card.attributes.get(VALUE) if valued else ranks.index(card.rank) for card in deck.cards]
    scale = sorted({level for level in levels if level is not None})
    opposite = dict(zip(scale, reversed(scale), strict=True))
    places = defaultdict(list)
    for place, (card, level) in enumerate(zip(deck.cards, levels, strict=True)):
        if level is not None and card.suit:
            places[card.suit, level].append(place)
    order = list(range(len(deck.cards)))
    for (suit, level), here in places.items():
        there = places.get((suit, opposite[level]), [])
        if len(there) != len(here):
            return None
        for place, other in zip(here, there, strict=True):
            order[place] = other
    return deck.keeping(order)


def same_deck(one: RuleSet, other: RuleSet) -> bool:
    """Two files may give one sign to unlike cards."""
    first, second = ([(card.id, card.attributes.get(VALUE)) for card in each.deck.cards] for each in (one, other))
    return first == second


def same_faces(one: RuleSet, other: RuleSet) -> bool:
    first, second = ([card.face or DOTS for card in each.deck.cards] for each in (one, other))
    return first == second


def find_mirror(baseline: Simulation, other: Simulation, effort: Effort) -> Mirror | None:
    """Try a few games. The comparison then replays as many as it plays."""
    deck = mirrored(other.rules.deck)
    if deck is None or baseline.seed != other.seed or not same_deck(baseline.rules, other.rules):
        return None
    try:
        rules = RuleSet(other.rules.composition, deck)
    except RuleError:
        return None
    original = replace(baseline.lineup, bots=("random",) * rules.players)
    image, own_image = replace(original, rules=rules), replace(baseline.lineup, rules=rules)
    if not _agree(original, image, effort):
        return None
    if "thinker" in baseline.bots:  # too slow to play twice
        return Mirror(image, original)
    if _agree(baseline.lineup, own_image, effort):
        return Mirror(own_image, alike=frozenset(baseline.measures))
    return Mirror(image, original) if _moves_carry_over(baseline.lineup, rules, effort) else None


def _agree(one: Lineup, other: Lineup, effort: Effort) -> bool:
    """Games too slow to be tried in the time do not agree."""
    trials = (play([one, other], games, effort, grace=0) for games in _TRIALS)
    return all(len(first) and first.has_results_of(second) for (first, _seconds), (second, _also) in trials)


def _moves_carry_over(lineup: Lineup, image: RuleSet, effort: Effort) -> bool:
    """Robots with a strategy may reach positions that random ones seldom do."""
    leader, follower = lineup.runner(), Runner(image, [None] * image.players, lineup.seed)
    with budget(effort.seconds, lambda: effort.stopped):
        return all(_follows(leader, follower, game) for game in range(1, _TRIALS[-1] + 1))
    return True  # as far as there was time to see


def _follows(leader: Runner, follower: Runner, game: int) -> bool:
    """Whether the leader's robots' moves, relabelled, are legal for the follower and give the same result."""
    ahead, behind = leader.new_state(), follower.new_state()
    ahead[layout.PAUSE_AFTER_CHOICE] = 1
    led, followed = leader.run(ahead, game), follower.run(behind, game)
    for _move in range(_MOVES_COPIED):
        choosing, asking = led.rows[0, STATUS] == layout.CHOSEN, followed.rows[0, STATUS] == layout.ASKING
        if not (choosing and asking):
            return not (choosing or asking) and Record.of(led).has_results_of(Record.of(followed))
        if ahead[layout.BEST_OPTION] >= behind[layout.OPTION_COUNT]:
            return False
        behind[layout.ANSWER] = ahead[layout.BEST_OPTION] + 1
        led, followed = leader.run(ahead), follower.run(behind)
    return True
