"""The visitor's language."""

from __future__ import annotations

import os

import streamlit as st

from toolkit.app.kit import address
from toolkit.rules.i18n import DEFAULT_LANGUAGE, LANGUAGES

_KEY = "kit-language"


def lang() -> str:
    return str(st.session_state.get(_KEY, DEFAULT_LANGUAGE))


def first_known(*wishes: str | None) -> str:
    """The first of some tags, such as `fr-CA`, that names one of our languages."""
    codes = ((wish or "")[:2].lower() for wish in wishes)
    return next((code for code in codes if code in LANGUAGES), DEFAULT_LANGUAGE)


def settle() -> None:
    """Take the language of the address, or else of this visit, the server, or the browser."""
    wishes = address.value("lang"), st.session_state.get(_KEY), os.environ.get("CARDLAB_LANG"), st.context.locale
    st.session_state[_KEY] = first_known(*wishes)
    address.keep(lang=lang())
