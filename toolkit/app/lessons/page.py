"""The list of lessons, or the one that the URL names."""

from __future__ import annotations

from pathlib import Path

import streamlit as st

from toolkit.app.kit import navigation, url
from toolkit.app.kit.errors import show_error
from toolkit.app.lessons import overview, search
from toolkit.app.lessons.shared import show_action_error
from toolkit.core.errors import RuleError
from toolkit.core.messages import _
from toolkit.lessons.files import catalogue

STYLE = Path(__file__).with_name("style.css")


def show() -> None:
    st.html(STYLE)
    show_action_error()
    if not url.get("lesson"):
        search.show()
        return
    try:
        lesson = catalogue.lesson(url.get("lesson"))
    except RuleError as error:
        show_error(error)
        navigation.link("lessons", _("All the lessons"))
    else:
        overview.show(lesson)
