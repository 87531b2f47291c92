"""`--help`, in the user's language. Typer keeps each help text in English, which is the key to its translations."""

from __future__ import annotations

from typing import Any

import typer

from toolkit.cli.errors import PROGRAM
from toolkit.cli.terminal import NAME, QUIET, TITLE, Terminal
from toolkit.core.languages import LANGUAGES
from toolkit.core.messages import Message, _

_COMMON = {
    f"--lang {'|'.join(LANGUAGES)}": _("The language to speak."),
    "--json": _("Answer with one JSON value, for programs."),
    "--help": _("Show this help."),
}
_RECIPES = _(
    "A recipe is a game and its variants on one line: GAME+VARIANT+SETTING=2. `{program} list` shows them.",
    program=PROGRAM,
)


def show_help(context: Any) -> None:
    terminal, command = Terminal.of(context), context.command
    arguments = [parameter.metavar for parameter in command.params if parameter.param_type_name == "argument"]
    commands = {name: inner for name, inner in getattr(command, "commands", {}).items() if not inner.hidden}
    options = [parameter for parameter in command.params if parameter.param_type_name == "option"]

    def section(title: Message, rows: dict[str, Message]) -> None:
        terminal.heading(title)
        terminal.table(["", ""], [(terminal.text(name, NAME), help_text) for name, help_text in rows.items()])

    terminal.say(" ".join([context.command_path, *(["[COMMAND]"] if commands else arguments), "[OPTIONS]"]), TITLE)
    terminal.say(Message(command.help))
    if commands:
        section(_("Commands"), {name: Message(inner.help) for name, inner in commands.items()})
    own = {f"{option.opts[0]} {option.metavar or ''}".strip(): Message(option.help or "") for option in options}
    section(_("Options"), own | _COMMON)
    if command.epilog:
        terminal.heading(_("Example"))
        terminal.say(f"{context.command_path} {command.epilog}", NAME, lead=" ")
    if context.parent is None or any("RECIPE" in argument for argument in arguments):
        terminal.say()
        terminal.say(_RECIPES, QUIET)
    raise typer.Exit
