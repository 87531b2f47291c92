"""Reading a command line, and turning every failure into a message and an exit status.

`--lang` and `--json` are read here for all commands, which find them in `Terminal.of(context)`.
"""

from __future__ import annotations

import difflib
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from toolkit.cli.errors import PROGRAM, UsageError, error_as_dict, missing_argument, status_of
from toolkit.cli.help import show_help
from toolkit.cli.language import usual_language
from toolkit.cli.terminal import Terminal
from toolkit.core.errors import RuleError, suggest
from toolkit.core.languages import LANGUAGES, language_named
from toolkit.core.messages import _

_SEE_HELP = _("`{program} --help` shows what can be typed.", program=PROGRAM)
_HELP = ("help", "aide", "aiuto", "/?")


class Command(TyperCommand):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        show_help(ctx)


class Group(TyperGroup):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        show_help(ctx)

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except typer.TyperException:
            if ctx.invoked_subcommand is None and not self.invoke_without_command:
                problem = _("This command needs {name}.", name="COMMAND")
                raise UsageError(problem, suggest("", self._public())) from None
            raise

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0] not in self.commands:
            raise UsageError(_("There is no command `{name}`.", name=args[0]), suggest(args[0], self._public()))
        return super().resolve_command(ctx, args)

    def _public(self) -> list[str]:
        return [name for name, command in self.commands.items() if not command.hidden]


class Root(Group):
    def main(self, args: Sequence[str] | None = None, prog_name: str | None = None, *_rest: Any, **_more: Any) -> Any:
        words = list(sys.argv[1:] if args is None else args)
        terminal = Terminal(usual_language())
        try:
            words = self._commands_first(_take_common_options(words, terminal))
            with self.make_context(PROGRAM, words, obj=terminal, help_option_names=["--help", "-h"]) as context:
                self.invoke(context)
        except typer.Exit as stop:
            sys.exit(stop.exit_code)
        except RuleError as error:
            sys.exit(_report(terminal, error))
        except typer.TyperException as error:
            sys.exit(_report(terminal, _translated(error)))
        except Exception as error:
            if os.environ.get("CARDLAB_DEBUG"):
                raise
            problem = _("cardlab met an unexpected problem ({problem}).", problem=f"{type(error).__name__}: {error}")
            remedy = _("To see where, set CARDLAB_DEBUG=1 and try again.")
            sys.exit(_report(terminal, RuleError("unexpected", problem, remedy)))

    def _commands_first(self, words: list[str]) -> list[str]:
        """Options may come before the command; Typer wants them after it."""
        with_values = set(_options_with_values(self))
        names: list[str] = []
        group: Any = self
        at = 0
        while at < len(words) and words[at] != "--" and isinstance(group, TyperGroup):
            if words[at].startswith("-"):
                at += 2 if words[at] in with_values else 1
            elif words[at].lower() in _HELP:
                words[at] = "--help"
            else:
                names.append(words.pop(at).lower())
                group = group.commands.get(names[-1])
        return [*names, *words]


def _options_with_values(command: Any) -> Iterator[str]:
    for parameter in command.params:
        if parameter.param_type_name == "option" and not parameter.is_flag:
            yield from parameter.opts
    for inner in getattr(command, "commands", {}).values():
        yield from _options_with_values(inner)


def _take_common_options(words: list[str], terminal: Terminal) -> list[str]:
    end = words.index("--") if "--" in words else len(words)
    terminal.json = "--json" in words[:end]
    kept, waiting = [], (word for word in words[:end] if word != "--json")
    for word in waiting:
        name, equals, value = word.partition("=")
        if name != "--lang":
            kept.append(word)
            continue
        wish = value if equals else next(waiting, "")
        if (lang := language_named(wish)) is None:
            raise UsageError(_("`{name}` cannot be `{text}`.", name="--lang", text=wish), suggest("", LANGUAGES))
        terminal.lang, terminal.lang_given = lang, True
    return [*kept, *words[end:]]


def _translated(error: Any) -> UsageError:
    """Translate one of Typer's usage errors. Their classes are private, so they are told apart by attribute."""
    if hasattr(error, "possibilities"):
        # Typer counts the dashes in a likeness, and so offers `--players` for `--games`.
        names = [name.lstrip("-") for name in error.possibilities or ()]
        close = difflib.get_close_matches(error.option_name.lstrip("-"), names, n=1)
        remedy = _("Did you mean `{name}`?", name=f"--{close[0]}") if close else _SEE_HELP
        return UsageError(_("There is no option `{name}` here.", name=error.option_name), remedy)
    if hasattr(error, "option_name"):
        if "requires" in error.message:
            return UsageError(_("`{name}` needs a value.", name=error.option_name), _SEE_HELP)
        return UsageError(_("`{name}` takes no value.", name=error.option_name), _SEE_HELP)
    if hasattr(error, "param_type") and error.param is not None:
        wanted = error.param.opts[0] if error.param.param_type_name == "option" else error.param.metavar
        return missing_argument(wanted, error.ctx.command_path)
    return UsageError(_("This command line cannot be read ({problem}).", problem=error.message.rstrip(".")), _SEE_HELP)


def _report(terminal: Terminal, error: RuleError) -> int:
    with suppress(RuleError):  # the output itself may be what failed
        terminal.problem(error)
        if terminal.json and not terminal.answered:
            terminal.answer({"error": error_as_dict(error, terminal.lang)})
    return status_of(error)
