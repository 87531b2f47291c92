"""Serve a Streamlit script in a process of its own, which never outlives the one that started it."""

from toolkit.teaching.serving.process import APP_FOLDER, Server, serve

__all__ = ["APP_FOLDER", "Server", "serve"]
