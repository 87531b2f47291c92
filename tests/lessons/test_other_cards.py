"""Lessons that are played with other cards than their game's own."""

from dataclasses import replace

import pytest

from toolkit import load
from toolkit.lessons.designer import edits
from toolkit.lessons.files.import_export import export_lesson, import_lesson
from toolkit.lessons.in_class.planning import decks_for
from toolkit.lessons.model import Show
from toolkit.lessons.recipe_names import short_names
from toolkit.lessons.recipes import rules_of
from toolkit.userfiles import FileStore
from toolkit.userfiles.decks import save_deck


def lesson_of(*recipes):
    steps = tuple(replace(edits.new_step((recipe,)), activity="play") for recipe in recipes)
    return replace(edits.new_lesson(steps[0]), id="mine", steps=steps)


def test_new_cards_reach_every_step_that_had_the_same_ones():
    lesson = lesson_of("bataille+lowest-wins", "bataille+max-value=4", "dernier", "bataille+deck=dice")
    changed = edits.propagate_recipe_change(lesson, "bataille+lowest-wins", "bataille+deck=to-20+lowest-wins")
    assert [step.recipes[0] for step in changed.steps] == [
        "bataille+deck=to-20+lowest-wins",
        "bataille+deck=to-20",
        "dernier+deck=to-20",
        "bataille+deck=dice",
    ]


@pytest.mark.parametrize(("cards", "kept"), [("1..20", True), ("30..50", False)])
def test_a_round_is_dealt_again_only_if_its_cards_have_gone(cards, kept):
    before = edits.with_step(
        lesson_of("bataille"), 0, lambda step: replace(step, show=Show("round", cards=("7Y", "3B")))
    )
    changed = edits.with_recipes_replaced(before, {"bataille": f"bataille+cards={cards}"})
    (step,) = edits.with_cards_dealt_anew(changed, before, 1).steps
    assert (step.show.cards == ("7Y", "3B")) is kept
    assert {card.id for card in rules_of(step)[0].deck.cards} >= set(step.show.cards) != set()


def test_each_face_is_a_deck_of_its_own_and_has_a_name():
    needed = [each.render("en") for each in decks_for(lesson_of("bataille", "bataille+face=dice"), 10)]
    assert needed == ["Dot cards: 5 decks of 44 cards.", "Dice: 5 decks of 44 cards."]
    names = short_names([load("bataille+cards=6..9"), load("bataille")])
    assert [name.render("en") for name in names] == ["Cards from 6 to 9", "Dot cards"]


def test_a_deck_travels_with_its_lesson_and_replaces_none_of_that_name():
    store = FileStore()
    entry = save_deck(store, "Ours", "10..90 by 10", 4, "base-ten")
    exported = export_lesson(lesson_of("bataille+deck=my:ours+colours=2"))
    store.replace(entry.id, entry.text.replace("90", "50"), entry.version)
    (rules,) = rules_of(import_lesson(exported.encode(), "lesson.yaml").lesson.steps[0])
    assert (rules.recipe, len(rules.deck.cards)) == ("bataille+colours=2+deck=my:ours-2", 18)
    assert load("bataille+deck=my:ours").deck.values == [10, 20, 30, 40, 50]


def test_a_games_own_deck_travels_even_when_other_cards_are_used():
    store = FileStore()
    save_deck(store, "Ours", "10..90 by 10", 4, "base-ten")
    store.add("format: 1\ngame: own\ntitle: Own\nextends: [bataille]\ndeck: ours\n")
    exported = export_lesson(lesson_of("my:own+cards=1..9"))
    for entry in store.entries():
        store.delete(entry.id)
    store.empty_bin()
    assert len(rules_of(import_lesson(exported.encode(), "lesson.yaml").lesson.steps[0])[0].deck.cards) == 36
