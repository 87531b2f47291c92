"""Compiles the engine in a background thread, so that pages that do not need it open at once."""

from __future__ import annotations

import functools
from concurrent.futures import Future, ThreadPoolExecutor

import streamlit as st

from toolkit.app.kit.text import md
from toolkit.core.messages import _


@functools.cache
def start() -> Future[None]:
    return ThreadPoolExecutor(1, "warm-up").submit(_warm_up)


def _warm_up() -> None:
    from toolkit.engine import runner

    runner.warm_up()


def wait_for_engine() -> None:
    """Call before the first game of a page. On the first start, it says why there is a wait."""
    from toolkit.engine import runner

    if not start().done():
        first_time = _("First start: cardlab is building its engine. This takes up to a minute, and only once.")
        with st.spinner(md(_("Getting the cards out...") if runner.is_compiled() else first_time)):
            start().result()
