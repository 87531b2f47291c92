import pytest

from tests.support.ideas import ENDLESS, hand_size, in_words, pupil_rule
from toolkit.classroom import ANIMALS, limits, trials
from toolkit.classroom.class_game import combine, winners
from toolkit.classroom.questions import questions
from toolkit.compiler.ruleset import load_recipe
from toolkit.userfiles import FileStore
from toolkit.words.sheet import rule_sheet


@pytest.fixture(autouse=True)
def _no_kept_trials():
    yield
    trials.trial.cache_clear()


def hand_in(board, *texts):
    for animal, text in zip(ANIMALS.values(), texts, strict=False):
        board.client(animal).hand_in(text)
    return board.entries()


def trial_of(board, text):
    entries = hand_in(board, text)
    (idea,), activity = entries.ideas, entries.activity
    return trials.trial(activity.rules(), activity.rules(idea.file), idea.ref)


def test_the_questions_suit_the_game():
    assert list(questions(load_recipe("dernier"))) == ["length", "cards-drawn", "turns-missed", "biggest-hand"]
    assert list(questions(load_recipe("briscola")))[:2] == ["length", "margin"]


def test_a_power_is_counted_and_its_effects_are_judged(board):
    trial = trial_of(board, pupil_rule("draw-two"))
    assert (trial.verdict("cards-drawn"), trial.always) == ("higher", False)
    assert 0 < trial.firings < trial.simulation.estimates["length"].mean


def test_a_new_number_acts_all_the_time(board):
    trial = trial_of(board, hand_size(2))
    assert (trial.verdict("length"), trial.always, trial.firings) == ("lower", True, None)


def test_the_lowest_wins_is_the_same_game_in_a_mirror():
    trial = trials.trial(load_recipe("bataille"), load_recipe("bataille+lowest-wins"), "lowest-wins")
    assert (trial.contrast.relation, trial.verdict("length"), trial.verdict("battles")) == ("mirror", "same", "same")


def test_the_cells_of_a_full_board_share_the_risk(board):
    cells = len(ANIMALS) * limits.RULES * len(questions(load_recipe("dernier")))
    assert 2 * cells * trial_of(board, hand_size(6)).contrast.risk <= 0.05  # each is looked at twice


def test_fewer_rounds_in_as_many_minutes_are_noted():
    trial = trials.trial(load_recipe("bataille"), load_recipe("bataille+products"), "products")
    assert (trial.verdict("length"), "minutes" in str(trial.warnings[-1])) == ("lower", True)


def test_games_that_never_end_are_counted_and_cut_short(board, monkeypatch):
    monkeypatch.setattr(trials, "_SECONDS", 0.05)
    trial = trial_of(board, ENDLESS)
    assert trial.firings is None
    assert ["never ended" in trial.warnings[0].render("en"), "time for only" in trial.warnings[-1].render("en")] == [
        True
    ] * 2


@pytest.mark.parametrize(("games", "verdict"), [(2, "unclear"), (10, "higher")])
def test_games_that_never_end_are_longer(board, monkeypatch, games, verdict):
    monkeypatch.setattr(trials, "GAMES", games)
    monkeypatch.setattr(trials, "_SECONDS", None)
    assert trial_of(board, ENDLESS).verdict("length") == verdict


def test_the_few_games_that_end_give_no_verdict(board):
    fails_late = "add:\n  late:\n    when: turn_started\n    do:\n      - set: idle_turns = 0 / (21 - length)\n"
    trial = trial_of(board, in_words("Hurry") + fails_late)
    assert 30 < trial.contrast.paired_games < trial.simulation.games / 2
    assert (trial.contrast.effects["length"].verdict, trial.verdict("length")) == ("same", "unclear")


@pytest.mark.parametrize(
    ("hands", "expected"), [([0, 0, 0, 0, 0], []), ([0, 2, 0, 0, 0], [2]), ([1, 5, 2, 3, 2], [2, 4, 3, 5])]
)
def test_the_winners_are_the_first_three_with_ties(board, hands, expected):
    for idea, raised in zip(hand_in(board, *map(in_words, "abcde")).ideas, hands, strict=True):
        board.set_hands(idea.number, raised)
    assert [idea.number for idea in winners(board.entries())] == expected


def test_of_two_rules_in_conflict_the_first_stays_and_is_named(board):
    entries = hand_in(board, pupil_rule("again"), hand_size(3), hand_size(8), in_words("Sing"), pupil_rule("again"))
    game = combine(entries.activity, entries.ideas)
    assert [idea.number for idea in game.kept] == [1, 2, 4]
    assert [(out.idea.number, out.rival.number, out.error.code) for out in game.left_out] == [(3, 2, "conflict")]
    assert [idea.only_words for idea in game.kept] == [False, False, True]
    assert [s.text.render("en") for s in rule_sheet(game.rules).sentences if not s.simulated] == ["Sing"]


def test_the_saved_game_outlives_the_class_and_overwrites_nothing(board):
    FileStore().add(in_words("Last year’s"), "fox-1")
    entries = hand_in(board, pupil_rule("draw-two"), pupil_rule("wild-eight"))
    game = combine(entries.activity, entries.ideas)
    recipe = game.save(FileStore())
    assert game.save(FileStore()) == recipe
    board.erase()
    assert len(FileStore().entries()) == 3
    assert FileStore().get("fox-1").text == in_words("Last year’s")
    saved, played = trials.games_of(load_recipe(recipe, 4)), trials.games_of(game.rules)
    assert saved.exact_values("length")[:20] == played.exact_values("length")[:20]
