"""Families with parameters, robots in a file of their own, shared credits, and rules with branches."""

import textwrap

import pytest

import toolkit
from toolkit.rules.library import Library
from toolkit.userfiles.checking import check
from toolkit.userfiles.starts import starting_text
from toolkit.words import catalogue
from toolkit.words.sheet import rule_sheet

BONUS = """
family: bonus
parameters:
  amount: {default: 1}
rules:
  play: {do: []}
  game_over: yes
  prize: {score: 10 * $amount}
"""
PICKING = """
game: picking
deck: dots
players: [1]
variables: {picked: 0}
rules:
  play:
    do:
      - choose:
          number: numbers(1, 9)
      - set: picked = number
  game_over: picked > 0
  prize: {score: picked}
"""
ROBOTS = """
robots: picking
rules:
  favourite: 7
strategies:
  casual:
    play:
      number: -abs(number - favourite)
"""


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        path = tmp_path / f"{name}.yaml"
        path.write_text("format: 1\n" + textwrap.dedent(text).lstrip("\n"), "utf-8")
        return path

    return write


def game_on(write, *parents, more=""):
    write("bonus", BONUS)
    return write("mine", "game: mine\ndeck: dots\nage: 8\nextends:\n" + "".join(f"  - {p}\n" for p in parents) + more)


def scores(recipe):
    rules = toolkit.load(recipe)
    return {toolkit.Table(rules, 1, game=game, bots=["casual"]).result.scores[0] for game in range(1, 9)}


def refusal(recipe):
    with pytest.raises(toolkit.RuleError) as caught:
        toolkit.load(recipe)
    error = caught.value
    return error.code, error.place.file.rpartition("/")[2], error.place.line


@pytest.mark.parametrize(
    ("parent", "score"), [("bonus", 10), ("bonus: {amount: 3}", 30), ("Bonus: {amount: 1 + 1}", 20)]
)
def test_a_parameter_takes_the_games_value_or_its_default(write, parent, score):
    assert scores(game_on(write, parent)) == {score}


def test_a_parameter_leaves_its_name_free_for_the_game(write):
    assert scores(game_on(write, "bonus: {amount: amount + 1}", more="rules: {amount: 4}")) == {50}


def test_a_family_passes_its_parameter_on(write):
    write("double", "family: double\nparameters: {base: {default: 1}}\nextends: [bonus: {amount: 2 * $base}]")
    assert scores(game_on(write, "double: {base: 1 + 2}")) == {60}


def test_a_game_gives_a_familys_setting_its_default_its_range_and_its_own_age(write):
    game = game_on(write, "dealing: {hand_size: {default: 11, to: 12}}", "bonus")
    size = catalogue.options(str(game), Library(allow_paths=True)).get("hand-size")
    assert (size.value.default, size.value.low, size.value.high, size.age) == (11, 1, 12, 8)


@pytest.mark.parametrize(
    ("parents", "code", "line"),
    [
        (["bonus: {amont: 3}"], "unknown-parameter", 6),
        (["turns: {amount: 3}"], "unknown-parameter", 6),
        (["bonus: {amount: lots}"], "unknown-name", 6),
        (["bonus: {amount: {default: 3}}"], "wrong-type", 6),
        (["bonus", "bonus: {amount: 3}"], "given-twice", 7),
        (["bonus", "dealing: {hand_size: 99}"], "bad-value", 7),
        (["bonus", "dealing: {hand_size: {default: ''}}"], "bad-value", 7),
        (["bonus", "dealing: {hand_size: {default: {en: many}}}"], "bad-number", 7),
        (["bataille: {call: {to: 3}}"], "no-range", 6),
    ],
)
def test_a_wrong_value_is_reported_where_the_game_gave_it(write, parents, code, line):
    assert refusal(game_on(write, *parents)) == (code, "mine.yaml", line)


def test_a_default_that_the_game_lacks_is_reported_where_it_names_the_family(write):
    game = game_on(write, "shedding", more="rules:\n  turn:\n    do: [choose: {card: hand}, lay: card]")
    assert refusal(game) == ("unknown-name", "mine.yaml", 6)


def test_checking_the_robots_checks_them_with_their_game(write):
    robots = write("robots", ROBOTS.replace("- favourite", "- favorite"))
    assert [found.code for found in check(robots, seconds=0.01).errors] == ["wrong-robots"]
    write("picking", PICKING)
    assert [(found.code, found.error.place.line) for found in check(robots, seconds=0.01).errors] == [
        ("unknown-name", 8)
    ]


def test_a_misspelt_parameter_is_reported_in_the_family(write):
    game = game_on(write, "bonus")
    write("bonus", BONUS.replace("$amount", "$amont"))
    assert refusal(game) == ("unknown-parameter", "bonus.yaml", 8)


def test_a_family_that_ships_later_does_not_hide_the_users_own(write):
    write("dealing", BONUS.replace("family: bonus", "family: dealing"))
    assert scores(game_on(write, "dealing")) == {10}


@pytest.mark.parametrize("name", ["robots", "picking.robots"])
def test_robots_are_read_from_beside_their_game(write, name):
    game = write("picking", PICKING)
    assert len(scores(game)) > 1
    write(name, ROBOTS)
    assert scores(game) == {7}
    variant = write("lucky", "variant: lucky\nreplace: {favourite: 2}")
    assert scores(f"{game}+{variant}") == {2}


def test_faults_in_the_robots_are_reported_in_their_file(write):
    game = write("picking", PICKING)
    write("robots", ROBOTS.replace("favourite: 7", "prize: 7"))
    assert refusal(game) == ("name-taken", "robots.yaml", 4)
    write("picking.robots", ROBOTS.replace("robots: picking", "robots: other"))
    assert refusal(game) == ("wrong-robots", "picking.robots.yaml", 2)


def test_a_variant_may_still_be_called_robots(write):
    write("robots", "variant: robots\nreplace: {prize: {score: 100}}")
    assert scores(f"{write('picking', PICKING)}+robots") == {100}


@pytest.mark.parametrize("game", Library().game_ids())
def test_a_copy_in_the_editor_brings_its_robots_and_reads_the_same(tmp_path, game):
    path = tmp_path / "copy.yaml"
    path.write_text(starting_text(f"{game}/game", "fr"), "utf-8")
    copy, shipped = toolkit.load(path), toolkit.load(game)
    assert copy.program().code == shipped.program().code
    ours, theirs = (rule_sheet(rules).to_dict("fr") for rules in (copy, shipped))
    assert [ours[key] for key in ("sections", "rulings", "credits")] == [
        theirs[key] for key in ("sections", "rulings", "credits")
    ]


def test_an_origin_gives_its_credit_and_a_credit_stays_text(write):
    game = game_on(write, "bonus", more="origin: traditional\ncredit: oiler")
    credits = rule_sheet(toolkit.load(game)).to_dict()["credits"]
    assert credits == ["A traditional game. The wording and drawings are ours.", "oiler"]
    assert refusal(game_on(write, "bonus", more="origin: Spain")) == ("unknown-origin", "mine.yaml", 7)


BRANCHES = """rules:
  prize: {score: "reward(red, 5) + reward(blue, 5) + reward(yellow, 5)"}
  reward:
    given: [colour, number]
    by: colour
    branches:
      red: {is: 100 * number}
      blue: 10 * number
    is: number
"""


def test_each_branch_is_a_rule_that_a_variant_may_change(write):
    game = game_on(write, "bonus", more=BRANCHES)
    variant = write("dull", "variant: dull\nreplace: {colour_blue: 0}")
    assert (scores(game), scores(f"{game}+{variant}")) == ({555}, {505})


@pytest.mark.parametrize(
    ("wrong", "code", "line"),
    [(("by: colour", "by: color"), "unknown-name", 11), (("  prize", "  colour_red: 1\n  prize"), "name-taken", 14)],
)
def test_faulty_branches_are_reported_in_place(write, wrong, code, line):
    assert refusal(game_on(write, "bonus", more=BRANCHES.replace(*wrong))) == (code, "mine.yaml", line)
