"""Setting the table: the game, its rules, and who sits where."""

from __future__ import annotations

import functools

import streamlit as st

from toolkit.app.kit import url
from toolkit.app.kit.recipe_picker import recipe_picker
from toolkit.app.kit.robots import robots_for
from toolkit.app.kit.sheet import show_sheet
from toolkit.app.kit.text import markup, md
from toolkit.app.kit.widgets import bound, choose
from toolkit.app.play import state
from toolkit.app.play.labels import RACE_ASSUMED
from toolkit.app.play.pictures import card_html
from toolkit.app.play.state import PERSON
from toolkit.compiler.placeholders import seat_name
from toolkit.compiler.ruleset import RuleSet
from toolkit.core.messages import _
from toolkit.engine.bots import DEFAULT_BOT

_WAYS = {
    (PERSON, DEFAULT_BOT): _("Against robots"),
    (PERSON, PERSON): _("Pass the tablet round"),
    (DEFAULT_BOT, DEFAULT_BOT): _("Watch the robots"),
}
_FAN = 5


def show_lobby() -> None:
    rules = recipe_picker()
    if rules is None:
        return
    _show_fan(rules)
    _choose_seats(rules)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.button(
            md(_("Deal the cards")), type="primary", icon=":material/play_arrow:", on_click=state.deal, key="deal"
        )
        last = state.last_session()
        if last and last.rules is rules and last.actions and last.stop.waits_for != "nothing":
            st.button(md(_("Go back to the game")), on_click=state.save_to_url, args=(last,), key="resume")
        if rules.deck.cards[0].rank.isdecimal():
            binding = bound("numerals", state.numerals(), lambda on: url.update(numerals="yes" if on else None))
            st.toggle(md(_("Write the numbers on the cards")), **binding)
    with st.container():
        if state.has_races(rules):
            _choose_races()
    with st.expander(md(_("How to play"))):
        show_sheet(rules)


def _show_fan(rules: RuleSet) -> None:
    deck, game = rules.deck.cards, rules.composition.game
    cards = "".join(card_html(rules, deck[(len(deck) * place // _FAN + 3) % len(deck)].id) for place in range(_FAN))
    st.html(f'<div class="play-fan"><div>{cards}</div><p>{markup(rules.filled(game.text, game))}</p></div>')


def _choose_seats(rules: RuleSet) -> None:
    seats = state.seats(rules)

    def seat_one(seat: int, name: str) -> None:
        url.update(seats=",".join([*seats[:seat], name, *seats[seat + 1 :]]))

    way = (seats[0], seats[-1]) if len(set(seats[1:])) <= 1 else None
    ways = {",".join(way): words for way, words in _WAYS.items()}
    chosen = way and ",".join(way)
    choose(_("Who plays?"), ways, chosen, lambda new: url.update(seats=new), key="way", look="buttons")
    with st.container(horizontal=True):
        for seat, name in enumerate(seats):
            kinds = {PERSON: _("A person"), **robots_for([rules])}
            choose(seat_name(seat), kinds, name, functools.partial(seat_one, seat), key=f"seat-{seat}", width=210)


def _choose_races() -> None:
    binding = bound("races", state.races_by_hand(), lambda on: url.update(races=None if on else "draw"))
    if not st.toggle(md(_("In a race, the quickest finger wins")), **binding):
        st.caption(md(RACE_ASSUMED))
