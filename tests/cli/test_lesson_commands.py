"""`cardlab lesson`, and lessons given to `cardlab check`."""

import pytest

from tests.support.commands import answer, run, write
from tests.support.lessons import lesson_text

FALSE = lesson_text("recipes: [tressette+thirds]\nclaims:\n  - always: {measure: total-score, is: 12}")


def test_lessons_are_listed_and_filtered():
    assert len(answer("lesson list")["lessons"]) >= 12
    for skill in ("fractions", "Frazioni"):
        assert [each["id"] for each in answer(f"lesson list --age 9 --skill {skill}")["lessons"]] == ["always-eleven"]
    assert "Pourquoi toujours 11" in run("lesson list --lang fr").stdout
    assert "No lesson fits" in run("lesson list --minutes 1").stdout
    assert "`fractions`" in run("lesson list --skill fraction", status=2).stderr


def test_a_lesson_is_checked_claim_by_claim():
    assert "in a mirror" in run("lesson check smallest-wins").stdout
    (checked,) = answer("lesson check smallest-wins")["lessons"]
    assert checked["ok"]
    assert {claim["holds"] for claim in checked["claims"]} == {True}
    assert "`smallest-wins`" in run("lesson check smalest-wins", status=1).stderr


@pytest.mark.slow_except("check {path}")
@pytest.mark.parametrize("command", ["lesson check my:trial", "lesson check {path}", "check {path}"])
def test_a_false_claim_fails_with_its_line_and_the_figures(home, command):
    path = home / "lessons" / "trial.yaml"
    path.parent.mkdir()
    path.write_text(FALSE, encoding="utf-8")
    words = [word.format(path=path) for word in command.split()]
    said = run("", *words, status=1).stderr
    assert "line 12" in said
    assert "Values seen: 11 (100%)" in said
    assert answer("", *words, status=1)["ok"] is False


def test_a_checked_lesson_uses_the_saved_rule_of_its_own_name_but_follows_no_path(home, tmp_path):
    rule = write(home / "rules", "trial", "set: {face_down: 8}")
    path = tmp_path / "lesson.yaml"
    path.write_text(lesson_text('recipes: [bataille, "bataille+my:trial"]\nclaims: [lower: {}]'), encoding="utf-8")
    assert "1 claim holds" in run("check", path).stdout
    path.write_text(lesson_text(f"recipes: ['bataille+{rule}']"), encoding="utf-8")
    assert "cannot name a file" in run("check", path, status=1).stderr
