import numpy as np
import pytest

from toolkit.core.messages import Wording
from toolkit.study.effects import effect_of
from toolkit.study.intervals import critical_value, wilson
from toolkit.study.measures import Measure

LENGTH, WINS, POINTS = (Measure(kind, Wording(), kind, None) for kind in ("length", "wins", "points"))


@pytest.mark.parametrize(
    ("risk", "freedom", "printed"),
    [(0.05, 1, 12.706), (0.05, 2, 4.303), (0.05, 5, 2.571), (0.001, 30, 3.646), (0.01, 120, 2.617), (0.001, 1000, 3.3)],
)
def test_critical_values_are_those_of_the_printed_tables(risk, freedom, printed):
    assert critical_value(risk, freedom) == pytest.approx(printed, abs=0.001)


def test_wilson_intervals():
    assert wilson(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_pairing_finds_a_change_that_is_small_beside_the_spread():
    before = np.arange(100.0, 300.0)
    assert effect_of(LENGTH, before, before + 8, 0.05).verdict == "higher"
    assert effect_of(LENGTH, before, before[::-1] + 8, 0.05).verdict == "unclear"
    assert effect_of(LENGTH, before, before - 8, 0.05).verdict == "lower"
    assert effect_of(LENGTH, before, before + 1, 0.05).verdict == "same"


def test_any_change_in_a_constant_matters():
    assert effect_of(POINTS, np.full(50, 180.0), np.full(50, 179.0), 0.05).verdict == "lower"
    assert effect_of(POINTS, np.full(50, 17 / 3), np.full(50, 17 / 3), 0.05).verdict == "same"


@pytest.mark.parametrize(("games", "verdict"), [(1, "unclear"), (40, "unclear"), (2000, "same")])
def test_something_never_seen_may_only_be_rare(games, verdict):
    assert effect_of(WINS, np.zeros(games), np.zeros(games), 0.05).verdict == verdict


def test_intervals_cover_a_known_difference_in_skewed_lengths():
    chance = np.random.default_rng(1)
    pairs = ((chance.exponential(100, 200), chance.exponential(50, 200)) for _ in range(1000))
    effects = [effect_of(LENGTH, *pair, 0.05) for pair in pairs]
    assert 930 <= sum(effect.low <= -50 <= effect.high for effect in effects) <= 970
