import itertools
import shutil

import pytest

import toolkit
from tests.support.tables import PUPIL_RULES, dealt, load, load_with, many
from toolkit.compiler.ruleset import load_recipe


@pytest.mark.parametrize(
    ("typed", "recipe"),
    [
        ("bataille+sums+face-down=2+lowest-wins", "bataille+face-down=2+lowest-wins+sums"),
        ("Bataille + Lowest wins", "bataille+lowest-wins"),
        ("bataille lowest-wins face-down=2 sums", "bataille+face-down=2+lowest-wins+sums"),
        ("BATAILLE+face_down = 02+", "bataille+face-down=2"),
        ("bataille+sums+sums", "bataille+sums"),
        ("dernier+reverse", "dernier+reverse=10"),
        ("tressette+thirds", "tressette+eights+last-trick+thirds"),
        ('bataille+call="1+1, battle!"+sums', 'bataille+call="1+1, battle!"+sums'),
        ("bataille+call=as many as, battle!+sums", 'bataille+call="as many as, battle!"+sums'),
        ("bataille+call=« l'égalité »", 'bataille+call="l\'égalité"'),
        (r'bataille+call="a \"b\" \\"', r'bataille+call="a \"b\" \\"'),
    ],
)
def test_a_recipe_has_one_spelling(typed, recipe):
    assert toolkit.load(typed).recipe == toolkit.load(recipe).recipe == recipe


@pytest.mark.parametrize(
    ("recipe", "words"),
    [
        ("", "starts with the name of a game"),
        ("batialle", "Did you mean `bataille`?"),
        ("bataille+lowst-wins", "Did you mean `lowest-wins`?"),
        ("bataille+face-down=11", "from 0 to 10"),
        ("bataille+face-down=1/2", "whole number"),
        ("bataille+face-down=", "no value"),
        ("bataille+face-down=1+face-down=2", "given twice"),
        ("bataille+sums=2", "takes no value"),
        ("bataille+=2", "no name"),
        ("dernier+lowest-wins", "does not fit"),
        ("bataille+sums+products", "`products` and `sums` cannot go together"),
        ("bataille+my:nothing", "no saved rule"),
        ("bataille+my:../../x", "no saved rule"),
        ("bataille+missing.yaml", "no such file"),
        ("bataille+" + "x" * 3000, "too long"),
    ],
)
def test_a_faulty_recipe_is_explained(recipe, words):
    with pytest.raises(toolkit.RuleError) as raised:
        toolkit.load(recipe)
    assert words in str(raised.value)


def test_a_number_of_players_that_the_game_lacks():
    with pytest.raises(toolkit.RuleError, match="Choose 2 or 4 players"):
        toolkit.load("tressette", players=3)


def test_only_the_command_line_and_load_follow_paths():
    recipe = f"dernier+{PUPIL_RULES / 'dernier/again.yaml'}"
    assert toolkit.load(recipe).recipe == recipe
    with pytest.raises(toolkit.RuleError, match="cannot name a file"):
        load_recipe(recipe)


def test_a_path_may_hold_spaces(tmp_path):
    path = tmp_path / "my class" / "go again.yaml.txt"
    path.parent.mkdir()
    shutil.copy(PUPIL_RULES / "dernier/again.yaml", path)
    assert len(toolkit.load(f"dernier + {path} + skip").composition.variants) == 3


def test_a_number_in_the_recipe_beats_a_variants():
    assert len(load("bataille+small-deck").deck.cards) == 20
    assert len(load("bataille+max-value=6+small-deck").deck.cards) == 28


def variant(body, name="x"):
    return f"variant: {name}\n{body}"


def test_two_different_sets_conflict_unless_settled():
    files = {"a": variant("set: {face_down: 1}", "a"), "b": variant("set: {face_down: 3}", "b")}
    with pytest.raises(toolkit.RuleError, match=r"`my:a` and `my:b` cannot go together.*face_down"):
        load_with("bataille+my:a+my:b", **files)
    for recipe, extra, expected in [("+face-down=5", "", 5), ("", "\nneeds: [b]", 1)]:
        rules = load_with(f"bataille+my:a+my:b{recipe}", a=files["a"] + extra, b=files["b"])
        assert rules.composition.names(rules.composition.game)["face_down"].value == expected


def test_exclusions_give_their_reason():
    with pytest.raises(toolkit.RuleError, match=r"`my:a` and `sums` cannot go together. One card only."):
        load_with("bataille+sums+my:a", a=variant("excludes: {sums: One card only.}"))


def legal_moves(*bodies):
    """Seat 1's first moves under these variants, which must be the same in every order."""
    files = {f"v{number}": variant(body) for number, body in enumerate(bodies)}
    found = {
        " ".join(
            toolkit.Table(
                load_with("dernier+hand-size=4+" + "+".join(f"my:{name}" for name in order), 3, **files),
                deck=dealt("1B 2B 3R 8Y", "4B 5B 6B 7B", "4Y 5Y 6Y 7Y", then="9R"),
            ).legal_moves()
        )
        for order in itertools.permutations(files)
    }
    (moves,) = found
    return moves


def test_forbidding_beats_allowing():
    assert legal_moves("allow: {may_play: card.colour == blue}", "forbid: {may_play: card.value == 2}") == "1B 3R"


def test_exceptions_apply_over_replacements_and_go_by_priority():
    assert (
        legal_moves(
            "except: {may_play: {if: card.value < 3, is: no, priority: 1}}",
            "except: {may_play: {if: card.value < 4, is: yes}}",
            "replace: {may_play: card.colour != red}",
        )
        == "3R 8Y"
    )


def test_in_one_file_the_first_exception_that_applies_holds():
    assert legal_moves("except: {may_play: [{if: card.value == 1, is: no}, {if: card.value < 3, is: yes}]}") == "2B 3R"


def test_inside_a_change_a_rules_name_means_as_before():
    assert legal_moves("replace: {may_play: not may_play(card)}") == "1B 2B 8Y"


def test_added_names_are_a_variants_own():
    bodies = [f"add: {{lucky: {value}}}\nallow: {{may_play: card.value == lucky}}" for value in (1, 8)]
    assert legal_moves(*bodies) == "1B 3R 8Y"


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("replace: {may_paly: yes}", "Did you mean `may_play`?"),
        ("replace: {hand_size: 3}", "under `set:`"),
        ("set: {may_play: 3}", "under `replace:`"),
        ("set: {hand_size: 30}", "from 1 to 10"),
        ("remove: [may_play]", "cannot be removed"),
        ("replace: {turn: 3}", "made of steps"),
        ("allow: {cards_needed: yes}", "not a yes-or-no rule"),
        ("add: {may_play: yes}", "under `replace:`"),
        ("add: {spare: count(hnad)}", "Did you mean `hand`?"),
        ("add: {r: {when: card_plaid, do: []}}", "Did you mean `card_played`?"),
        ("needs: [skpi]", "Did you mean `skip`?"),
        ("needs: [a]", "builds on itself"),
        ("strategies: {casual: {turn: {card: 1}, lay: {crad: 1}}, thinker: {}}", "every game has"),
    ],
)
def test_a_faulty_variant_is_explained(body, words):
    with pytest.raises(toolkit.RuleError) as raised:
        load_with("dernier+my:a", a=variant(body))
    assert words in str(raised.value)
    assert raised.value.place.file == "a.yaml"


def test_a_firing_is_counted_when_a_rule_changes_something():
    rules = load_with(
        "bataille+round-limit=1+my:a+my:b",
        a=variant("allow: {upsets: card.value == 0 and other.value == 10}"),
        b=variant("allow: {upsets: card.value == 11}"),
    )
    fired = dict(zip((tally.id for tally in rules.metadata.tallies), many(rules, 40_000).tallies.mean(0), strict=True))
    meetings = 2 * 4 * 4 / (44 * 43) * (1 + 3 / 43)  # a 0 against a 10, in the round or in a battle
    assert fired["fired-my:a"] == pytest.approx(meetings, rel=0.15)
    assert fired.get("fired-my:b", 0) == 0


def test_a_fault_that_a_variant_prevents_is_no_fault():
    body = "replace: {rank: 1 / total}\nexcept: {rank: {if: total == 0, is: 2}}"
    assert set(many(load_with("bataille+my:a", a=variant(body)), 50).outcomes) <= {0, 1}


@pytest.mark.parametrize(
    ("game", "name", "expected"),
    [
        ("bataille", "combine", "Both change the rule “How cards make a total”."),
        ("twenty-one", "game_over", "Both change this rule: “The game ends when everyone has stopped or gone over"),
        ("twenty-one", "winners", "Both change this rule: “Whoever is nearest to … without going over wins."),
        ("twenty-one", "is_over", "Both change the rule `is_over`."),
    ],
)
def test_a_conflict_says_in_words_what_clashes(game, name, expected):
    files = {ref: variant(f"replace: {{{name}: {value}}}", ref) for ref, value in (("a", 1), ("b", 2))}
    with pytest.raises(toolkit.RuleError) as refusal:
        load_with(f"{game}+my:a+my:b", **files)
    assert str(refusal.value).startswith(f"`my:a` and `my:b` cannot go together. {expected}")
