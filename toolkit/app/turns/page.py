"""Tables share this screen: each chooses its animal, works on its page, then hands over to the next."""

from __future__ import annotations

import streamlit as st

from toolkit.app.kit import navigation, url
from toolkit.app.kit.text import md
from toolkit.app.pupils.animals import animal_buttons
from toolkit.app.pupils.live import run_action, show_action_error
from toolkit.app.pupils.page import STYLE
from toolkit.app.pupils.table_page import show_table_page
from toolkit.classroom import ANIMALS, Animal, Board, TableClient
from toolkit.core.messages import _

# The rest of the URL is the seated table's work: the rule that it is building, the game that it is playing.
_PAGE_PARAMS = ("lang", "table", "view")


def show() -> None:
    st.html(STYLE)
    show_action_error()
    board = Board()
    entries = board.open()
    if (seated := url.get("table")) in entries.taken:
        client, game = board.client(ANIMALS[seated]), entries.activity.game
        # Saved on every run, since the tab may be closed. Going Back to an empty URL must not erase a draft.
        if _draft_params() and _draft_params() != client.draft():
            run_action(client.keep_draft, game, _draft_params())
        show_table_page(client, lambda: run_action(_leave, client, game))
        return

    def sit(animal: Animal) -> None:
        url.update(**dict.fromkeys(_draft_params()) | board.client(animal).draft(), table=animal.id, view=None)

    with st.container(horizontal=True, vertical_alignment="center"):
        st.title(md(_("Whose turn is it?")))
        navigation.link("board", _("Back to the teacher’s page"))
    if entries.tables:
        animal_buttons(entries.tables, sit, key="known")
    st.subheader(md(_("A new table? Choose an animal.")))
    animal_buttons([animal for animal in ANIMALS.values() if animal not in entries.tables], sit, key="new")


def _draft_params() -> dict[str, list[str]]:
    return {name: given for name, given in url.as_dict().items() if name not in _PAGE_PARAMS}


def _leave(client: TableClient, game: str) -> None:
    if url.get("table") == client.animal.id:  # or else it has left already
        client.keep_draft(game, _draft_params())
        url.update(**dict.fromkeys(_draft_params()), table=None, view=None)
