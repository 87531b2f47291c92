"""The lesson pages without a browser: what they send, and the corners that the teacher's jobs do not reach."""

import functools
from dataclasses import replace

import pytest

from tests.support.pages import open_page, sent
from toolkit import load
from toolkit.lessons.designer import edits, history
from toolkit.lessons.files import catalogue
from toolkit.lessons.in_class.results import ClassResults
from toolkit.lessons.model import SHOWS, Claim, Question, Show


@pytest.fixture
def opened(tmp_path):
    return functools.partial(open_page, tmp_path)


def saved(*recipes, **fields):
    return history.create(edits.new_lesson(replace(edits.new_step(recipes), **fields)))


def press(app, label):
    next(button for button in app.button if button.label == label).click().run()
    assert not app.exception


def test_two_secrets_that_fit_the_same_tests_send_the_same_page(opened):
    """After the 4 of hearts, the 7 of spades has the other colour, and the other parity."""
    lesson = saved("coverta", show=Show("secret_rule", cards=("4H",), secret=("QH",)))
    addresses = [{"lesson": lesson.ref, "tested": "7S", "crossed": "5", "shown": shown} for shown in "01"]
    colour = [sent(opened("projector", **address)) for address in addresses]
    other = replace(lesson.steps[0].show, secret=("JD",))
    history.change(lesson.ref, lambda now: edits.with_step(now, 0, lambda step: edits.with_show(step, other)))
    parity = [sent(opened("projector", **address)) for address in addresses]
    assert "<s>has the same colour" in colour[0]
    assert colour[0] == parity[0]
    assert colour[1] != parity[1]


def test_the_teachers_notes_are_never_projected_and_the_conclusion_waits(opened):
    notes = {name: edits.user_text(f"words-of-{name}", "en") for name in ("do", "varies", "stays", "ask", "conclude")}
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
    ask = edits.user_text("Does the red 4 win?", "en")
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
    designer.selectbox(f"show-{lesson.id}-1-en").set_value(kind).run()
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


def titled(*titles):
    steps = tuple(replace(edits.new_step(("bataille",)), title=edits.user_text(title, "en")) for title in titles)
    return history.create(replace(edits.new_lesson(steps[0]), steps=steps))


def titles_in(lesson):
    return "".join(step.title.render("en") for step in catalogue.lesson(lesson.ref).steps)


def test_a_bin_in_two_windows_removes_its_own_step_once_and_it_can_come_back(opened):
    lesson = titled(*"ABBC")
    one, other = (opened("designer", lesson=lesson.ref) for _window in range(2))
    press(one, "Remove step 2")
    press(other, "Remove step 2")
    assert titles_in(lesson) == "ABC"
    press(one, "Bring back “B”")
    assert titles_in(lesson) == "ABBC"


def test_words_go_to_their_own_step_after_another_window_has_moved_or_removed_it(opened):
    lesson = titled(*"ABC")
    typing, moving = opened("designer", lesson=lesson.ref, step="2"), opened("designer", lesson=lesson.ref)
    press(moving, "Move step 2 up")
    typing.text_input[0].set_value("X").run()
    assert titles_in(lesson) == "XAC"
    press(moving, "Remove step 2")
    typing.text_input[0].set_value("Y").run()
    assert titles_in(lesson) == "XC"
    assert "has been removed" in typing.error[0].value


def test_a_question_is_removed_once(opened):
    lesson = saved("bataille", worksheet=tuple(Question(edits.user_text(words, "en")) for words in "AAB"))
    for window in [opened("designer", lesson=lesson.ref, step="1", part="worksheet") for _window in range(2)]:
        press(window, "Remove")
    assert [each.ask.render("en") for each in catalogue.lesson(lesson.ref).steps[0].worksheet] == ["A", "B"]


def test_the_first_of_several_winners_is_corrected_then_removed(opened):
    lesson = saved("bataille", show=Show("results", ("wins-1",)))
    app = opened("projector", lesson=lesson.ref)
    for label in ("Seat 2", "Tie", "Seat 1"):
        press(app, label)
    first = next(button.key for button in app.button if str(button.key).startswith("game-"))
    app.button(first).click().run()
    press(app, "Seat 1")
    assert ClassResults(lesson.ref).games(load("bataille"), "winner") == [1, 0, 1]
    app.button(first).click().run()
    press(app, "Remove “Seat 1”")
    assert ClassResults(lesson.ref).games(load("bataille"), "winner") == [0, 1]


def test_results_come_back_from_the_bin_with_their_lesson_and_go_only_on_purpose(opened):
    lesson = saved("bataille")
    ClassResults(lesson.ref).add(load("bataille"), "length", 12)
    app = opened("lessons", lesson=lesson.ref)
    press(app, "Yes, delete this lesson")
    assert not ClassResults(saved("bataille").ref).exist()
    press(app, "Bring back “My lesson”")
    assert ClassResults(catalogue.lesson(lesson.ref).ref).games(load("bataille"), "length") == [12]
    press(app, "Yes, erase them")
    assert not ClassResults(lesson.ref).exist()


@pytest.mark.parametrize(("winner", "warned"), [(1, False), (2, True)])
def test_a_claim_that_does_not_hold_is_flagged_wherever_its_step_is_shown(opened, winner, warned):
    claim = Claim("round", "bataille", cards=("4R", "2B"), winners=(winner,))
    lesson = saved("bataille", claims=(claim,), conclude=edits.user_text("So it is.", "en"))
    assert "does not hold" not in sent(opened("projector", lesson=lesson.ref))
    assert ("does not hold" in sent(opened("projector", lesson=lesson.ref, shown="1"))) == warned
    assert ("does not hold" in sent(opened("lessons", lesson=lesson.ref))) == warned


def test_the_designer_tells_a_false_claim_from_one_that_cannot_be_checked(opened):
    def checked(*claims):
        app = opened("designer", lesson=saved("bataille", claims=claims).ref, step="1")
        while "Checking the claims" in sent(app):
            app.run()
        return sent(app)

    false = Claim("round", "bataille", cards=("4R", "2B"), winners=(2,))
    unknown = [Claim("always", "bataille", measure=name, values=(1,)) for name in ("nothing", "naught")]
    said = checked(unknown[0])
    assert "1 claim of this step cannot be checked" in said
    assert "not hold" not in said
    said = checked(false, *unknown)
    assert "1 claim of this step does not hold" in said
    assert "2 claims of this step cannot be checked" in said


def test_the_designer_says_when_the_sheet_lacks_what_is_tapped_in(opened):
    lesson = saved("un-deux-trois", activity="practise", show=Show("results", ("slaps",)))
    app = opened("designer", lesson=lesson.ref, step="1")
    assert (app.multiselect[0].value, list(app.warning)) == (["slaps"], [])
    app.multiselect[0].set_value(["length"]).run()
    assert "but its tally sheet counts" in app.warning[0].value
    assert "tally:" not in app.warning[0].value.replace("\\", "")
