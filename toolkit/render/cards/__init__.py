"""Our own pictures of cards, as SVG that needs no font, style sheet or id, for the browser and for typst."""

from toolkit.render.cards.face import Face
from toolkit.render.cards.pictures import answer_svg, back_svg, card_svg, data_uri, deck_card_svg, emblem_svg, face_of

__all__ = ["Face", "answer_svg", "back_svg", "card_svg", "data_uri", "deck_card_svg", "emblem_svg", "face_of"]
