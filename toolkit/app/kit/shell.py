"""The frame round every page: the menu, the language, and the ways from one page to another."""

from __future__ import annotations

import functools
import importlib
from pathlib import Path
from typing import Any

import streamlit as st

from toolkit.app.kit import engine, language, screen, slow_pages, taps, url
from toolkit.app.kit.errors import catch_errors
from toolkit.app.kit.page import Page
from toolkit.app.kit.text import md, t
from toolkit.app.kit.widgets import choose
from toolkit.core.messages import LANGUAGES, _

_STYLE = Path(__file__).with_name("style.css")
_KEY = "kit-pages"


def run(*names: str) -> None:
    """Serve the pages of these sub-packages of `toolkit.app`, and no others."""
    url.read_from_browser()
    language.resolve()
    declared: dict[str, Page] = {name: importlib.import_module(f"toolkit.app.{name}").PAGE for name in names}
    routes = {
        name: st.Page(functools.partial(_show, name), title=t(page.title), url_path=name, default=name == names[0])
        for name, page in declared.items()
    }
    st.session_state[_KEY] = {name: (declared[name], routes[name]) for name in names}
    route = st.navigation(list(routes.values()), position="hidden")
    current = next(page for name, page in declared.items() if routes[name] is route)
    st.set_page_config(f"{t(current.title)} · cardlab", page_icon="🃏", layout="wide")
    st.html(_STYLE)
    with st.container(key="unseen"):
        taps.guard()
        screen.watch()
    if not current.bare:
        _menu()
    engine.start()
    route.run()


def pages() -> dict[str, Page]:
    """The pages of this server, by name."""
    return {name: page for name, (page, _route) in st.session_state[_KEY].items()}


def link(name: str, label: object = None, /, **parameters: url.Value) -> None:
    """A link to a page, with parameters for its address. Nothing shows if this server lacks the page."""
    if name in pages():
        page, route = st.session_state[_KEY][name]
        icon = f":material/{page.icon}:"
        st.page_link(route, label=md(label or page.title), icon=icon, query_params=_query(parameters))


def go_to(name: str, /, **parameters: url.Value) -> None:
    st.switch_page(st.session_state[_KEY][name][1], query_params=_query(parameters))


def _query(parameters: dict[str, url.Value]) -> dict[str, Any]:
    given = {name: str(value) if isinstance(value, int) else value for name, value in parameters.items()}
    return {"lang": language.lang()} | {name: value for name, value in given.items() if value is not None}


def _show(name: str) -> None:
    with slow_pages.interruptible(), catch_errors():
        importlib.import_module(f"toolkit.app.{name}.page").show()


def _menu() -> None:
    with st.container(key="menu", horizontal=True, wrap=False, vertical_alignment="center"):
        with st.container(horizontal=True, gap="xsmall"):
            for name, page in pages().items():
                if page.in_menu:
                    link(name)
        choose(
            _("Language"),
            LANGUAGES,
            language.lang(),
            language.switch_to,
            key="language",
            label_visibility="collapsed",
            width=round(130 * screen.scale()),
        )
