"""One hand or two, seen from the palm, with so many fingers raised."""

from __future__ import annotations

from toolkit.core.messages import Translatable, _, ngettext
from toolkit.render.cards.face import Subject
from toolkit.render.cards.svg import BLACK_AND_WHITE, PAINTS, PAPER, Paint, painted, placed

# From the index to the little finger: each raised, and folded on the palm.
_FINGERS = (
    ("M22 8L31-54", "M23-4L20 17"),
    ("M7 4L9-65", "M7.5-8L6 20"),
    ("M-8 6L-14-58", "M-8.5-6L-8 19"),
    ("M-22 12L-36-37", "M-24 1L-21 18"),
)
_THUMB, _FOLDED_THUMB = "M18 46Q42 38 47 22Q50 13 57 7", "M27 40Q28 29 3 32"
_PALM = "M-30 4Q0-12 30 0Q31 16 34 30Q35 50 20 63V76H-20V63Q-35 46-30 4Z"
_CUFF = "M-24 72H24L26 88H-26Z"
_FINGER_WIDTH, _THUMB_WIDTH, _OUTLINE = 13, 15.5, 2.4
# The skin, and a shade of it for what is folded. Each colour has another child's hands.
_SKINS = {
    PAINTS["blue"]: ("#F6D3B3", "#E9BA92"),
    PAINTS["yellow"]: ("#C99468", "#B67F53"),
    PAINTS["purple"]: ("#E8BC8E", "#D7A470"),
    PAINTS["red"]: ("#DBA87C", "#C89162"),
    BLACK_AND_WHITE: (PAPER, "#E2E2E2"),
}


def draw(subject: Subject) -> str:
    value, paint = int(subject.label.value), subject.paint
    if value <= 5:
        return placed(_hand(value, paint), -14 if value == 5 else 0, -10, 1.5)
    other = f'<g transform="scale(-1 1)">{_hand(value - 5, paint)}</g>'
    return placed(_hand(5, paint), -52, -58, 1.04) + placed(other, 52, 42, 1.04)


def describe(subject: Subject) -> Translatable:
    value = int(subject.label.value)
    if value > 5:
        return ngettext(
            "an open hand, and {count} finger of the other", "an open hand, and {count} fingers of the other", value - 5
        )
    if not value:
        return _("a closed fist")
    return ngettext("a hand with {count} finger raised", "a hand with {count} fingers raised", value)


def _hand(count: int, paint: Paint) -> str:
    skin, shade = _SKINS.get(paint, _SKINS[PAINTS["blue"]])
    line = "#000000" if paint is BLACK_AND_WHITE else "#4A2C17"
    raised = [(up, _FINGER_WIDTH) for up, _down in _FINGERS[:count]] + [(_THUMB, _THUMB_WIDTH)] * (count == 5)
    folded = [(down, _FINGER_WIDTH) for _up, down in _FINGERS[count:]]

    def stroke(path: str, colour: str, width: float, more: str = "") -> str:
        return f'<path {more}d="{path}" fill="none" stroke="{colour}" stroke-width="{width:g}"/>'

    # Every outline first and the skin over them, so that the fingers and the palm are one shape.
    drawing = "".join(stroke(path, line, width + 2 * _OUTLINE) for path, width in raised)
    drawing += f'<path d="{_PALM}" stroke-width="{2 * _OUTLINE}"/><path d="{_PALM}" stroke="none"/>'
    drawing += "".join(stroke(path, skin, width, 'class="unit" ') for path, width in raised)
    for path, width in reversed(folded):
        drawing += stroke(path, line, width + 2 * _OUTLINE) + stroke(path, shade, width)
    if count < 5:
        drawing += stroke(_FOLDED_THUMB, line, _THUMB_WIDTH + 2 * _OUTLINE) + stroke(_FOLDED_THUMB, shade, _THUMB_WIDTH)
        drawing += stroke("M25 42L18 53", skin, 17)
    else:
        drawing += stroke("M22 24Q6 32 6 52", line, 1.3)
    return painted(drawing, skin, line) + painted(f'<path d="{_CUFF}"/>', paint.fill, paint.dark)
