from dataclasses import replace

import pytest

from tests.support.ideas import in_words, pupil_rule, refused
from toolkit.classroom import ANIMALS, Activity, PupilApi, limits
from toolkit.compiler.ruleset import load_recipe
from toolkit.core.errors import RuleError
from toolkit.userfiles import FileStore


def test_there_are_symbols_for_thirty_tables():
    assert len({animal.symbol for animal in ANIMALS.values()}) == len(ANIMALS) >= 30


@pytest.mark.parametrize("code", ["", "AAAAAA", "é", "%", "x" * 9999])
def test_without_the_code_one_gets_nothing(board, fox, code):
    api = PupilApi(board.database, code)
    for use in (api.entries, lambda: api.join(ANIMALS["owl"]), lambda: api.client(fox.token)):
        with refused("wrong-code"):
            use()


def test_the_code_may_be_typed_loosely(board, api):
    assert PupilApi(board.database, f" {api.code[:3].lower()}-{api.code[3:]} ").entries() == board.entries()


def test_only_its_token_gives_a_client(api, fox, owl):
    assert api.client(fox.token) == fox
    assert [api.client(token) for token in ("", "fox", "%", fox.token[:-1])] == [None] * 4
    assert fox.token not in repr(owl.entries())
    with refused("symbol-freed"):
        replace(owl, animal=fox.animal).hand_in(in_words("Not ours"))


def test_a_table_changes_only_its_own_entries(board, fox, owl):
    board.set_voting(True)
    idea = fox.hand_in(pupil_rule("again"))
    fox.predict(idea, "length", "lower")
    fox.add_result(idea, "length", 30)
    fox.vote(idea)
    before = board.entries()
    for change in (owl.take_back, owl.close_predictions, lambda number: owl.predict(number, "length", "higher")):
        with refused("not-ours"):
            change(idea)
    owl.remove_result(before.results[0].number)
    owl.vote(idea, False)
    assert board.entries() == before


def test_a_rule_cannot_be_taken_back_with_another_tables_results(board, fox, owl):
    idea = fox.hand_in(pupil_rule("again"))
    owl.add_result(idea, "length", 30)
    with refused("rule-in-use"):
        fox.take_back(idea)
    board.remove_idea(idea)
    assert (board.entries().ideas, board.entries().results) == ((), ())


def test_a_freed_symbol_passes_to_a_new_tablet_with_its_work(board, api, fox, owl):
    idea = fox.hand_in(pupil_rule("again"))
    board.free(fox.animal)
    owl.leave()
    assert (api.client(fox.token), board.entries().tables) == (None, (fox.animal,))
    with refused("symbol-freed"):
        fox.take_back(idea)
    api.join(fox.animal).predict(idea, "turns-missed", "same")
    assert board.entries().ideas[0].predictions == {"turns-missed": "same"}


def test_a_turn_at_the_teachers_computer_leaves_the_tablet_its_symbol(board, api, fox):
    board.client(fox.animal).hand_in(pupil_rule("again"))
    assert len(api.client(fox.token).entries().ideas_of(fox.animal)) == 1


def test_a_draft_stays_with_its_table_and_its_game_even_when_the_animal_is_freed(board, fox, owl):
    draft, dernier = {"words": ["Sing"]}, board.entries().activity
    fox.keep_draft("dernier", draft)
    board.choose(Activity.of(load_recipe("scopa")))
    assert fox.draft() == {}
    board.choose(dernier)
    board.free(fox.animal)
    assert (board.client(fox.animal).draft(), owl.draft()) == (draft, {})


def test_predictions_close_once_the_robots_have_answered(board, fox):
    idea = fox.hand_in(pupil_rule("again"))
    fox.predict(idea, "length", "higher")
    fox.predict(idea, "length", "same")
    board.close_predictions([idea])
    with refused("answered"):
        fox.predict(idea, "length", "lower")
    assert board.entries().ideas[0].predictions == {"length": "same"}


def test_limits_on_rules(board, fox):
    with refused("long-rule"):
        fox.hand_in(in_words("Long") + "#" + "é" * (limits.RULE_BYTES // 2))
    assert [fox.hand_in(in_words(words)) for words in "aabca"] == [1, 1, 2, 3, 1]
    with refused("many-rules"):
        fox.hand_in(in_words("d"))


@pytest.mark.parametrize(
    "text", ["", "{", "format: 1\ngame: x\nextends: [dernier]\n", pupil_rule("multiply", "bataille")]
)
def test_what_is_no_rule_for_the_game_is_not_kept(board, fox, text):
    with pytest.raises(RuleError):
        fox.hand_in(text)
    assert board.entries().ideas == ()


def test_limits_on_results(board, fox, monkeypatch):
    for value in (None, -1, 2.5, 10**30, "3"):
        with refused("bad-result"):
            fox.add_result(None, "length", value)
    for idea, measure in ((9, "length"), (None, "shoe-size")):
        with refused("not-on-board"):
            fox.add_result(idea, measure, 3)
    monkeypatch.setattr(limits, "RESULTS", 2)
    fox.add_result(None, "length", 3)
    fox.add_result(None, "cards-drawn", 0)
    with refused("many-results"):
        fox.add_result(None, "length", 3)


def test_a_table_has_three_votes_while_the_vote_is_open(board, fox, owl):
    ideas = [client.hand_in(in_words(words)) for client, both in ((fox, "ab"), (owl, "cd")) for words in both]
    with refused("vote-closed"):
        fox.vote(ideas[0])
    board.set_voting(True)
    for idea in (ideas[0], *ideas[:3]):
        fox.vote(idea)
    with refused("many-votes"):
        fox.vote(ideas[3])
    fox.vote(ideas[0], False)
    fox.vote(ideas[3])
    assert [idea.votes for idea in board.entries().ideas] == [0, 1, 1, 1]
    board.clear_votes()
    assert [idea.votes for idea in board.entries().ideas] == [0] * 4


def test_entries_come_back_with_their_game(board, fox):
    fox.add_result(fox.hand_in(pupil_rule("again")), "length", 30)
    before = board.entries()
    board.choose(Activity.of(load_recipe("dernier", 3)))
    assert (len(board.entries().ideas), board.entries().results) == (1, ())
    board.choose(Activity.of(load_recipe("scopa")))
    assert board.entries().ideas == ()
    board.choose(before.activity)
    assert board.entries() == before


@pytest.mark.parametrize("need", ["secret", "my:secret", "../rules/secret.yaml"])
def test_a_rule_cannot_reach_the_teachers_store(fox, need):
    FileStore().add(in_words("The answers"), "secret")
    with pytest.raises(RuleError) as refusal:
        fox.hand_in(in_words("Ours") + f'needs: ["{need}"]\n')
    assert "The answers" not in str(refusal.value)


def test_the_class_keeps_a_copy_of_the_saved_files_that_its_game_uses(board, fox):
    store = FileStore()
    store.add("format: 1\ngame: ours\ntitle: Ours\nextends: [dernier]\nwith: [again]\n", "ours")
    store.add(pupil_rule("again"), "again")
    store.add(pupil_rule("wild-eight"), "fox-1")
    store.add(in_words("Private"), "private")
    board.choose(Activity.of(load_recipe("my:ours+my:fox-1")))
    for entry in store.entries():
        store.delete(entry.id)
    fox.hand_in(pupil_rule("draw-two"))
    entries = fox.entries()
    assert entries.activity.library().saved_refs() == ["my:again", "my:fox-1", "my:ours"]
    assert entries.activity.rules(entries.ideas[0].file).recipe == "my:ours+my:fox-1+my:fox-1-b"
