"""A page's timer may fire between a tap and the message that the tap sends."""

from tests.support.sockets import open_socket, run_page
from toolkit.server import ports, serve

# As in the app, a tap changes the address, and the page is drawn from the address.
PAGE = """
import streamlit as st

st.checkbox("Sums", on_change=lambda: st.query_params.update(recipe="bataille+sums"))
st.text(st.query_params.get("recipe", "bataille"))
st.fragment(lambda: st.text("tick"), run_every=60)()
"""


def drawn(said, kind):
    elements = (message.delta.new_element for message in said)
    return [getattr(element, kind) for element in elements if element.HasField(kind)]


def test_a_tick_that_carries_a_tap_leaves_it_to_the_page(tmp_path):
    (script := tmp_path / "page.py").write_text(PAGE, encoding="utf-8")
    with serve(script, port=ports.any_free(ports.LOOPBACK)) as server, open_socket(server.url) as socket:
        first = run_page(socket, query_string="")
        timer = next(message.auto_rerun for message in first if message.HasField("auto_rerun"))
        tap = {"widgets": [{"id": drawn(first, "checkbox")[0].id, "bool_value": True}]}
        tick = run_page(socket, widget_states=tap, fragment_id=timer.fragment_id, is_auto_rerun=True)
        assert [text.body for text in drawn(tick, "text")] == ["tick"]
        assert drawn(run_page(socket, widget_states=tap), "text")[0].body == "bataille+sums"
