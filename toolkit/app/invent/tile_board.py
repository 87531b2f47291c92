"""The board of tiles: the sentence so far, and what can be tapped next."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any

import streamlit as st

from toolkit.app.invent.pictures import Pictures
from toolkit.app.kit.text import t
from toolkit.core.grammar import capital
from toolkit.core.messages import Wording, _
from toolkit.tiles import Sentence
from toolkit.tiles.clauses import Clause, of_part

Spec = dict[str, Any]

_KEY = "invent-board"
_STYLE, _SCRIPT = (
    Path(__file__).with_name(name).read_text(encoding="utf-8") for name in ("tile_board.css", "tile_board.js")
)
_TITLES = {"when": _("When"), "if": _("If"), "then": _("Then")}
_QUESTIONS = {
    "when": _("When does your rule happen?"),
    "if": _("Only if… what?"),
    "then": _("Then what happens?"),
}
_ADD = {"when": _("Choose a moment"), "if": _("Add a condition"), "then": _("Add something that happens")}
_SHORT_NUMBER = 4
_MAX_UNGROUPED = 12  # more tiles than this are set under headings


def step_of(sentence: Sentence, asked: str) -> str | None:
    """The part whose tiles are shown: the one asked for if it has any, or else the one that is missing."""
    return asked if asked in _TITLES and _has_offers(sentence, asked) else sentence.missing


def show_board(sentence: Sentence, step: str | None, tapped: Callable[[list[str], str], object]) -> None:
    """`tapped(tiles, step)` is called with the state that a button leads to, unvalidated from the browser."""

    def changed() -> None:
        state = st.session_state[_KEY].get("tap")
        if isinstance(state, dict) and isinstance(state.get("tiles"), list):
            tapped([str(tile) for tile in state["tiles"]], str(state.get("step") or ""))

    pictures = Pictures(sentence.builder.plain.deck)
    blank = sentence.unfilled
    shown = _choices(sentence, blank, step, pictures) if blank else _tiles(sentence, step, pictures)
    # A moment after which no condition can follow has no place for one.
    has_if = not sentence.clauses or of_part(sentence.clauses, "if") or _has_offers(sentence, "if")
    data = {
        "slots": [_slot(sentence, part, shown["part"]) for part in _TITLES if part != "if" or has_if],
        "sentence": t(sentence.text) if sentence.complete else None,
        "images": pictures.images,
        **shown,
    }
    # Each server has its own list of components, and registering the same one again is free.
    board = st.components.v2.component(_KEY, html='<div class="board" tabindex="-1"></div>', css=_STYLE, js=_SCRIPT)
    board(key=_KEY, data=data, on_tap_change=changed)


def _target(sentence: Sentence, step: str | None = None) -> Spec:
    return {"tiles": list(sentence.tiles), "step": step}


def _has_offers(sentence: Sentence, part: str) -> bool:
    return any(True for _offer in sentence.offers(part))


def _slot(sentence: Sentence, part: str, current: str) -> Spec:
    clauses = [*of_part(sentence.clauses, part), *of_part(sentence.clauses, "unless" if part == "then" else "")]
    add = {"id": f"add-{part}", "text": "+", "label": t(_ADD[part]), "to": _target(sentence, part)}
    return {
        "part": part,
        "title": t(_TITLES[part]),
        "open": part == current,
        "chips": [_chip(sentence, clause) for clause in clauses],
        "add": add if part != current and not sentence.unfilled and _has_offers(sentence, part) else None,
    }


def _chip(sentence: Sentence, clause: Clause) -> Spec:
    """A placed tile. Tapping it clears its blanks."""
    removed = _target(
        sentence.without(clause), clause.part if len(of_part(sentence.clauses, clause.part)) == 1 else None
    )
    remove = {"id": f"remove-{clause.tile.id}", "text": "✕", "label": t(_("Take away “{tile}”", tile=clause))}
    return {
        "id": f"change-{clause.tile.id}",
        "text": t(clause),
        "to": _target(sentence.emptied(clause)),
        "remove": {**remove, "to": removed},
    }


def _tiles(sentence: Sentence, step: str | None, pictures: Pictures) -> Spec:
    part = step or "unless"
    offers = list(sentence.offers(part))
    grouped = len(offers) > _MAX_UNGROUPED and len({t(clause.tile.group) for clause, _longer in offers}) > 1
    tiles: list[Spec] = [
        {
            "id": clause.tile.id,
            "text": t(clause) if step else f"+ {t(clause)}",
            "group": t(clause.tile.group) if grouped else None,
            "hint": t(Wording.of(clause.data.get("hint"))),
            "picture": pictures.drawn(clause.data.get("picture", "")),
            "to": _target(longer, "if" if part == "when" else None),
        }
        for clause, longer in offers
    ]
    if step and step != sentence.missing:
        words = (
            _("No condition: every time") if step == "if" and not of_part(sentence.clauses, "if") else _("Nothing more")
        )
        skip = {"id": "skip", "text": t(words), "look": "skip", "picture": pictures.drawn("→"), "to": _target(sentence)}
        tiles.insert(0, skip | {"group": tiles[0]["group"]})
    question = t(_QUESTIONS[step]) if step else None
    return {"part": part, "question": question, "tiles": tiles, "look": "" if step else "extra"}


def _choices(sentence: Sentence, clause: Clause, step: str | None, pictures: Pictures) -> Spec:
    tiles: list[Spec] = [
        {
            "id": choice.id,
            "text": capital(t(choice.forms["short"])),
            "picture": pictures.of_cards(choice.cards) or pictures.drawn(choice.data.get("picture", "")),
            "to": _target(fuller, step if clause.part == "when" else None),
        }
        for choice, fuller in sentence.choices()
    ]
    kind = clause.kinds[clause.open_blank or ""]
    numbers = sum(len(tile["text"]) <= _SHORT_NUMBER and not tile["picture"] for tile in tiles) > len(tiles) / 2
    look = "cards" if kind.get("from") == "values" else "numbers" if numbers else "large"
    return {"part": clause.part, "question": t(Wording.of(kind["asks"])), "tiles": tiles, "look": look}
