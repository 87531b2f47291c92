"""Serve a Streamlit script in a process of its own, which never outlives the one that started it."""

from toolkit.server.process import APP_FOLDER, Server, serve

__all__ = ["APP_FOLDER", "Server", "serve"]
