"""The game in progress. All of it is in the URL, so a reload, a link or a restarted server loses nothing."""

from __future__ import annotations

import secrets

import streamlit as st

from toolkit.app.kit import url
from toolkit.app.kit.robots import robots_for
from toolkit.compiler.ruleset import RuleSet
from toolkit.engine.bots import DEFAULT_BOT
from toolkit.player import Seating, TableSession
from toolkit.player.move_encoding import decode_moves, encode_moves

PERSON = "-"  # no robot can have this name
_KEY = "play-session"
_SEEDS = 10**9


def seed() -> int | None:
    return url.get_int("seed", 0, 2**62)


def seats(rules: RuleSet) -> list[str]:
    """Who sits where. If the URL has too few, the last one's kind fills the table."""
    known = {PERSON, *robots_for([rules])}
    written = [name for name in url.get("seats").split(",") if name in known] or [PERSON, DEFAULT_BOT]
    return (written + written[-1:] * rules.players)[: rules.players]


def has_races(rules: RuleSet) -> bool:
    return any(moment.kind == "raced" for moment in rules.metadata.moments)


def races_by_hand() -> bool:
    return url.get("races") != "draw"


def numerals() -> bool:
    return url.get("numerals") == "yes"


def deal() -> None:
    url.update(seed=secrets.randbelow(_SEEDS), moves=None)


def leave() -> None:
    url.update(seed=None, moves=None)


def last_session() -> TableSession | None:
    return st.session_state.get(_KEY)


def forget_session() -> None:
    """Drop the cached session after an interrupted move. The URL still has the game as it was."""
    st.session_state.pop(_KEY, None)


def session(rules: RuleSet) -> TableSession:
    bots = tuple(None if name == PERSON else name for name in seats(rules))
    seating = Seating(rules, seed() or 0, bots, races_by_hand())
    actions, kept = decode_moves(seating, url.get("moves")) or [], last_session()
    if kept is None or kept.seating != seating or kept.actions != actions:
        kept = st.session_state[_KEY] = TableSession(seating, actions)
        save_to_url(kept)
    return kept


def save_to_url(game: TableSession) -> None:
    seating = game.seating
    url.update(
        seed=seating.seed,
        seats=",".join(bot or PERSON for bot in seating.bots),
        races=None if seating.races_by_hand else "draw",
        moves=encode_moves(seating, game.actions) if game.actions else None,
    )
