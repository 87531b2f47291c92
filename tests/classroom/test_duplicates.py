"""One rule, handed in by several tables."""

import pytest

from tests.support.ideas import hand_size, in_words, pupil_rule
from toolkit.classroom.class_game import ticked, winners
from toolkit.tiles import Builder


@pytest.mark.parametrize(
    ("one", "other", "rules"),
    [
        (hand_size(3), hand_size(3).replace("We start", "On commence"), 1),
        (hand_size(3), hand_size(4), 2),
        (in_words("Sing on a 3"), in_words("sing  on a 3 !"), 1),
        (in_words("Add 1 + 2"), in_words("Add 1 - 2"), 2),
    ],
)
def test_rules_that_do_or_say_the_same_are_one(board, fox, owl, one, other, rules):
    fox.hand_in(one)
    owl.hand_in(other)
    assert (len(board.entries().ideas), len(board.entries().rules)) == (2, rules)


def test_the_order_in_which_tiles_were_tapped_does_not_count(board, fox, owl):
    builder, tiles = Builder("dernier"), ["card-played", "is-number 5", "skips next"]
    fox.hand_in(builder.read(tiles).file())
    owl.hand_in(builder.read([tiles[0], tiles[2], tiles[1]]).file())
    assert [rule.authors.render("en") for rule in board.entries().rules] == ["🦊\xa0Fox and 🦉\xa0Owl"]


def test_twins_share_votes_and_results_but_not_predictions(board, fox, owl):
    first, second = (client.hand_in(pupil_rule("again")) for client in (fox, owl))
    others = [owl.hand_in(in_words(words)) for words in "ab"]
    board.set_voting(True)
    for idea in (first, second, *others):
        fox.vote(idea)
    owl.vote(first)
    owl.predict(second, "length", "lower")
    owl.add_result(second, "length", 30)
    board.set_hands(second, 9)
    board.set_hands(first, 4)
    entries = board.entries()
    assert [(rule.number, rule.votes) for rule in entries.ranking] == [(first, 6), (others[0], 1), (others[1], 1)]
    assert [idea.predictions for idea in entries.ideas[:2]] == [{}, {"length": "lower"}]
    assert [result.idea for result in entries.results] == [first]
    fox.vote(first, False)
    assert board.entries().rules[0].votes == 5


def test_a_twin_that_is_taken_back_leaves_all_to_the_other_and_the_teacher_removes_both(board, fox, owl):
    first, second = (client.hand_in(pupil_rule("again")) for client in (fox, owl))
    board.set_voting(True)
    owl.vote(first)
    owl.add_result(first, "length", 30)
    board.set_hands(first, 4)
    fox.take_back(first)
    entries = board.entries()
    assert [(rule.number, rule.votes, rule.also_by) for rule in entries.rules] == [(second, 5, ())]
    assert [(result.idea, result.value) for result in entries.results] == [(second, 30)]
    fox.hand_in(pupil_rule("again"))
    board.remove_idea(second)
    assert board.entries().ideas == ()


def test_the_teachers_ticks_overrule_the_vote_until_it_is_cleared(board, fox, owl):
    won, _twin, lost = fox.hand_in(in_words("a")), owl.hand_in(in_words("a")), owl.hand_in(in_words("b"))
    board.set_hands(won, 5)
    board.tick(won, False)
    board.tick(lost, True)
    assert [idea.number for idea in winners(board.entries())] == [won]
    assert [idea.number for idea in ticked(board.entries())] == [lost]
    board.clear_votes()
    board.set_hands(won, 5)
    assert [idea.number for idea in ticked(board.entries())] == [won]
