"""Games sorted into kinds, such as who won them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import plotly.graph_objects as go

from toolkit.core.messages import _
from toolkit.render.charts import style
from toolkit.render.charts.style import Spec

# Paler than the colours of the recipes, with which these must not be confused.
_FILLS = ("#CBD9E8", "#F4F0E4", "#D5E6D0", "#EBD7E2", "#DDDDDD", "#F6DDC8")
_TOKENS = ("#009E73", "#A8487F", "#777777", "#1F2733")
_PATTERNS = ("", ".", "/", "x", "-", "\\", "|", "+")
_SIDE = 10


@dataclass(frozen=True)
class Part:
    """One kind of game, with how many there were under each name."""

    name: object
    counts: Sequence[int]


def shares(names: Sequence[object], parts: Sequence[Part], lang: str, height: int = 170) -> go.Figure:
    """A bar for each name, cut into its parts. A part that never happened is left out."""
    totals = [max(sum(part.counts[index] for part in parts), 1) for index in range(len(names))]
    traces: list[Spec] = []
    for index, part in enumerate(part for part in parts if any(part.counts)):
        values = [count / total for count, total in zip(part.counts, totals, strict=True)]
        said = [style.percent(value, lang) for value in values]
        fill = style.cycled(_FILLS, index)
        pattern = {"shape": style.cycled(_PATTERNS, index), "bgcolor": fill, "fgcolor": "#B4B9C0", "solidity": 0.12}
        traces.append(
            {
                "type": "bar",
                "orientation": "h",
                "name": style.label(part.name, lang),
                "x": values,
                "y": list(range(len(names))),
                "text": [style.label(share, lang) for share in said],
                "textposition": "inside",
                "textangle": 0,
                "textfont": {"color": style.INK, "weight": 600},
                "insidetextanchor": "middle",
                "hovertext": [style.label(_named(part.name, share), lang) for share in said],
                "hoverinfo": "text",
                "marker": {"color": fill, "pattern": pattern, "line": {"color": style.INK, "width": 1}},
            }
        )
    ticks: Spec = {
        "tickvals": list(range(len(names))),
        "ticktext": [f"<b>{style.label(n, lang, 24)}</b> " for n in names],
    }
    layout = {
        "barmode": "stack",
        "showlegend": True,
        "uniformtext": {"minsize": 12, "mode": "hide"},
        "xaxis": style.axis(visible=False, range=[0, 1.005]),
        "yaxis": style.axis(autorange="reversed", showgrid=False, **ticks),
    }
    return style.figure(traces, layout, lang, max(height, 36 * len(names) + 14 * len(traces)))


def hundred_square(parts: Sequence[tuple[object, int]], lang: str, height: int = 400) -> go.Figure:
    """A token for each game, ten to a row, sorted by kind. `parts` are each kind's name and count."""
    traces: list[Spec] = []
    placed = 0
    for index, (name, count) in enumerate(parts):
        cells = range(placed, placed + count)
        placed += count
        marker = {"symbol": style.cycled(style.SYMBOLS, index), "color": style.cycled(_TOKENS, index)}
        traces.append(
            {
                "type": "scatter",
                "mode": "markers",
                "name": style.label(_named(name, count), lang),
                "x": [cell % _SIDE for cell in cells],
                "y": [cell // _SIDE for cell in cells],
                "marker": {**marker, "size": height / 17},
                "hoverinfo": "skip",
            }
        )
    lines: Spec = {"tick0": -0.5, "dtick": 1, "showticklabels": False, "gridcolor": "#B9B5A8", "constrain": "domain"}
    layout = {
        "showlegend": True,
        "legend": {"x": 0.57, "y": 0.5, "font": {"size": 20}, "itemclick": False, "itemdoubleclick": False},
        "xaxis": style.axis(range=[-0.52, _SIDE - 0.48], constraintoward="right", domain=[0, 0.55], **lines),
        "yaxis": style.axis(range=[_SIDE - 0.48, -0.52], scaleanchor="x", **lines),
    }
    return style.figure(traces, layout, lang, height)


def _named(name: object, value: object) -> object:
    return _("{name}: {value}", name=name, value=value)
