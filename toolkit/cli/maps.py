"""The practice map in a terminal, where figures take the place of shades."""

from __future__ import annotations

import itertools
from collections.abc import Sequence

from babel.numbers import format_decimal

from toolkit.cli.results import bar
from toolkit.cli.terminal import QUIET, Terminal
from toolkit.core.languages import babel_locale
from toolkit.core.messages import _
from toolkit.study.figures import Figure
from toolkit.study.maps import Grid, Line, Panel, Section

LETTERS = "AB"

_WIDTH, _BAR_WIDTH = 100, 20
_MOST_BARS, _MOST_BARS_ASIDE = 60, 11
_UNIT = _("Times for each child in ten minutes:")


def print_section(terminal: Terminal, section: Section) -> None:
    leads = [f"{letter} · " for letter in LETTERS] if len(section.practices) > 1 else [""]
    terminal.heading(section.title)
    for recipe, lead in enumerate(leads):
        terminal.say(terminal.joined(*section.figures(recipe), section.examples(recipe) or "", between=" "), lead=lead)
    for panel in section.panels:
        terminal.say()
        if grids := [picture for picture in panel.pictures if isinstance(picture, Grid)]:
            _print_grids(terminal, grids, panel.top, leads)
        else:
            _print_lines(terminal, panel, _MOST_BARS if section.is_main else _MOST_BARS_ASIDE)
        for recipe, lead in enumerate(leads):
            if unmet := section.unmet(recipe, panel):
                terminal.say(unmet, lead=lead)


def _print_grids(terminal: Terminal, grids: Sequence[Grid], top: float, leads: Sequence[str]) -> None:
    """Side by side, if there is room."""
    terminal.say(terminal.joined(grids[0].note or "", _UNIT, between=" ").plain, QUIET)
    blocks = [
        [*filter(None, [lead.rstrip(" ·")]), *_rows(terminal, grid, top)]
        for grid, lead in zip(grids, leads, strict=True)
        if any(mark.rate for mark in grid.marks)
    ]
    width = max(map(len, blocks[0])) + 4
    lines = list(itertools.chain(*blocks))
    if len(blocks) == 2 and width + max(map(len, blocks[1])) <= _WIDTH:
        lines = [(one.ljust(width) + other).rstrip() for one, other in itertools.zip_longest(*blocks, fillvalue="")]
    for line in lines:
        terminal.say(line)


def _rows(terminal: Terminal, grid: Grid, top: float) -> list[str]:
    """Without the rows and columns in which nothing is met. A wide table comes in parts."""
    decimals = 0 if top >= 100 else 1 if top >= 10 else 2

    def written(rate: float) -> str:
        if not round(rate, decimals):
            return "~0" if rate else "·"
        return format_decimal(rate, f"{0:.{decimals}f}", locale=babel_locale(terminal.lang))

    rates = [[cell.rate if cell else 0 for cell in row] for row in grid.cells]
    columns = [index for index, column in enumerate(zip(*rates, strict=True)) if any(column)]
    lines = [[grid.corner, *(grid.columns[index] for index in columns)]]
    for name, row in zip(grid.rows, rates, strict=True):
        if any(row):
            lines.append([name, *(written(row[index]) for index in columns)])
    cells = [[terminal.text(cell).plain for cell in line] for line in lines]
    width = max(len(cell) for line in cells for cell in line)
    across = max(1, _WIDTH // (width + 1) - 1)
    return [
        " ".join(cell.rjust(width) for cell in (line[0], *line[start : start + across]))
        for start in range(1, len(columns) + 1, across)
        for line in cells
    ]


def _print_lines(terminal: Terminal, panel: Panel, most: int) -> None:
    """One row for each number, with a bar for each recipe."""
    lines = [
        {stem.place: stem.mark for stem in picture.stems} for picture in panel.pictures if isinstance(picture, Line)
    ]
    places = sorted({place for line in lines for place, mark in line.items() if mark.rate})
    kept = sorted(places, key=lambda place: -sum(line[place].rate for line in lines if place in line))[:most]
    cut = _("These are the {count} most frequent.", count=most) if len(places) > most else ""
    terminal.say(terminal.joined(panel.caption, cut, _UNIT, between=" ").plain, QUIET)
    rows, top = [], panel.top
    for place in sorted(kept):
        names = dict.fromkeys(terminal.text(line[place].name).plain for line in lines if place in line)
        rates = [line[place].rate if place in line else 0 for line in lines]
        bars = (cell for rate in rates for cell in (Figure(rate), bar(rate, top, _BAR_WIDTH)))
        rows.append([" | ".join(names), *bars])
    headers = ["", "A", "", "B", ""] if len(lines) > 1 else ["", "", ""]
    terminal.table(headers, rows, "rrlrl"[: len(headers)])
