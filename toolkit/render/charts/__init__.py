"""Plotly figures, built from counts and not from every game. None relies on colour alone."""

from toolkit.render.charts.curves import CurvePoint, curve, growing_means
from toolkit.render.charts.distributions import distributions
from toolkit.render.charts.shares import Part, hundred_square, shares
from toolkit.render.charts.style import Series, enlarged
from toolkit.render.charts.tokens import dot_plots, towers

__all__ = [
    "CurvePoint",
    "Part",
    "Series",
    "curve",
    "distributions",
    "dot_plots",
    "enlarged",
    "growing_means",
    "hundred_square",
    "shares",
    "towers",
]
