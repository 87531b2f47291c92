import pytest

from tests.support.building import builder, built
from toolkit.engine.table import story_events_of
from toolkit.render.story import story
from toolkit.tiles.feedback import OPENING, try_rule


def tried(game, tiles, games=300):
    return try_rule(builder(game).plain, built(game, tiles), games=games, seconds=None)


def test_a_power_has_an_example_and_the_figures_that_matter():
    feedback = tried("dernier", "card-played, is-number 2, draws next 3, adds-up")
    rows = {row.id: row for row in feedback.figures}
    assert set(rows) == {"length", "cards-drawn", "turns-missed", "biggest-hand", "fired"}
    assert (feedback.outcome, rows["turns-missed"].before, rows["cards-drawn"].verdict) == ("longer", 0, "higher")
    assert not feedback.warnings
    assert [any(t.moment.kind == "applied" for t in story_events_of(table)) for table in feedback.example] == [
        False,
        True,
    ]


@pytest.mark.slow_except("bataille-after 10, stop-shorter")
@pytest.mark.parametrize(
    ("game", "tiles", "outcome"),
    [
        ("bataille", "after 10, stop", "shorter"),
        ("bataille", "comparing, lowest-wins", "same"),
        ("tressette", "counting, is-number 5, is-worth 1/4", "same"),
    ],
)
def test_a_rule_without_steps_has_an_example_too(game, tiles, outcome):
    feedback = tried(game, tiles, games=100)
    plain, changed = ([line.text.render("en") for line in story(table)] for table in feedback.example)
    assert (feedback.outcome, plain != changed, feedback.warnings) == (outcome, True, [])


def test_a_scoring_rule_is_shown_on_the_very_same_play():
    stories = map(story, tried("tressette", "counting, is-number 5, is-worth 1/4", games=40).example)
    differing = {a.kind for a, b in zip(*stories, strict=True) if a.text.render("en") != b.text.render("en")}
    assert "score" in differing
    assert differing <= {"score", "result"}


def test_a_rule_that_cannot_happen():
    feedback = tried("dernier", "card-played, is-above 8, is-below 3, go-again")
    assert ([caution.code for caution in feedback.warnings], feedback.example) == (["never-fires"], None)


def test_a_stuck_player_comes_with_the_game():
    feedback = tried("briscola", "choosing, is-last-card, may-not-lay", games=20)
    (caution,) = feedback.warnings
    assert "20 games out of 20" in caution.text.render("en")
    assert (feedback.table(caution.game).result.outcome, feedback.outcome) == ("stuck", "unclear")


def test_games_without_end_are_longer_and_only_their_opening_is_shown():
    feedback = tried("dernier", "choosing, is-last-card, may-not-lay", games=4)
    (caution,) = feedback.warnings
    assert (caution.code, feedback.outcome, feedback.table(caution.game).result.length) == (
        "unfinished",
        "longer",
        OPENING,
    )
