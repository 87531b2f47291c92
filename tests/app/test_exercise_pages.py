"""Exercises on paper, on the Print page, on the projector and in a lesson, without a browser."""

import re
from dataclasses import replace

import pytest

import toolkit
from tests.support import pdfs
from tests.support.commands import answer, run
from tests.support.pages import open_page, sent
from toolkit.lessons.exercises import exercises
from toolkit.lessons.files import catalogue, store
from toolkit.lessons.model import Show
from toolkit.render.printing import PrintOptions, lesson_pdf, pack_pdf

RECIPE = "tens-go-fish+hand-size=4"


def texts(pdf):
    return [pdfs.squeezed(page.extract_text()) for page in pdfs.reader(pdf).pages]


def test_the_command_prints_the_key_on_a_page_of_its_own(tmp_path):
    out = tmp_path / "sheet.pdf"
    made = answer(f"print exercises {RECIPE} --level 1 --seed 7 --out", out)["exercises"]
    sheet, key = texts(out.read_bytes())
    for exercise in made:
        assert pdfs.squeezed(exercise["answer"]) in key
        assert pdfs.squeezed(exercise["answer"]) not in sheet
    assert RECIPE in key
    assert not re.search("tens-go-fish|changed|robot|Level|Write", sheet)
    assert "Ringtherightnumber" in sheet


def test_the_command_refuses_what_it_cannot_do(tmp_path):
    out = tmp_path / "sheet.pdf"
    assert "from 1 to 3" in run("print exercises bataille --level 4 --out", out, status=2).stderr
    assert "not both" in run("print exercises bataille --facts 7x8 --objective make-ten --out", out, status=2).stderr
    assert "gives no exercises" in run("print exercises beggar-my-neighbour --out", out, status=1).stderr
    assert not out.exists()


@pytest.mark.slow
def test_one_file_has_the_cards_the_rules_and_the_exercises():
    *cards, rules, record, sheet, key = texts(pack_pdf(toolkit.load("bataille+products+cards=6..9"), PrintOptions()))
    assert len(cards) == 2
    assert "multiplythecards" in rules
    assert not re.search("changed|robot|bataille[+]", rules + record + sheet)
    assert "Mycalculations" in record
    assert "Whowinsthisround" in sheet
    assert "fortheteacher" in key


@pytest.mark.slow
def test_the_print_page_gives_another_sheet(tmp_path):
    app = open_page(tmp_path, "printing", recipe=RECIPE, sheet="exercises", level="1")
    first = re.findall("data:image/png[^ ]*", sent(app))
    app.button(key="another").click().run()
    second = re.findall("data:image/png[^ ]*", sent(app))
    assert len(first) == len(second) == 2
    assert first[0] != second[0]


def test_the_projector_shows_a_recipes_exercises_one_by_one(tmp_path):
    first, second, *others = exercises(toolkit.load(RECIPE), 1, 7).exercises
    app = open_page(tmp_path, "projector", recipe=RECIPE, level="1", seed="7")
    assert f"Exercise 1 of {len(others) + 2}" in sent(app)
    assert first.answer.render("en") not in sent(app)
    app.button(key="reveal").click().run()
    assert first.answer.render("en") in sent(app)
    app.button(key="next").click().run()
    assert "Exercise 2 of" in sent(app)
    assert second.answer.render("en") not in sent(app)


@pytest.mark.slow
def test_a_lessons_step_keeps_its_exercises_and_prints_them(tmp_path):
    shipped, show = catalogue.lesson("friends-of-ten"), Show("exercises", level=3, seed=5, objective="make-ten")
    step = replace(shipped.steps[0], recipes=("tens-go-fish",), players=None, show=show, claims=(), worksheet=())
    lesson = catalogue.lesson(store.save_lesson(replace(shipped, id="ours", steps=(step, step))).ref)
    assert lesson.steps[0].show == show
    (sheet, _again) = texts(lesson_pdf(lesson, PrintOptions(), part="worksheet"))
    assert "SheetC5" in sheet
    assert "SheetC5" in texts(lesson_pdf(lesson, PrintOptions(), part="plan"))[-1]
    app = open_page(tmp_path, "projector", lesson=lesson.ref, slide="99")
    app.button(key="next").click().run()
    assert re.search("Exercise 1 of .*2/2", sent(app))
    designer = open_page(tmp_path, "designer", lesson=lesson.ref, step="1", part="screen")
    next(button for button in designer.button if button.label == "Another sheet").click().run()
    assert "data:image/png" in sent(designer)
    assert catalogue.lesson(lesson.ref).steps[0].show.seed != show.seed
