"""Guess the secret rule. Until it is uncovered, the page holds only what the tested cards have shown."""

from __future__ import annotations

from collections.abc import Sequence

import streamlit as st

from toolkit.app.kit import url
from toolkit.app.kit.language import lang
from toolkit.app.kit.text import markup, md, t
from toolkit.app.lessons.shared import pictures
from toolkit.app.projector.scene import Scene
from toolkit.compiler.ruleset import RuleSet
from toolkit.core.messages import _, ngettext
from toolkit.lessons.shows.secret_rules import Enquiry, Test, enquire
from toolkit.render.cards import data_uri, deck_card_svg
from toolkit.study.deduction import memo_of
from toolkit.study.deduction.memo import RuleCard

_MAX_TESTS, _TESTS_IN_VIEW = 60, 9


def show(scene: Scene) -> Sequence[object]:
    rules, situation = scene.recipes[-1], scene.show
    testable = enquire(rules, situation, ()).cards
    tested = [card for card in url.get_all("tested") if card in testable][:_MAX_TESTS]
    enquiry = enquire(rules, situation, tested)
    with st.container(key="enquiry", horizontal=True, wrap=False):
        with st.container(key="testing", gap="xsmall"):
            st.html(_evidence(rules, enquiry))
            _card_buttons(rules, enquiry, situation.cards[1 + len(tested) :][:1])
            with st.container(horizontal=True, gap="xsmall"):
                st.button(md(_("Take back")), icon=":material/undo:", disabled=not tested, on_click=_take_back)
                scene.deal_buttons(_("Another secret"))
        with st.container(key="guessing", gap="xsmall"):
            _grid(rules, enquiry, bool(scene.shown))
    return [_("Show the secret")]


def _evidence(rules: RuleSet, enquiry: Enquiry) -> str:
    """The row of cards, each marked as accepted or refused. The next goes on the framed one."""
    first = enquiry.tests[0].previous if enquiry.tests else enquiry.last
    row = [(first, "start", _("start"))]
    row += [(test.card, "yes", _("✓ yes")) if test.accepted else (test.card, "no", _("✗ no")) for test in enquiry.tests]
    on = max(place for place, (_card, kind, _word) in enumerate(row) if kind != "no")
    figures = [
        f'<figure class="{kind} {"last" if place == on else ""}">{pictures(rules, [card])}'
        f"<figcaption>{markup(word)}</figcaption></figure>"
        for place, (card, kind, word) in enumerate(row)
        if place == on or place >= len(row) - _TESTS_IN_VIEW
    ]
    hint = markup(_("Tap a card to try it on the framed one."))
    return f'<div class="evidence">{"".join(figures)}</div><p class="aside">{hint}</p>'


def _card_buttons(rules: RuleSet, enquiry: Enquiry, suggested: Sequence[str]) -> None:
    suits: dict[str, dict[str, object]] = {}
    for card in rules.deck.cards:
        if card.id in enquiry.cards:
            suits.setdefault(card.suit, {})[card.id] = card
    with st.container(key="deck", gap="xxsmall"):
        for cards in suits.values():
            with st.container(horizontal=True, gap="xxsmall", wrap=False):
                for sign, name in cards.items():
                    st.button(
                        f"![{md(name)}]({data_uri(deck_card_svg(rules.deck, sign, lang(), numerals=True))})",
                        key=f"try-{sign}",
                        type="primary" if sign in suggested else "tertiary",
                        disabled=sign == enquiry.last or len(enquiry.tests) >= _MAX_TESTS,
                        on_click=_test,
                        args=(sign,),
                    )


def _grid(rules: RuleSet, enquiry: Enquiry, uncovered: bool) -> None:
    refuters = {name: test for test in enquiry.tests for name in test.refutes}
    # The URL knows a rule by its place in the grid.
    places = {str(place): candidate for place, candidate in enumerate(enquiry.candidates, 1)}
    refuted = [place for place, candidate in places.items() if candidate.card in refuters]
    crossed = [place for place in refuted if uncovered or place in url.get_all("crossed")]
    memo, count = memo_of(rules), len(enquiry.secret)
    task = ngettext("There is {count} secret rule.", "There are {count} secret rules.", count)
    st.html(f"<p>{markup(task)} <b>{markup(memo.heading) if memo else ''}</b></p>")
    with st.container(key="candidates"):
        for place, candidate in places.items():
            if place in crossed:
                st.html(_crossed_out(rules, candidate, refuters[candidate.card]))
            elif uncovered and candidate.card in enquiry.secret:
                st.html(f'<div class="candidate secret"><b>★ {markup(candidate.phrase)}</b></div>')
            else:
                choice = (place, place in refuted)
                st.button(md(candidate.phrase), key=f"cross-{place}", wrap=True, on_click=_cross, args=choice)
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        if url.get("doubted") in places:
            said: object = _("No card has ruled that one out yet.")
        elif enquiry.solved and len(crossed) == len(refuted):
            said = _("Nothing else fits all the cards.")
        else:
            said = _("Tap a rule to cross it out.")
        st.html(f'<p class="aside" role="status">{markup(said)}</p>')
        everything = {"crossed": refuted, "doubted": None}
        st.button(md(_("Cross out all we can")), key="cross-all", on_click=url.update, kwargs=everything)


def _crossed_out(rules: RuleSet, candidate: RuleCard, test: Test) -> str:
    names = {card.id: t(card) for card in rules.deck.cards}
    cards = {"card": names[test.card], "previous": names[test.previous]}
    why = (
        _("Accepted: {card} on {previous}.", **cards) if test.accepted else _("Refused: {card} on {previous}.", **cards)
    )
    pair = f"{pictures(rules, [test.previous])}<b>{'✓' if test.accepted else '✗'}</b>{pictures(rules, [test.card])}"
    return f'<div class="candidate"><s>{markup(candidate.phrase)}</s><span title="{markup(why)}">{pair}</span></div>'


def _test(card: str) -> None:
    url.update(tested=[*url.get_all("tested"), card], doubted=None)


def _take_back() -> None:
    url.update(tested=url.get_all("tested")[:-1], doubted=None)


def _cross(place: str, refuted: bool) -> None:
    if refuted:
        url.update(crossed=[*url.get_all("crossed"), place], doubted=None)
    else:
        url.update(doubted=place)
