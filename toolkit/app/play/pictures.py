"""Cards as images, for the table's script and for `st.html`."""

from __future__ import annotations

import functools
import html

from toolkit.app.kit.language import lang
from toolkit.app.play import state
from toolkit.compiler.ruleset import RuleSet
from toolkit.render.cards import data_uri, deck_card_svg, face_of


def picture(rules: RuleSet, card: str) -> dict[str, str]:
    name = face_of(rules.deck.cards[rules.deck.numbers_of(card)[0]], lang(), rules.deck).alt
    return {"src": _source(rules, card, lang(), state.numerals()), "alt": name}


def card_html(rules: RuleSet, card: str) -> str:
    image = picture(rules, card)
    return f'<img class="play-card" src="{image["src"]}" alt="{html.escape(image["alt"])}">'


@functools.lru_cache(maxsize=1024)
def _source(rules: RuleSet, card: str, language: str, numerals: bool) -> str:
    return data_uri(deck_card_svg(rules.deck, card, language, numerals=numerals))
