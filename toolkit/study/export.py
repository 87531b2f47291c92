"""Exports a row for each game, as CSV or for the workbook."""

from __future__ import annotations

import csv
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TextIO

from toolkit.engine.outcomes import OUTCOMES
from toolkit.study.measures import Measure
from toolkit.study.records import Record

_ROWS_AT_ONCE = 20_000
_DECIMALS = 3
_ROUNDED = ("minutes", "choices")  # nobody counts these in fractions


def written_measures(measures: Mapping[str, Measure]) -> list[Measure]:
    """The column of winners already tells wins and ties."""
    return [measure for measure in measures.values() if not measure.is_share]


def game_rows(record: Record, measures: Mapping[str, Measure]) -> Iterator[tuple[Any, ...]]:
    """For each game: its number, its outcome, its winners, then the written measures."""
    for start in range(0, len(record), _ROWS_AT_ONCE):
        columns = {name: column[start : start + _ROWS_AT_ONCE] for name, column in record.columns.items()}
        some = Record(record.first_game + start, columns, ())
        yield from zip(*_cells(some, written_measures(measures)), strict=True)


def write_games(file: TextIO, record: Record, measures: Mapping[str, Measure]) -> None:
    names = [each.id.replace("-", "_") if each.kind == "score" else each.id for each in written_measures(measures)]
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(["game", "outcome", "winners", *names])
    writer.writerows(game_rows(record, measures))


def _cells(record: Record, measures: Sequence[Measure]) -> Iterator[Sequence[object]]:
    yield range(record.first_game, record.first_game + len(record))
    yield [OUTCOMES[outcome] for outcome in record["outcomes"].tolist()]
    winners = record["winners"].tolist()
    seats = {bits: " ".join(str(n + 1) for n in range(bits.bit_length()) if bits >> n & 1) for bits in set(winners)}
    yield [seats[bits] for bits in winners]
    for measure in measures:
        column = measure.column(record)
        yield column.floats().round(_DECIMALS).tolist() if measure.id in _ROUNDED else column.exact()
