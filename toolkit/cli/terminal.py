"""All terminal output. Text passes through `Terminal.text`, so that none is read as markup or control codes."""

from __future__ import annotations

import errno
import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TextIO

import typer
from rich import box
from rich.console import Console, RenderableType
from rich.segment import Segment, Segments
from rich.table import Table
from rich.text import Text

from toolkit.cli.encoding import strip_controls, use_lookalikes
from toolkit.core.errors import RuleError
from toolkit.core.messages import Translatable, _, display, render

TITLE, NAME, QUIET, CHANGE = "bold", "cyan", "dim", "bold magenta"
GOOD, WARNING, BAD = "green", "yellow", "red"

_WIDEST = 120
# Rich breaks lines at no-break spaces too, so while it wraps they are replaced by two non-characters.
_GLUE = str.maketrans("\u00a0\u202f", "\ufdd0\ufdd1")
_UNGLUE = {glue: space for space, glue in _GLUE.items()}


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError(errno.EPIPE, "")


class Terminal:
    """Results go to standard output, as words or as JSON; everything else goes to standard error."""

    def __init__(self, lang: str, json: bool = False) -> None:
        self.lang = lang
        self.lang_given = False  # by `--lang`, rather than taken from the system
        self.json = json
        self.answered = False  # whether the one JSON value has been written
        self._out, self._err = _console(sys.stdout), _console(sys.stderr)

    @staticmethod
    def of(context: typer.Context) -> Terminal:
        terminal: Terminal = context.obj
        return terminal

    def text(self, words: object, style: str = "") -> Text:
        return words if isinstance(words, Text) else Text.assemble((strip_controls(display(words, self.lang)), style))

    def joined(self, *parts: object, between: str = "  ") -> Text:
        return Text(between).join(text for text in map(self.text, parts) if text.plain)

    def say(self, words: object = "", style: str = "", lead: Text | str = "") -> None:
        """Print a paragraph with a hanging indent after `lead`. It is wrapped only on a terminal."""
        self._paragraph(self._out, self.text(words, style), self.text(lead))

    def note(self, words: object, style: str = QUIET, lead: Text | str = "") -> None:
        self._paragraph(self._err, self.text(words, style), self.text(lead))

    def hint(self, words: Translatable, lead: str = "", *, result: bool = True) -> None:
        """A line with a command in it. It is never wrapped, so that it can be copied."""
        console = self._out if result else self._err
        with _writing(console):
            console.print(lead + strip_controls(render(words, self.lang)), style=QUIET, soft_wrap=True)

    def warn(self, warnings: Iterable[object]) -> None:
        for warning in warnings:
            self.say(warning, WARNING, self.text("! ", WARNING))

    def heading(self, words: object) -> None:
        self.say()
        self.say(words, TITLE)

    def table(self, headers: Sequence[object], rows: Iterable[Sequence[object]], align: str = "") -> None:
        """`align` has `l` or `r` for each column. With empty headers, there is no heading line."""
        titles = [self.text(header) for header in headers]
        shown = any(title.plain for title in titles)
        table = Table(
            box=box.SIMPLE_HEAD if shown and not self._out.options.ascii_only else None,
            show_header=shown,
            show_edge=False,
            border_style=QUIET,
        )
        for title, side in zip(titles, align.ljust(len(titles), "l"), strict=True):
            table.add_column(title, justify="right" if side == "r" else "left", overflow="fold")
        for row in rows:
            table.add_row(*(_glued(self.text(cell)) for cell in row))
        self._draw(self._out, table)

    def problem(self, error: RuleError, style: str = BAD, lead: str = "", *, result: bool = False) -> None:
        """The line from the file is never wrapped, so that the mark stays under its column."""
        console, said = self._out if result else self._err, display(error, self.lang)
        excerpt = error.place.excerpt() if error.place and error.place.source_line else ""
        self._paragraph(console, self.text(said.removesuffix(excerpt).rstrip(), style), Text(lead))
        for line in excerpt.splitlines():
            with _writing(console):
                console.print(self.text(" " * len(lead) + line), soft_wrap=True)

    def answer(self, value: object) -> None:
        """The one JSON value. It is ASCII, so that no encoding can damage it."""
        self.answered = True
        with _writing(self._out):
            self._out.file.write(json.dumps(value, indent=2) + "\n")
            self._out.file.flush()

    @contextmanager
    def progress(self, doing: Translatable) -> Iterator[Callable[[int, int], None]]:
        """Show a progress bar, on a terminal only. Yields its callback, `(done, total)`."""
        if not self._err.file.isatty():
            yield lambda _done, _total: None
            return
        from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

        label = TextColumn("{task.description}", markup=False)
        columns = label, BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
        with Progress(*columns, console=self._err, transient=True, redirect_stdout=False) as bar:
            task = bar.add_task(self.text(doing).plain, total=None)
            yield lambda done, total: bar.update(task, completed=done, total=total)

    def _paragraph(self, console: Console, text: Text, lead: Text) -> None:
        if not console.is_terminal:
            with _writing(console):
                console.file.write(lead.plain + text.plain.replace("\n", "\n" + " " * lead.cell_len) + "\n")
                console.file.flush()
            return
        if "\n" not in text.plain and lead.cell_len + text.cell_len <= console.width:
            with _writing(console):
                console.print(lead + text)
            return
        grid = Table.grid()
        cells = [lead, text] if lead.plain else [text]
        for cell in cells:
            grid.add_column(overflow="fold", width=lead.cell_len if cell is lead else None)
        grid.add_row(*map(_glued, cells))
        self._draw(console, grid)

    def _draw(self, console: Console, renderable: RenderableType) -> None:
        segments: list[Segment] = []
        for wrapped in console.render_lines(renderable, pad=False):
            line = [Segment(part.text.translate(_UNGLUE), part.style) for part in wrapped]
            while line and not line[-1].text.strip():
                line.pop()
            segments += [*line[:-1], *(Segment(end.text.rstrip(), end.style) for end in line[-1:]), Segment.line()]
        with _writing(console):
            console.print(Segments(segments))


def _glued(text: Text) -> Text:
    glued = text.copy()
    glued.plain = text.plain.translate(_GLUE)
    return glued


def _console(stream: TextIO) -> Console:
    use_lookalikes(stream)
    console = _Console(file=stream, markup=False, emoji=False, highlight=False)
    console.width = min(console.width, _WIDEST) if console.is_terminal else _WIDEST
    return console


@contextmanager
def _writing(console: Console) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        # What is still buffered must go somewhere, or Python complains as it ends.
        with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), console.file.fileno())
        # A reader that has seen enough closes the pipe, which is no fault. Windows calls it an invalid argument.
        if error.errno not in (errno.EPIPE, errno.EINVAL):
            problem = _("The output could not be written.")
            raise RuleError("unwritable", problem, _("Check that the disk is not full.")) from None
