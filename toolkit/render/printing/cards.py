"""A deck to cut out."""

from __future__ import annotations

from collections.abc import Sequence

from toolkit.compiler.ruleset import RuleSet
from toolkit.core.messages import Wording, _
from toolkit.render.cards import back_svg
from toolkit.render.printing.header import credits_of
from toolkit.render.printing.options import PrintOptions
from toolkit.render.printing.printed_deck import draw_card
from toolkit.render.printing.printout import Part, Picture, Truncated
from toolkit.rules.deck import Deck

_PER_PAGE = 9
_TITLE_LENGTH = 60


def cards_parts(
    cards: Deck | RuleSet, options: PrintOptions, backs: bool = False, used_in: Sequence[RuleSet] = ()
) -> list[Part]:
    """A deck, or the cards that a recipe keeps, suit by suit. A deck has the credits of the games it is `used_in`."""
    deck, recipes = (cards, used_in) if isinstance(cards, Deck) else (cards.deck, [cards])
    suits = [card.suit for card in deck.complete]
    pictures = [draw_card(card, options) for card in sorted(deck.cards, key=lambda card: suits.index(card.suit))]
    title = Truncated(deck.layer.title, _TITLE_LENGTH)
    about = [words for words in (deck.layer.text, Wording.of(deck.layer.data.get("credit"))) if words]
    pages = [pictures[start : start + _PER_PAGE] for start in range(0, len(pictures), _PER_PAGE)]
    sheets = [
        {"cards": page, "caption": _("{deck}, sheet {number} of {total}.", deck=title, number=at, total=len(pages))}
        for at, page in enumerate(pages, 1)
    ]
    back = Picture(back_svg(options.lang, monochrome=options.monochrome), _("A face-down card").render(options.lang))
    return [
        {
            "kind": "cards",
            "title": title,
            "sheets": sheets,
            "back": back if backs else None,
            "back_caption": _("Print on both sides, turning on the long edge."),
            "credits": credits_of(recipes) or credits_of([], *about),
        }
    ]
