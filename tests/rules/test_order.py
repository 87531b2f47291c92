"""The order of the variants in a recipe never matters."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import toolkit
from tests.support.tables import PUPIL_RULES
from toolkit.words import catalogue


def parts_for(game):
    shipped = [option.id for option in catalogue.options(game) if option.kind == "variant"]
    return shipped + [str(path) for path in sorted((PUPIL_RULES / game).glob("*.yaml"))]


def outcome(game, parts):
    try:
        rules = toolkit.load("+".join([game, *parts]))
    except toolkit.RuleError as error:
        return str(error)
    return rules.recipe, rules.program().code, rules.program().image


@pytest.mark.slow
@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.sampled_from(["bataille", "dernier", "scopa", "tressette", "un-deux-trois"]), st.data())
def test_any_order_gives_the_same_program_or_the_same_refusal(game, data):
    parts = data.draw(st.lists(st.sampled_from(parts_for(game)), min_size=2, max_size=5, unique=True))
    assert outcome(game, data.draw(st.permutations(parts))) == outcome(game, parts[::-1])
