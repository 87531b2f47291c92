"""The lesson pages without a browser: what they send, and the corners that the teacher's jobs do not reach."""

import functools
from dataclasses import replace

import pytest

from tests.support.pages import open_page, sent
from toolkit.teaching.lessons import catalogue
from toolkit.teaching.lessons.model import SHOWS, Show
from toolkit.teaching.preparing import desk, editing


@pytest.fixture
def opened(tmp_path):
    return functools.partial(open_page, tmp_path)


def saved(*recipes, **fields):
    return desk.begin(editing.new_lesson(replace(editing.new_step(recipes), **fields)))


def press(app, label):
    next(button for button in app.button if button.label == label).click().run()
    assert not app.exception


def test_two_secrets_that_fit_the_same_tests_send_the_same_page(opened):
    """After the 4 of hearts, the 7 of spades has the other colour, and the other parity."""
    lesson = saved("coverta", show=Show("secret_rule", cards=("4H",), secret=("QH",)))
    addresses = [{"lesson": lesson.ref, "tested": "7S", "crossed": "5", "shown": shown} for shown in "01"]
    colour = [sent(opened("projector", **address)) for address in addresses]
    other = replace(lesson.steps[0].show, secret=("JD",))
    desk.change(lesson.ref, lambda now: editing.with_step(now, 0, lambda step: editing.with_show(step, other)))
    parity = [sent(opened("projector", **address)) for address in addresses]
    assert "<s>has the same colour" in colour[0]
    assert colour[0] == parity[0]
    assert colour[1] != parity[1]


def test_the_teachers_notes_are_never_projected_and_the_conclusion_waits(opened):
    notes = {name: editing.typed(f"words-of-{name}", "en") for name in ("do", "varies", "stays", "ask", "conclude")}
    app = opened("projector", lesson=saved(**notes).ref)
    assert [name for name in notes if f"words-of-{name}" in sent(app)] == ["ask"]
    press(app, "Show the conclusion")
    assert [name for name in notes if f"words-of-{name}" in sent(app)] == ["ask", "conclude"]


def test_winners_are_tapped_in_and_counted(opened):
    lesson = saved("bataille+small-deck", show=Show("results", ("wins-1",)))
    app = opened("projector", lesson=lesson.ref)
    for label in ("Seat 2", "Tie", "Seat 2", "Not finished"):
        press(app, label)
    page = sent(opened("projector", lesson=lesson.ref))
    assert [count[0] for count in page.split("<td><b>")[1:]] == ["0", "2", "1"]
    assert "games that did not end: 1." in page


@pytest.mark.parametrize("page", ["lessons", "designer", "projector"])
def test_an_unknown_lesson_and_a_step_whose_rule_is_gone_are_explained(opened, page):
    assert "There is no lesson" in opened(page, lesson="nothing").error[0].value
    lesson = saved("bataille+my:gone", show=Show("rules"), activity="play")
    assert "gone" in opened(page, lesson=lesson.ref, step="1").error[0].value


def test_the_projector_shows_and_names_the_cards_that_the_class_holds(opened):
    ask = editing.typed("Does the red 4 win?", "en")
    lesson = saved("bataille", show=Show("round", cards=("4R", "0B")), ask=ask)
    page = sent(opened("projector", lesson=lesson.ref, **{"ordinary-cards": "1"}))
    assert all(words in page for words in ("Does the 4 of hearts win?", "the queen of spades"))


def test_a_name_typed_in_the_designer_is_projected(opened):
    lesson = saved("bataille", "bataille+sums", show=Show("comparison"))
    opened("designer", lesson=lesson.ref, step="1", part="screen").text_input[-1].set_value("We add").run()
    assert "<b>We add</b>" in sent(opened("projector", lesson=lesson.ref))


def test_nonsense_in_the_address_shows_the_first_step(opened):
    nonsense = dict.fromkeys(("step", "shown", "deal", "rules", "tested", "crossed"), "-1x")
    assert "<b>1/5</b>" in sent(opened("projector", lesson="secret-rules", **nonsense))


@pytest.mark.parametrize(
    ("recipes", "kind"),
    [
        (("coverta",), "secret_rule"),
        (("tressette",), "comparison"),
        *((("tressette", "tressette+thirds"), kind) for kind in SHOWS if kind != "secret_rule"),
    ],
)
def test_whatever_the_designer_offers_to_show_can_be_projected(opened, recipes, kind):
    lesson = saved(*recipes)
    designer = opened("designer", lesson=lesson.ref, step="1", part="screen")
    designer.selectbox(f"show-{lesson.id}-0-en").set_value(kind).run()
    assert catalogue.lesson(lesson.ref).steps[0].show.kind == kind
    projector = opened("projector", lesson=lesson.ref, shown="3", display="hundred", robots="100")
    assert not [*designer.exception, *designer.error, *projector.error]


def test_a_worksheet_and_a_curriculum_link_are_written_by_forms(opened):
    lesson = saved("bataille")
    app = opened("designer", lesson=lesson.ref, step="1", part="worksheet")
    press(app, "Add a question")
    app.text_area[0].set_value("Who wins?").run()
    app.multiselect[0].set_value(["7R", "2B"]).run()
    app.text_area[0].set_value(" ").run()
    (question,) = catalogue.lesson(lesson.ref).steps[0].worksheet
    assert (question.ask.render("fr"), question.cards) == ("Who wins?", ("7R", "2B"))
    assert app.text_area[0].value == "Who wins?"
    press(app, "About the lesson")
    app.slider[0].set_range(4, 5).run()
    app.select_slider[0].set_value(1.5).run()
    next(field for field in app.text_input if field.label == "School year or code").set_value("CP")
    press(app, "Add")
    changed = catalogue.lesson(lesson.ref)
    assert (changed.ages, changed.pace, changed.curriculum[0].render("en")) == ((4, 5), 1.5, "France, CP")
