"""A patch that stops a fragment's timer from losing a tap.

A timer's rerun sends the state of every widget. If it fires between a tap and the tap's own message, Streamlit
spends the change on the fragment, and the page redraws unchanged. So timer reruns here carry no widget state.
"""

from __future__ import annotations

from dataclasses import replace

from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.runtime import websocket_session_manager
from streamlit.runtime.app_session import AppSession
from streamlit.runtime.scriptrunner import RerunData


class TickingSession(AppSession):
    def request_rerun(self, client_state: ClientState | None) -> None:
        # While the page is being drawn, the next tick will do.
        if not (client_state and client_state.is_auto_rerun and self._scriptrunner):
            super().request_rerun(client_state)

    def _create_scriptrunner(self, initial_rerun_data: RerunData) -> None:
        if initial_rerun_data.is_auto_rerun:
            query = self._client_state.query_string  # the browser's may be a run behind
            initial_rerun_data = replace(initial_rerun_data, widget_states=None, query_string=query)
        super()._create_scriptrunner(initial_rerun_data)


def install() -> None:
    """Call before the server starts."""
    websocket_session_manager.AppSession = TickingSession  # type: ignore[attr-defined]
