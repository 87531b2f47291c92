"""Sheets to fill in while playing: a tally of each game's length and winner, and the scores."""

from __future__ import annotations

from collections.abc import Sequence

from toolkit.engine.bots import DEFAULT_BOT
from toolkit.engine.table import Table
from toolkit.render.printing.heading import TO_FILL, changes_of, credits_of, recipe_part, sheet_part, source_of
from toolkit.render.printing.printout import Part, Short
from toolkit.render.story.naming import name_side
from toolkit.rules.i18n import Translatable, Wording, _
from toolkit.rules.language.types import Type
from toolkit.rules.model import Rule, Variable
from toolkit.rules.ruleset import RuleSet
from toolkit.teaching.lessons.recipes import title_of
from toolkit.teaching.scoring import explain_game

_RECIPES_ON_A_PAGE = 2
_GAMES_ON_A_PAGE = 6
_ROWS_ON_A_PAGE = 20
_MOST_COLUMNS = 18
_LABEL_LENGTH = 60


def tally_parts(recipes: Sequence[RuleSet]) -> list[Part]:
    return [_tally(recipes[at : at + _RECIPES_ON_A_PAGE]) for at in range(0, len(recipes), _RECIPES_ON_A_PAGE)]


def _tally(recipes: Sequence[RuleSet]) -> Part:
    page = recipe_part("tally", _("Tally sheet"), recipes[0])
    if len(recipes) > 1:
        games = {rules.composition.game.ref for rules in recipes}
        title = page["title"] if len(games) == 1 else _("Our games")
        source = source_of([rules.recipe for rules in recipes])
        page = sheet_part("tally", page["kicker"], title, credits=credits_of(recipes), source=source)
    return page | {
        "blanks": TO_FILL,
        "help": _("Make strokes as you play, in bundles of five. Then count them, and colour the winner (= is a tie)."),
        "games": _GAMES_ON_A_PAGE // len(recipes),
        "game": _("Game no."),
        "total": _("Total"),
        "winner": _("Who won?"),
        "recipes": [_record(rules, titled=len(recipes) > 1) for rules in recipes],
    }


def _record(rules: RuleSet, titled: bool) -> Part:
    def worded(message: Translatable) -> Translatable:
        return Short(message, 2 * _LABEL_LENGTH)

    unit, units = (rules.filled(Wording.of(name), rules.composition.game) for name in ("{unit}", "{units}"))
    title = title_of(rules) if changes_of(rules) else _("{game}, plain rules", game=rules.composition.game.title)
    return {
        "title": worded(title) if titled else None,
        "guess": worded(_("Before playing, guess the number of {units} in a game:", units=units)),
        "strokes": worded(_("One stroke for each {unit}", unit=unit)),
        "sides": ["+".join(str(seat + 1) for seat in side) for side in _sides(rules)],
    }


def scores_parts(rules: RuleSet) -> list[Part]:
    """A row for each part of the score. With one part, a row for each game, or for each time that numbers are noted."""
    sides, parts, noted = _sides(rules), score_titles(rules), _numbers_noted(rules)
    page = recipe_part("scores", _("Score sheet"), rules)
    page |= {"blanks": TO_FILL, "sides": [name_side(side) for side in sides], "totals": [_("Total")]}
    if len(parts) > 1:
        final = rules.composition.names(rules.composition.game).get("final_score")
        if isinstance(final, Rule) and len(final.clauses) > 1:
            page["totals"].append(_("Final score"))
        copies = max(1, _ROWS_ON_A_PAGE // (len(parts) + len(page["totals"]) + 1))
        return [page | {"corner": _("Points for"), "columns": [], "rows": parts, "copies": copies, "wide": True}]
    columns = noted if 1 < len(noted) <= _MOST_COLUMNS // len(sides) else []
    numbers = [str(number + 1) for number in range(_ROWS_ON_A_PAGE if columns else _ROWS_ON_A_PAGE // 2)]
    corner = _("No.") if columns else _("Game no.")
    return [page | {"corner": corner, "columns": columns, "rows": numbers, "copies": 1, "wide": False}]


def score_titles(rules: RuleSet) -> list[Translatable]:
    """The parts of the score, as the robots' first game tells them."""
    explanations = explain_game(Table(rules, bots=DEFAULT_BOT))
    return [Short(part.title, _LABEL_LENGTH) for side in explanations[:1] for part in side.parts]


def _sides(rules: RuleSet) -> list[range]:
    return [range(team, rules.players, rules.teams) for team in range(rules.teams)]


def _numbers_noted(rules: RuleSet) -> list[Translatable]:
    """The titles of the numbers that the game keeps for each player, in view of all."""
    return [
        Short(variable.title, _LABEL_LENGTH)
        for variable in rules.composition.all(Variable)
        if variable in rules.variables and variable not in rules.secret_variables and "title" in variable.data
        if variable.per in ("player", "team") and rules.variables[variable].type is Type.NUMBER
    ]
