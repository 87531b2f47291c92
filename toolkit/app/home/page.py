"""A card for each page that names its job."""

from __future__ import annotations

from pathlib import Path

import streamlit as st

from toolkit.app.kit import address, shell
from toolkit.app.kit.text import md
from toolkit.rules.i18n import _


def show() -> None:
    if address.values("recipe") and "compare" in shell.pages():
        shell.go_to("compare", recipe=address.values("recipe"), players=address.values("players"))
    st.html(Path(__file__).with_name("style.css"))
    st.title(md(_("What happens if we change a rule?")))
    st.markdown(md(_("Take a card game, change one rule, make a prediction, and see what the mathematics does.")))
    with st.container(key="jobs", horizontal=True):
        for name, page in shell.pages().items():
            if page.job is not None:
                with st.container(border=True, width=390, height="stretch", key=f"job-{name}"):
                    shell.link(name)
                    st.markdown(md(page.job))
