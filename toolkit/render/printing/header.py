"""The header and footer of every sheet."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from toolkit.compiler.ruleset import RuleSet
from toolkit.core.grammar import Joined
from toolkit.core.messages import Listed, Translatable, _, ngettext
from toolkit.render.printing.printout import Part, Truncated
from toolkit.words.sheet import rule_sheet
from toolkit.words.titles import parts_of

TITLE_LENGTH = 200
_LINE_LENGTH = 400

HEADER_BLANKS = [_("Table:"), _("Date:")]


def sheet_part(kind: str, kicker: object, title: object, **more: object) -> Part:
    blank: Part = {"subtitle": None, "facts": [], "credits": [], "source": "cardlab"}
    return blank | {"kind": kind, "kicker": kicker, "title": Truncated(title, TITLE_LENGTH), **more}


def recipe_part(kind: str, kicker: object, rules: RuleSet, title: object = None) -> Part:
    """A sheet's header for a recipe. With a custom `title`, the game's name moves to the subtitle."""
    game, changes = rules.composition.game.title, changes_of(rules)
    subtitle: object = changes and _("with {variants}", variants=changes)
    if title:
        subtitle = _("{game} with {variants}", game=game, variants=changes) if changes else game
    return sheet_part(
        kind,
        kicker,
        title or game,
        subtitle=subtitle and Truncated(subtitle, _LINE_LENGTH),
        facts=[ngettext("{count} player", "{count} players", rules.players)],
        credits=credits_of([rules]),
        source=source_of([rules.recipe]),
    )


def changes_of(rules: RuleSet) -> Translatable | None:
    parts = [Truncated(part, TITLE_LENGTH) for part in parts_of(rules.composition).values()]
    return Listed([_("“{name}”", name=part) for part in parts]) if parts else None


def credits_of(recipes: Iterable[RuleSet], *more: Translatable) -> list[Translatable]:
    found = [*more, *(credit for rules in recipes for credit in rule_sheet(rules).credits)]
    return [Truncated(credit, _LINE_LENGTH) for credit in {credit.render("en"): credit for credit in found}.values()]


def source_of(names: Sequence[str]) -> Translatable:
    """The footer's reference: the recipes or lesson that would print this sheet again."""
    return Truncated(Joined(["cardlab", *names], "  ·  "), _LINE_LENGTH)
