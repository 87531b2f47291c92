"""What only a browser shows of slow games: a reload, and a Stop while the page is still being drawn."""

import pytest
from playwright.sync_api import expect

from tests.support.slow import save

# It plays one game of minutes while it is drawn, or else in a job, and notes each time that the game is left.
_PAGE = """
import os, pathlib, tempfile
import streamlit as st
import toolkit
from toolkit.app.kit import jobs, language, slow_pages, url

HOME = pathlib.Path(os.environ["CARDLAB_HOME"])

def play(**_unused):
    try:
        toolkit.Table(toolkit.load("dernier+my:far-end"), bots="thinker")
    finally:
        os.close(tempfile.mkstemp(".left", dir=HOME)[0])

@st.fragment(run_every=0.3)
def count():
    st.text(f"left {len(list(HOME.glob('*.left')))}")

url.read_from_browser()
language.resolve()
with slow_pages.interruptible():
    if "count" in st.query_params:
        count()
    elif "job" in st.query_params:
        jobs.result_of(jobs.job("slow", 1, play), "Playing")
    else:
        play()
"""


@pytest.mark.slow
def test_a_reload_or_a_stop_ends_the_game_under_way(start_app, page, home, tmp_path):
    save(home, "far-end")
    (script := tmp_path / "slow.py").write_text(_PAGE)
    url, stop = start_app(script=script).url, page.get_by_role("button", name="Stop here")
    for query in ("job=1", "drawn=1"):
        page.goto(f"{url}/?{query}")
        expect(stop).to_be_visible()
        page.reload()
        stop.click()
        expect(page.get_by_role("button", name="Start the robots again")).to_be_visible()
    page.goto(f"{url}/?count=1")
    # Each way had a reload and a Stop, and the drawn page began once more to learn that it was stopped.
    expect(page.get_by_text("left 5")).to_be_visible()
