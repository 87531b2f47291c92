from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from toolkit.compiler.placeholders import fill
from toolkit.core.grammar import said
from toolkit.core.messages import Wording, _
from toolkit.rules.braces import escaped, placeholders_in, unfilled


@pytest.mark.parametrize(
    ("template", "lang", "values", "expected"),
    [
        ("{n|one card|_ cards}", "en", {"n": 1}, "one card"),
        ("{n|one card|_ cards}", "en", {"n": 0}, "0 cards"),
        ("{n|_ carte|_ cartes}", "fr", {"n": 0}, "0 carte"),
        ("{n|_ point|_ points}", "fr", {"n": Fraction(3, 2)}, "3/2 point"),
        ("{n|none|one|_}", "en", {"n": 0}, "none"),
        ("{up|highest|lowest}", "en", {"up": False}, "lowest"),
        ("{up|Only then.|}", "en", {"up": False}, ""),
        ("{n|one {a_b}|_ {a_b|x|y}s}", "en", {"n": 3, "a_b": False}, "3 ys"),
        ("{unknown} and {1, 2}", "en", {}, "{unknown} and {1, 2}"),
        ("Shout {call}", "en", {"call": "{n} _", "n": 1}, "Shout {n} _"),
        ("{{n}} is {n}, or {{{n}}}", "en", {"n": 2}, "{n} is 2, or {2}"),
        ("{n|one|_ {unit}} and }}", "en", {"n": 2, "unit": "turns"}, "2 turns and }"),
        ("tant que {test}", "fr", {"test": "il reste une carte"}, "tant qu’il reste une carte"),
        ("près de {card}", "fr", {"card": "le 7 jaune"}, "près du 7 jaune"),
        ("À {who}", "fr", {"who": "les joueurs"}, "Aux joueurs"),
        ("de {card}", "fr", {"card": "une carte"}, "d’une carte"),
        ("de {zone}", "fr", {"zone": "la main"}, "de la main"),
        ("il garde {card}", "fr", {"card": "le 7"}, "il garde le 7"),
        ("avant de le poser", "fr", {}, "avant de le poser"),
        ("su {card}", "it", {"card": "l’8 blu"}, "sull’8 blu"),
        ("in {zone}", "it", {"zone": "gli scarti"}, "negli scarti"),
        ("di {card}", "it", {"card": "lo 0 blu"}, "dello 0 blu"),
        ("gira {card}", "it", {"card": "il 2"}, "gira il 2"),
    ],
)
def test_filling(template, lang, values, expected):
    assert fill(Wording.of(template), lang, values.get) == expected


def test_our_own_messages_merge_their_prepositions_too():
    assert said(_("the top card of {a}"), a="le paquet").render("fr") == "la carte du dessus du paquet"
    assert said(_("the top card of {a}"), a="il mazzo").render("it") == "la carta in cima al mazzo"


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text("{}n|_ ", max_size=12))
def test_escaped_words_come_out_as_typed(typed):
    written = escaped(typed)
    assert (fill(Wording.of(written), "en", {"n": 2}.get), unfilled(written), list(placeholders_in(written))) == (
        typed,
        typed,
        [],
    )
