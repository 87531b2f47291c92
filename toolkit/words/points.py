"""Sentences and warnings for games in which the most points do not simply win."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence

from toolkit.compiler.placeholders import PLAIN_SCORE, seat_name
from toolkit.compiler.ruleset import RuleSet
from toolkit.compiler.winning import Winning, steps_named
from toolkit.core.errors import RuleError
from toolkit.core.messages import Listed, Translatable, _, ngettext
from toolkit.core.numbers import Number
from toolkit.rules.braces import names_in
from toolkit.rules.model import Clause, Layer
from toolkit.words.titles import score_title

_CORRECTIONS = {
    "highest": _("However, points count too: it is the highest score that wins."),
    "lowest": _("However, points count too: it is the lowest score that wins."),
    "other": _("However, points count too: it is the scores that are compared."),
}


def how_the_score_is_made(winning: Winning) -> Translatable | None:
    """For a game won by one count, such as the fewest cards: how points change that count."""
    count = winning.count
    if count is None or count.removed or winning.points_are_ignored or not _unmentioned_points(winning):
        return None
    return _(
        "A player’s score starts from “{part}”. Points gained are added to it, and points lost are taken from it.",
        part=score_title(count),
    )


def correction(winning: Winning) -> Translatable | None:
    """Corrects a sentence about the winner that was written without these points in mind."""
    if winning.points_are_ignored:
        # A rule that says what counts instead has already said so of the points that came before it.
        said = winning.final_score.current
        told = said.text and said.layer is winning.winners.current.layer
        unsaid = [clause for _rule, clause in winning.points if not (told and clause.layer.document.kind != "variant")]
        return _("Points do not decide who wins.") if unsaid else None
    winner_clause = _winner_clause(winning)
    if winner_clause is None or _has_points_case(winner_clause) or not (winner_clause.text or winner_clause.layer.text):
        return None
    if not _unmentioned_points(winning):
        return None
    return _CORRECTIONS[winning.aim]


def scoring_warnings(rules: RuleSet) -> Iterator[RuleError]:
    """Warnings for points that count for nothing, or against whoever gains them."""
    winning = Winning(rules.composition)
    winner_clause = _winner_clause(winning) or winning.winners.current
    for rule, clause in winning.points:
        if winning.points_are_ignored:
            problem = _("The points of `{rule}` count for nothing: the winner does not depend on them.", rule=rule.name)
            remedy = _("Make `winners` compare `player.score`, or take the points out.")
            yield RuleError("idle-points", problem, remedy, clause.place)
        elif (
            winning.aim == "lowest"
            and winning.points_raise_the_score
            and (clause.layer is not winner_clause.layer or _has_points_case(winner_clause))
            and not _only_takes_away(clause)
        ):
            problem = _(
                "The lowest score wins this game, so the points of `{rule}` count against whoever gains them.",
                rule=rule.name,
            )
            remedy = _(
                "For a reward, put a minus sign before them. For a penalty, say so in a `text` for `winners`, "
                "under `replace:`."
            )
            yield RuleError("harmful-points", problem, remedy, clause.place)


def why_they_win(
    rules: RuleSet, scores: Sequence[Number], winners: Collection[int], still_in: Collection[int]
) -> Iterator[Translatable]:
    """What a story must say for its scores to lead to its winners. Seats count from 0."""
    winning = Winning(rules.composition)
    if not winners or winning.aim not in ("highest", "lowest"):
        return
    sign = 1 if winning.aim == "highest" else -1
    best = max(sign * scores[seat] for seat in winners)
    ahead = [seat for seat, score in enumerate(scores) if sign * score > best]
    if ahead and not any(seat in still_in for seat in ahead):
        names = Listed([seat_name(seat) for seat in ahead])
        yield ngettext(
            "{players} is out, and cannot win.", "{players} are out, and cannot win.", len(ahead), players=names
        )
    elif not ahead and sign < 0 and (winning.count is None or winning.changes) and len(set(scores)) > 1:
        yield _("The lowest score wins.")


def _winner_clause(winning: Winning) -> Clause | None:
    """In a game that counts one thing, the clause whose words say who wins."""
    if winning.count is None:
        return None
    rewrites = [each for each in winning.winners.clauses[1:] if each.role == "replace"]
    return rewrites[-1] if rewrites else winning.count.clauses[0]


def _has_points_case(winner_clause: Clause) -> bool:
    return PLAIN_SCORE in names_in(winner_clause.text)


def _unmentioned_points(winning: Winning) -> list[Layer]:
    """The files whose points the sentence about the winner does not mention."""
    winner_clause = _winner_clause(winning)
    if winner_clause is None:
        return []
    return [
        clause.layer
        for rule, clause in winning.points
        if clause.layer is not winner_clause.layer
        or _has_points_case(winner_clause)
        # Gaining points that make one lose is surprising, so it is said even if the game itself gives them.
        or (winning.aim == "lowest" and rule.kind != "score" and winner_clause.layer.document.kind == "game")
    ]


def _only_takes_away(clause: Clause) -> bool:
    gains = [each["points"] if isinstance(each, Mapping) else each for each in steps_named("gain", clause.steps)]
    return all(amount.lstrip("( ").startswith(("-", "−", "–")) for amount in gains or [clause.value or ""])
