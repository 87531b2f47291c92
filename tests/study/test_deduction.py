import itertools

import pytest

from tests.support.tables import cards_in, load, load_with
from toolkit.core.errors import RuleError
from toolkit.engine.table import Table
from toolkit.study.deduction import Laid, memo_of, notebook_of


def value(card):
    return 1 if card[0] == "A" else int(card[:-1])


# The rulebook's table, written apart from the YAML.
FEATURES = {
    ("KC", "KD"): lambda card: value(card) <= 5,
    ("QS", "QH"): lambda card: card[-1] in "SC",
    ("QC", "QD"): lambda card: card[-1] in "SH",
    ("JS", "JH"): lambda card: value(card) in (3, 4, 6, 8, 9),
    ("JC", "JD"): lambda card: value(card) % 2,
}


def obeys(rule, card, previous):
    if rule in ("KS", "KH"):
        return value(card) >= value(previous) if rule == "KS" else value(card) <= value(previous)
    pair, feature = next((pair, feature) for pair, feature in FEATURES.items() if rule in pair)
    return (feature(card) == feature(previous)) == (rule == pair[0])


def test_the_memo_judges_every_pair_of_cards_as_the_rulebook_does():
    memo = memo_of(load("coverta"))
    assert (len(memo.entries), len(memo.cards)) == (12, 40)
    for entry, card, previous in itertools.product(memo.entries, memo.cards, memo.cards):
        assert memo.obeys(entry.card, card, previous) == obeys(entry.card, card, previous)
    assert memo.entry("JC").phrase.render("fr") == "a la même parité (pair ou impair)"


def test_five_pairs_contradict_themselves():
    memo = memo_of(load("coverta"))
    pairs = itertools.combinations([entry.card for entry in memo.entries], 2)
    assert {pair for pair in pairs if memo.warning(pair)} == set(FEATURES)
    assert memo.warning(["2S", "3S"]) is None


def test_candidates_use_refusals_too():
    memo, accepted = memo_of(load("coverta")), [Laid("4S", "2S")]
    assert memo.candidates(1, accepted) == [("KS",), ("KC",), ("QS",), ("QC",), ("JH",), ("JC",)]
    assert memo.candidates(1, accepted, [Laid("4H", "2S")]) == [("QS",)]
    assert len(memo.candidates(2, accepted, [Laid("4H", "2S")])) == 5


def test_the_memo_follows_a_variant():
    strict = """
        variant: strict
        replace:
          rule_ks: {is: card.value > previous.value, phrase: is higher}
        allow:
          rule_kh: {if: card.value == 7, text: A 7 goes anywhere.}
    """
    memo = memo_of(load_with("coverta+my:strict", strict=strict))
    assert [memo.obeys("KS", "5S", "5H"), memo.obeys("KH", "7S", "2H")] == [False, True]
    assert memo.entry("KS").phrase.render("en") == "is higher"
    assert "A 7 goes anywhere." in memo.entry("KH").phrase.render("en")


def test_a_rule_that_depends_on_the_game_is_reported():
    with pytest.raises(RuleError, match="known before"):
        memo_of(load_with("coverta+my:late", late="variant: late\nallow: {rule_ks: length > 5}"))


def test_a_game_without_a_notebook_has_none():
    assert memo_of(load("dernier")) is None


def positions(recipe, seed):
    table = Table(load(recipe), seed)
    while not table.result:
        table.play(table.suggest())
        yield table


@pytest.mark.slow_except("coverta")
@pytest.mark.parametrize("recipe", ["coverta", "coverta+easy-deduction+steal", "coverta+slips=1/2"])
def test_a_true_rule_is_never_crossed_out_and_each_refutation_holds(recipe):
    statuses = set()
    for table in (table for seed in (1, 2) for table in itertools.islice(positions(recipe, seed), 4, None, 5)):
        for row in notebook_of(table.rules, table.view(1)).rows:
            truth = cards_in(table, "secret_rules", row.seat) + cards_in(table, "open_rules", row.seat)
            assert set(truth) <= set(row.possible)
            assert [laid.card for laid in row.laid] == cards_in(table, "row", row.seat)
            for verdict in row.verdicts:
                statuses.add(verdict.status)
                if verdict.by:
                    assert not obeys(verdict.rule, verdict.by.card, verdict.by.previous)
                elif verdict.status == "possible":
                    assert all(obeys(verdict.rule, laid.card, laid.previous) for laid in row.laid)
    assert {"held", "possible", "elsewhere", "doubtful" if "slips" in recipe else "refuted"} <= statuses


def test_before_any_card_is_laid_only_ones_own_rules_are_out():
    table = Table(load("coverta"), 1)
    dealt = cards_in(table, "secret_rules", 1)
    for _seat in range(4):
        table.play(table.suggest())
    for row in notebook_of(table.rules, table.view(1)).rows[1:]:
        assert {verdict.rule for verdict in row.verdicts if verdict.status != "possible"} == set(dealt)
