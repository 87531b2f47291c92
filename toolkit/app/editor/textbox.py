"""A plain text box with line numbers, and notes beside the lines."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

import streamlit as st

from toolkit.app.editor.buffer import Buffer
from toolkit.app.kit.text import t
from toolkit.core.messages import _

_ASSETS = {kind: Path(__file__).with_name(f"textbox.{kind}").read_text("utf-8") for kind in ("css", "js")}


@dataclass(frozen=True)
class Note:
    line: int
    column: int
    text: str
    is_error: bool
    label: str


def typed(buffer: Buffer) -> str | None:
    """The text as the browser last sent it."""
    text = (st.session_state.get(buffer.widget) or {}).get("text")
    return text if isinstance(text, str) else None


def save_key_pressed(buffer: Buffer) -> bool:
    return bool((st.session_state.get(buffer.widget) or {}).get("save"))


def textbox(buffer: Buffer, notes: Sequence[Note], file_name: str) -> None:
    data = {
        "draft": buffer.draft.id,
        "text": buffer.text,
        "kept": buffer.draft.text == buffer.text,
        "notes": [asdict(note) for note in notes],
        "download": {"words": t(_("Download")), "name": file_name},
        "label": t(_("The text of the file")),
        "hint": t(_("Tab indents. To leave the box with the keyboard, press Esc, then Tab.")),
    }
    mount = st.components.v2.component("cardlab_textbox", css=_ASSETS["css"], js=_ASSETS["js"])
    mount(key=buffer.widget, data=data, on_text_change=lambda: None, on_save_change=lambda: None)
