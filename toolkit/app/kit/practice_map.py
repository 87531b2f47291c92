"""Showing the practice map."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import streamlit as st

from toolkit.app.kit.language import lang
from toolkit.app.kit.text import markup
from toolkit.render import maps
from toolkit.study.figures import Paragraph
from toolkit.study.maps import PracticeMap, Section, map_of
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
    recipes = range(len(names))
    parts = [_section(section, names) for section in drawn.sections]
    totals = (
        _named(names[n])
        + _said(drawn.summary(n))
        + _said(drawn.also(n), "map-note")
        + "".join(map(_said, drawn.practices[n].simulation.unended))
        for n in recipes
    )
    _show(_pair(totals) + "".join(parts))


def _section(section: Section, names: Sequence[object]) -> str:
    parts = [f"<h5>{markup(section.title)}</h5>"]
    for panel in section.panels:
        sides = []
        for recipe, name in enumerate(names):
            side = _named(name)
            if panel is section.panels[0]:
                side += _said(Paragraph(section.figures(recipe)))
            if any(mark.rate for mark in panel.pictures[recipe].marks):
                side += maps.picture_html(panel, recipe, lang()) + _said(section.unmet(recipe, panel), "map-note")
            if panel is section.panels[-1]:
                side += _said(section.examples(recipe), "map-note")
            sides.append(side)
        parts += [_said(panel.caption, "map-note"), _pair(sides), maps.key_html(panel, lang())]
    return "".join(parts)


def _named(name: object) -> str:
    return f"<p><b>{markup(name)}</b></p>" if name else ""


def _said(words: object, look: str = "") -> str:
    return f'<p class="{look}">{markup(words)}</p>' if words else ""


def _pair(sides: Iterable[str]) -> str:
    return f'<div class="map-pair">{"".join(f"<div>{side}</div>" for side in sides)}</div>'


def _show(drawing: str, look: str = "") -> None:
    st.html(maps.STYLE)
    st.html(f'<div class="map {look}">{drawing}</div>')
