"""Histograms of a measure: one row for each series, on a shared axis."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import plotly.graph_objects as go

from toolkit.core.messages import Message, _, ngettext
from toolkit.render.charts import style
from toolkit.render.charts.bins import Bins, bins_for
from toolkit.render.charts.style import Series, Spec
from toolkit.study.figures import Figure

_ROW_HEIGHT = 85
_NAME_WIDTH = 42  # letters that fit on a tablet; Plotly would cut a longer line, even within a number


def distributions(
    series: Sequence[Series], title: object, lang: str, height: int = 360, *, middle: bool = True
) -> go.Figure:
    """Bars are shares of each series' games, on one scale. With `middle`, a dotted line marks the median."""
    height = max(height, _ROW_HEIGHT * len(series))
    bins = bins_for([each.values for each in series])
    counts = [bins.counts(each.values) for each in series]
    shares = [count / max(count.sum(), 1) for count in counts]
    tallest = max(share.max() for share in shares) or 1
    y_axis = style.axis(range=[0, tallest * 1.2], tickformat=".0%", nticks=4, tickfont={"size": 12})
    layout = style.rows(series, lang, value_axis(bins, title, lang), y_axis, height, _NAME_WIDTH)
    names = [range_of(bins, index, lang) for index in range(len(bins.starts))]
    traces: list[Spec] = []
    for index, each in enumerate(series):
        hover = [
            style.label(ngettext("{values}: {count} game", "{values}: {count} games", int(count), values=name), lang)
            for name, count in zip(names, counts[index], strict=True)
        ]
        bars = {"x": bins.centres.tolist(), "y": shares[index].tolist(), "width": bins.width * 0.9}
        look = {"marker": {"color": each.among(style.COLOURS, index)}, "hovertext": hover, "hoverinfo": "text"}
        traces.append({"type": "bar", "yaxis": style.row(index), **bars, **look})
        if middle and len(each.values):
            median = float(np.median(each.values))
            usually = style.label(_middle(each, median, lang), lang)
            side = "left" if median < sum(bins.span) / 2 else "right"
            at = {
                "x": median,
                "y": tallest * 1.2,
                "yshift": 8,
                "yref": style.row(index),
                "xanchor": side,
                "yanchor": "top",
            }
            layout["annotations"].append(style.note(usually, font={"size": 13}, borderpad=5, **at))
            line = {"mode": "lines", "line": {"color": style.INK, "dash": "dot"}, "hoverinfo": "skip"}
            traces.append({"type": "scatter", "yaxis": style.row(index), "x": [median] * 2, "y": [0, 2], **line})
        elif not len(each.values):
            place = {"x": 0.5, "y": tallest / 2, "xref": "paper", "yref": style.row(index)}
            layout["annotations"].append(style.note(style.label(_("No game ended."), lang), **place))
    if bins.overflows:
        last = max(range(len(series)), key=lambda index: shares[index][-1])
        place = {"x": bins.span[1], "y": shares[last][-1], "yref": style.row(last), "xanchor": "right", "yshift": 12}
        layout["annotations"].append(style.note(style.label(names[-1], lang), font={"size": 12}, **place))
    return style.figure(traces, layout, lang, height)


def _middle(series: Series, median: float, lang: str) -> Message:
    if len(series.values) > 1 and series.values.min() == series.values.max():
        return _("{value} in every game", value=style.number(median, lang))
    return _("usually {value}", value=Figure(median, None if (series.values % 1).any() else 0))


def value_axis(bins: Bins, title: object, lang: str) -> Spec:
    low, high = bins.span
    # A count has no ticks at halves.
    ticks = {"dtick": 1} if bins.whole and high - low <= 12 else {}
    return style.axis(title, lang, range=[low, high], showgrid=False, tickangle=0, **ticks)


def range_of(bins: Bins, index: int, lang: str) -> Message | str:
    start = bins.starts[index]
    if bins.overflows and index == len(bins.starts) - 1:
        return _("{low} or more", low=style.number(start, lang))
    if bins.exact:
        return style.number(start, lang)
    end = start + bins.width - bins.whole
    return _("{low} to {high}", low=style.number(start, lang), high=style.number(end, lang))
