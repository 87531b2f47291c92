"""The ways of showing a value on a card, and what each can show. `toolkit.render.cards` draws them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from toolkit.core.errors import Place, RuleError, suggest
from toolkit.core.messages import Listed, Message, _
from toolkit.rules.cards.labels import TIMES, Label

DOTS, NUMERAL, MIXED = "dots", "numeral", "mixed"
MOST_PARTS = 24  # of a bar, a disc or a unit of the number line; hundredths are drawn too
MOST_WHOLES = 4  # bars or discs on one card
LONGEST_SIDE = 12  # of an array
LARGEST = 10_000  # in words, or on a number line


@dataclass(frozen=True)
class FaceKind:
    id: str
    title: Message
    limits: Message  # what it can show, as a sentence
    can_show: Callable[[Label], bool]


def _counting(id: str, title: Message, most: int) -> FaceKind:
    limits = _("It shows whole numbers from 0 to {most}.", most=most)
    return FaceKind(id, title, limits, lambda label: _is_count(label, most))


def _is_count(label: Label, most: int) -> bool:
    return label.kind == "whole" and 0 <= label.value <= most


def _is_word(label: Label) -> bool:
    if label.kind == "fraction":
        return 1 <= label.numbers[0] <= 20 and label.numbers[1] in (*range(2, 13), 100)
    return label.kind == "whole" and -LARGEST <= label.value <= LARGEST


def _is_array(label: Label) -> bool:
    if label.operator == TIMES and len(label.operands) == 2:
        return all(_is_count(side, LONGEST_SIDE) for side in label.operands)
    return _is_count(label, LONGEST_SIDE**2)


def _can_be_cut(label: Label, finest_decimal: int) -> bool:
    if label.kind in ("fraction", "mixed"):
        return label.numbers[-1] <= MOST_PARTS or label.numbers[-1] == 100
    return label.kind != "calculation" and finest_decimal % label.value.denominator == 0


def _is_shaded(label: Label) -> bool:
    return 0 <= label.value <= MOST_WHOLES and _can_be_cut(label, 100)


def _is_on_line(label: Label) -> bool:
    return -LARGEST <= label.value <= LARGEST and _can_be_cut(label, 1000)


_WORDS = _("It shows whole numbers up to {most}, and simple fractions.", most=LARGEST)
_ARRAYS = _(
    "It shows products up to {side}×{side}, and whole numbers from 0 to {most}.",
    side=LONGEST_SIDE,
    most=LONGEST_SIDE**2,
)
_SHADED = _(
    "It shows numbers from 0 to {most}, cut in up to {parts} parts or in hundredths.",
    most=MOST_WHOLES,
    parts=MOST_PARTS,
)
_ON_LINE = _(
    "It shows numbers up to {most}: decimals down to thousandths, and fractions in up to {parts} parts.",
    most=LARGEST,
    parts=MOST_PARTS,
)

FACES = {
    face.id: face
    for face in (
        _counting(DOTS, _("Dots"), 10),
        FaceKind(NUMERAL, _("Numerals"), _("It shows any number or calculation."), lambda _label: True),
        FaceKind("number-word", _("Number words"), _WORDS, _is_word),
        _counting("ten-frame", _("Ten-frames"), 20),
        _counting("fingers", _("Fingers"), 10),
        _counting("dice", _("Dice"), 24),
        _counting("tally", _("Tally marks"), 50),
        _counting("base-ten", _("Base-ten blocks"), 9999),
        FaceKind("array", _("Arrays"), _ARRAYS, _is_array),
        FaceKind("fraction-bar", _("Fraction bars"), _SHADED, _is_shaded),
        FaceKind("fraction-disc", _("Fraction discs"), _SHADED, _is_shaded),
        FaceKind("number-line", _("Number lines"), _ON_LINE, _is_on_line),
    )
}
"""Every face that a card can have. A deck may also be `mixed`."""

TITLES = {id: face.title for id, face in FACES.items()} | {MIXED: _("Mixed faces")}

# What `mixed` takes first: faces that differ as much as possible, and that children meet earliest.
_MIXING = (
    "ten-frame", "fingers", "dice", "base-ten", "fraction-bar", "fraction-disc", "number-line", "number-word", "array",
)  # fmt: skip


def can_show(face: str, label: Label) -> bool:
    return FACES[face].can_show(label)


def faces_for(labels: Sequence[Label]) -> list[str]:
    """The faces that can show all these labels, with `mixed` last if there are several."""
    able = [id for id, face in FACES.items() if all(map(face.can_show, labels))]
    return [*able, MIXED] if len(able) > 1 else able


def usual_face(labels: Sequence[Label]) -> str:
    return DOTS if all(can_show(DOTS, label) for label in labels) else NUMERAL


def faces_by_colour(face: str, labels: Sequence[Label], colours: int, place: Place | None = None) -> list[str]:
    """The face of each colour. Raises RuleError, which offers others, if this one cannot show the labels."""
    if face not in TITLES:
        raise RuleError("unknown-face", _("There is no face `{name}`.", name=face[:40]), suggest(face, TITLES), place)
    able = faces_for(labels)
    if face not in able:
        others = _("Choose {faces}.", faces=Listed([_named(other) for other in able], "or"))
        raise RuleError("face-cannot-show", _why_not(face, labels), others, place)
    if face != MIXED:
        return [face] * colours
    if colours == 1:
        problem = _("Mixed faces need at least two colours, since each colour has its own face.")
        raise RuleError("face-cannot-show", problem, _("Use more colours, or choose one face."), place)
    mixing = [NUMERAL, *(each for each in _MIXING if each in able)]
    return [mixing[colour % len(mixing)] for colour in range(colours)]


def _named(face: str) -> Message:
    return _("“{title}” (`{name}`)", title=TITLES[face], name=face)


def _why_not(face: str, labels: Sequence[Label]) -> Message:
    if face == MIXED:
        return _("Only one face can show all these cards, so there is nothing to mix.")
    label = next(label for label in labels if not can_show(face, label))
    limits = FACES[face].limits
    return _("The face “{face}” cannot show {label}. {limits}", face=TITLES[face], label=label, limits=limits)
