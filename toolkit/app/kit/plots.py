"""Showing the figures of `toolkit.render.charts`."""

from __future__ import annotations

import plotly.graph_objects as go
import streamlit as st

from toolkit.app.kit import screen
from toolkit.app.kit.text import t
from toolkit.render.charts import enlarged

# Plotly's own buttons and tips speak English only.
_CONFIG = {"displayModeBar": False, "showTips": False, "doubleClick": False}


def show_chart(figure: go.Figure, description: object, key: str) -> None:
    """`description` is for those who cannot see it."""
    st.plotly_chart(
        enlarged(figure, screen.scale()), theme=None, config=_CONFIG, key=f"chart-{key}", alt=t(description)
    )
