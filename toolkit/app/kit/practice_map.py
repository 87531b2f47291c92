"""Showing the practice map."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import streamlit as st

from toolkit.app.kit.language import lang
from toolkit.app.kit.text import markup
from toolkit.render import maps
from toolkit.study.figures import Paragraph
from toolkit.study.maps import NONE_MET, Panel, PracticeMap, Section, map_of
from toolkit.study.objectives import FactPattern
from toolkit.study.practice import Practice


def show_map(practice: Practice, wanted: FactPattern | None = None, compact: bool = False) -> None:
    """The wanted facts are outlined. A compact map is the main picture alone, with its key."""
    drawn = map_of([practice], wanted)
    if compact and drawn.sections:
        panel = drawn.sections[0].panels[0]
        _show(maps.picture_html(panel, 0, lang()) + maps.key_html(panel, lang()), "compact")
    else:
        show_maps(drawn, [None])


def show_maps(drawn: PracticeMap, names: Sequence[object]) -> None:
    """Side by side, with a name for each recipe."""
    totals = (
        [
            _named(name) + _said(drawn.summary(recipe)),
            _said(drawn.also(recipe), "map-note"),
            "".join(map(_said, drawn.practices[recipe].simulation.unended)),
        ]
        for recipe, name in enumerate(names)
    )
    _show(_pair(totals) + "".join(_section(section, names if len(names) > 1 else [None]) for section in drawn.sections))


def _section(section: Section, names: Sequence[object]) -> str:
    parts = [f"<h5>{markup(section.title)}</h5>"]
    for panel in section.panels:
        sides = (_side(section, panel, recipe, name) for recipe, name in enumerate(names))
        parts += [_said(panel.caption, "map-note"), _pair(sides), maps.key_html(panel, lang())]
    return "".join(parts)


def _side(section: Section, panel: Panel, recipe: int, name: object) -> list[str]:
    figures = Paragraph(section.figures(recipe)) if panel is section.panels[0] else None
    examples = section.examples(recipe) if panel is section.panels[-1] else None
    is_met = any(mark.rate for mark in panel.pictures[recipe].marks)
    return [
        _named(name) + _said(figures or (None if is_met else NONE_MET)),
        maps.picture_html(panel, recipe, lang()) if is_met else "",
        _said(section.unmet(recipe, panel), "map-note") + _said(examples, "map-note"),
    ]


def _named(name: object) -> str:
    return f"<p><b>{markup(name)}</b></p>" if name else ""


def _said(words: object, look: str = "") -> str:
    return f'<p class="{look}">{markup(words)}</p>' if words else ""


def _pair(sides: Iterable[Sequence[str]]) -> str:
    columns = ("".join(f"<div>{part}</div>" for part in side) for side in sides)
    return f'<div class="map-pair">{"".join(f"<div>{column}</div>" for column in columns)}</div>'


def _show(drawing: str, look: str = "") -> None:
    st.html(maps.STYLE)
    st.html(f'<div class="map {look}">{drawing}</div>')
