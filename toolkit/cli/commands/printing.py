"""`cardlab print`, with a subcommand for each kind of printout."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, cast

import typer

from toolkit.cli import options, recipes
from toolkit.cli.commands.lesson import open_lesson
from toolkit.cli.errors import UsageError
from toolkit.cli.output_file import output_file
from toolkit.cli.terminal import Terminal
from toolkit.core.errors import RuleError, suggest
from toolkit.core.messages import Message, _

if TYPE_CHECKING:
    from toolkit.compiler.ruleset import RuleSet
    from toolkit.render.printing import PrintOptions
    from toolkit.render.printing.rules import Rulings
    from toolkit.rules.deck import Deck

HELP = _("Make a PDF: cards, a rule sheet, a lesson, or a sheet to fill in.")


def _one_of(flag: str, choices: Iterable[str], help_text: Message) -> Any:
    known = list(choices)

    def read(written: str) -> str:
        if written.strip().lower() not in known:
            raise UsageError(_("`{name}` cannot be `{text}`.", name=flag, text=written[:40]), suggest("", known))
        return written.strip().lower()

    return typer.Option(flag, metavar="|".join(known), parser=read, help=str(help_text))


def _switch(flag: str, help_text: Message) -> Any:
    return typer.Option(flag, help=str(help_text))


Out = Annotated[str, typer.Option("--out", metavar="FILE.pdf", help=str(_("The file to write.")))]
Paper = Annotated[str, _one_of("--paper", ("a4", "letter"), _("The size of the paper; by default, A4."))]
Monochrome = Annotated[bool, _switch("--black-and-white", _("Draw for a black-and-white printer."))]
Numerals = Annotated[bool, _switch("--numerals", _("Write its number on each dot card."))]
Ordinary = Annotated[bool, _switch("--ordinary-cards", _("For a class that plays with ordinary cards."))]
_RULINGS = _("Where the fine points go: under the rules if they fit (the default), on a second page, or nowhere.")
_PICTURE = _("Whether to picture a round; by default, for games up to age 6.")
_PART = _("One part alone. By default, all but the cards, with the rules.")


def cards(
    context: typer.Context,
    name: options.Recipe,
    out: Out,
    paper: Paper = "a4",
    monochrome: Monochrome = False,
    numerals: Numerals = False,
    backs: Annotated[bool, _switch("--backs", _("Add the backs, to print on both sides."))] = False,
    players: options.Players = None,
) -> None:
    from toolkit.render.printing import cards_pdf

    deck = _deck_or_recipe(Terminal.of(context), recipes.join(name), players)
    _write(context, out, lambda look: cards_pdf(deck, look, backs), paper, monochrome, numerals)


def rules(
    context: typer.Context,
    recipe: options.Recipe,
    out: Out,
    players: options.Players = None,
    paper: Paper = "a4",
    monochrome: Monochrome = False,
    numerals: Numerals = False,
    ordinary: Ordinary = False,
    title: Annotated[str, typer.Option("--title", metavar="TEXT", help=str(_("Your own name for the game.")))] = "",
    rulings: Annotated[str, _one_of("--fine-points", ("fit", "page", "none"), _RULINGS)] = "fit",
    picture: Annotated[str | None, _one_of("--picture", ("yes", "no"), _PICTURE)] = None,
) -> None:
    from toolkit.render.printing import rules_pdf

    loaded = recipes.load(Terminal.of(context), recipes.join(recipe), players)
    choices = title.strip(), cast("Rulings", rulings), None if picture is None else picture == "yes"
    _write(context, out, lambda look: rules_pdf(loaded, look, *choices), paper, monochrome, numerals, ordinary)


def lesson(
    context: typer.Context,
    name: Annotated[str, typer.Argument(metavar="LESSON")],
    out: Out,
    part: Annotated[str, _one_of("--part", ("all", "plan", "worksheet", "cards", "tally"), _PART)] = "all",
    paper: Paper = "a4",
    monochrome: Monochrome = False,
    numerals: Numerals = False,
    ordinary: Ordinary = False,
) -> None:
    from toolkit.render.printing import lesson_pdf

    found = open_lesson(name)
    _write(context, out, lambda look: lesson_pdf(found, look, part=part), paper, monochrome, numerals, ordinary)


def tally(
    context: typer.Context,
    names: Annotated[list[str], typer.Argument(metavar="RECIPE...")],
    out: Out,
    players: options.Players = None,
    paper: Paper = "a4",
    monochrome: Monochrome = False,
) -> None:
    from toolkit.render.printing import tally_pdf

    loaded = recipes.load_together(Terminal.of(context), recipes.split(names), players)
    _write(context, out, lambda look: tally_pdf(loaded, look), paper, monochrome)


def scores(
    context: typer.Context,
    recipe: options.Recipe,
    out: Out,
    players: options.Players = None,
    paper: Paper = "a4",
    monochrome: Monochrome = False,
) -> None:
    from toolkit.render.printing import scores_pdf

    loaded = recipes.load(Terminal.of(context), recipes.join(recipe), players)
    _write(context, out, lambda look: scores_pdf(loaded, look), paper, monochrome)


def notebook(
    context: typer.Context,
    recipe: options.Recipe,
    out: Out,
    players: options.Players = None,
    paper: Paper = "a4",
    monochrome: Monochrome = False,
) -> None:
    from toolkit.render.printing import notebook_pdf

    loaded = recipes.load(Terminal.of(context), recipes.join(recipe), players)
    _write(context, out, lambda look: notebook_pdf(loaded, look), paper, monochrome)


def _deck_or_recipe(terminal: Terminal, name: str, players: int | None) -> Deck | RuleSet:
    from toolkit.core.located import Text
    from toolkit.rules.deck import read_deck
    from toolkit.rules.library import is_path
    from toolkit.rules.model import Layer
    from toolkit.rules.reading.document import read_file
    from toolkit.rules.reading.scalars import as_id

    if is_path(name) and "+" not in name and (document := read_file(Path(name).expanduser())).kind == "deck":
        return read_deck(Layer(name, document))
    try:
        layer = recipes.library().deck(Text(as_id(name)))
    except RuleError:
        return recipes.load(terminal, name, players)
    return read_deck(layer)


def _write(
    context: typer.Context, out: str, make: Callable[[PrintOptions], bytes], paper: str, *switches: bool
) -> None:
    from toolkit.render.printing import PrintOptions

    terminal = Terminal.of(context)
    with output_file(out) as path:
        path.write_bytes(make(PrintOptions(terminal.lang, paper, *switches)))
    if terminal.json:
        terminal.answer({"file": out})
    else:
        terminal.note(_("{file} is ready to print.", file=out))


COMMANDS: list[tuple[str, Callable[..., None], Message, str]] = [
    ("cards", cards, _("A deck to cut out: a whole deck, or the cards that a recipe keeps."), "dots --out cards.pdf"),
    ("rules", rules, _("The rules on one page, with the changes marked."), "GAME+VARIANT --out rules.pdf"),
    ("lesson", lesson, _("A lesson’s plan with answers, and its sheets for pupils."), "LESSON --out lesson.pdf"),
    ("tally", tally, _("A sheet to note how long real games last, and who wins."), "GAME GAME+VARIANT --out tally.pdf"),
    ("scores", scores, _("A sheet to note the scores."), "GAME+VARIANT --out scores.pdf"),
    ("notebook", notebook, _("The memo and the notebook of a game of secret rules."), "GAME --out notebook.pdf"),
]
