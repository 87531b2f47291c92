"""Past a limit comes a refusal or a counted outcome, never a hang. tests/benchmarks/limits.py times these."""

import pytest

import toolkit
from tests.support.oversized import REFUSED, STOPPED
from tests.support.scraps import value_of
from toolkit.core import limits
from toolkit.engine.table import story_events_of


@pytest.mark.slow_except("a long expression")
@pytest.mark.parametrize("name", REFUSED)
def test_rules_past_a_limit_are_refused(name):
    code, make = REFUSED[name]
    with pytest.raises(toolkit.RuleError) as raised:
        make()
    assert raised.value.code == code
    assert raised.value.remedy is not None


@pytest.mark.slow_except("a thousand million numbers")
@pytest.mark.parametrize("name", STOPPED)
def test_rules_that_run_away_are_stopped_at_the_table_too(name):
    outcome, make = STOPPED[name]
    table = toolkit.Table(make(), bots="random")
    assert table.result.outcome == outcome
    assert len(story_events_of(table)) <= limits.MOMENTS_TOLD


def test_a_long_table():
    entries = ", ".join(f"{key}: {key * key}" for key in range(300))
    assert value_of("square[n + 217]", sections=f"tables:\n  square: {{{entries}}}") == 217**2
