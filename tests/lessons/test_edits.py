from dataclasses import replace

import pytest

from toolkit.core.errors import RuleError
from toolkit.lessons.designer import edits, history
from toolkit.lessons.files import catalogue
from toolkit.lessons.model import Claim, Show
from toolkit.rules.reading.schemas import schema_of

PLAIN, SUMS, PRODUCTS = "bataille", "bataille+sums", "bataille+products"
SHORTER, SIZE = Claim("lower", SUMS, PLAIN), Claim("always", PLAIN, measure="total-score", values=(44,))
STEP = replace(edits.new_step((PLAIN, SUMS)), claims=(SHORTER, SIZE))


def lesson_of(*minutes):
    return replace(edits.new_lesson(STEP), steps=tuple(replace(STEP, minutes=each) for each in minutes))


def minutes_of(lesson):
    return [step.minutes for step in lesson.steps]


@pytest.mark.parametrize(
    ("index", "to", "order"), [(0, 1, [2, 1, 3]), (2, 0, [3, 1, 2]), (0, -1, [1, 2, 3]), (2, 3, [1, 2, 3])]
)
def test_a_step_moves_but_never_off_the_list(index, to, order):
    assert minutes_of(edits.move_step(lesson_of(1, 2, 3), index, to)) == order


def test_a_lesson_keeps_its_only_step():
    assert minutes_of(edits.remove_step(lesson_of(1, 2), 0)) == [2]
    assert minutes_of(edits.remove_step(lesson_of(1), 0)) == [1]


def test_claims_follow_a_changed_recipe_and_go_with_a_removed_one():
    assert edits.with_recipes(STEP, (PLAIN, PRODUCTS), None).claims == (replace(SHORTER, recipe=PRODUCTS), SIZE)
    assert edits.with_recipes(STEP, (PLAIN,), None).claims == (SIZE,)
    assert edits.with_recipes(STEP, (PLAIN, SUMS, PRODUCTS), None).claims == STEP.claims


def test_no_claim_is_left_comparing_a_recipe_with_itself():
    (step,) = edits.with_recipes_replaced(lesson_of(1), {SUMS: PLAIN}).steps
    assert (step.recipes, step.claims) == ((PLAIN,), (SIZE,))


def test_only_the_claims_about_the_shown_cards_follow_them():
    shown, other = (Claim("round", PLAIN, winners=(1,), cards=cards) for cards in (("4R", "2B"), ("9R", "2B")))
    step = replace(STEP, show=Show("round", cards=shown.cards), claims=(shown, other))
    changed = edits.with_show(step, Show("round", cards=("0R", "2B")))
    assert [claim.cards for claim in changed.claims] == [("0R", "2B"), ("9R", "2B")]


def test_the_limits_are_those_of_the_schema():
    steps = schema_of("lesson")["properties"]["steps"]
    lists = (steps, steps["items"]["properties"]["claims"], steps["items"]["properties"]["worksheet"])
    assert [each["maxItems"] for each in lists] == [edits.MAX_STEPS, edits.MAX_CLAIMS, edits.MAX_QUESTIONS]


def test_adapting_twice_gives_two_lessons_that_still_say_who_wrote_them():
    shipped = catalogue.lesson("smallest-wins")
    one, other = (history.create(edits.adapted_copy(shipped)) for _copy in range(2))
    assert one.ref != other.ref
    assert (one.saved, one.steps, one.model_written) == (True, shipped.steps, True)


def test_every_change_is_saved_and_can_be_undone_in_turn():
    ref = history.create(lesson_of(1, 2, 3)).ref
    history.change(ref, lambda now: edits.move_step(now, 0, 2))
    history.change(ref, lambda now: now)
    history.change(ref, lambda now: edits.remove_step(now, 0))
    seen = []
    while history.can_undo(catalogue.lesson(ref)):
        seen.append(minutes_of(catalogue.lesson(ref)))
        history.undo(ref)
    assert seen == [[3, 1], [2, 3, 1]]
    assert minutes_of(catalogue.lesson(ref)) == [1, 2, 3]


@pytest.mark.parametrize("words", ["no", "a: b # c", "*x* {0} \\", "deux\nlignes : « é »"])
def test_typed_words_come_back_as_typed_in_every_language_and_can_be_undone(words):
    ref = history.create(lesson_of(1)).ref
    history.change(ref, lambda now: replace(now, title=edits.user_text(words, "fr")))
    history.change(ref, lambda now: replace(now, minutes=20))
    history.undo(ref)
    assert {catalogue.lesson(ref).title.render(lang) for lang in ("en", "fr", "it")} == {words}
    history.undo(ref)
    assert catalogue.lesson(ref).title.render("en") == "My lesson"


def test_undoing_never_wipes_out_a_change_made_in_the_file():
    lesson = history.change(history.create(lesson_of(1)).ref, lambda now: replace(now, minutes=20))
    path = catalogue.lesson_files()[lesson.ref]
    path.write_text(path.read_text(encoding="utf-8").replace("minutes: 20", "minutes: 125"), encoding="utf-8")
    history.undo(lesson.ref)
    assert catalogue.lesson(lesson.ref).minutes == 125


def test_a_change_that_would_not_reopen_is_refused_and_nothing_is_lost():
    lesson = history.create(lesson_of(1))
    with pytest.raises(RuleError):
        history.change(lesson.ref, lambda now: replace(now, minutes=0))
    assert catalogue.lesson(lesson.ref) == lesson
    assert not history.can_undo(lesson)


def test_a_name_stays_with_its_recipe_is_saved_and_goes_when_those_rules_change():
    name = edits.user_text("We add", "en")
    step = edits.with_names(STEP, {SUMS: name})
    assert history.create(edits.new_lesson(step)).steps[0].named == {SUMS: name}
    assert edits.with_recipes(step, (SUMS,), None).names == (name,)
    assert edits.with_recipes(step, (PLAIN, PRODUCTS), None).names == ()
    assert edits.with_recipes_replaced(edits.new_lesson(step), {SUMS: PRODUCTS}).steps[0].names == ()


def test_a_change_is_carried_to_the_recipes_built_on_it_unless_it_clashes():
    recipes = ("bataille+face-down=2", "bataille+face-down=2+lowest-wins", "bataille+face-down=2+products", PLAIN)
    lesson = edits.propagate_recipe_change(edits.new_lesson(edits.new_step(recipes)), recipes[0], SUMS)
    assert lesson.recipes == (SUMS, "bataille+lowest-wins+sums", *recipes[2:])
