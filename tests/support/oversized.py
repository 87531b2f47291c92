"""Rules that ask for too much, each with the error code or the outcome that it must get."""

from tests.support.scraps import scrap
from tests.support.tables import load_with


def lines(form, count):
    return "\n".join(form.format(this=number + 1, before=number) for number in range(count))


def variant(body):
    return load_with("dernier+my:a", a=f"variant: a\n{body}")


EVERY_RULE = ", ".join(f"r{number + 1}" for number in range(12))
WIDE_DECK = "deck: wide\ncopies: 100\nranks: {A: {value: 1}}\nsuits: {X: {}, Y: {}}"

REFUSED = {
    "a value that doubles": (
        "too-big",
        lambda: scrap("r30", rules="r0: n\n" + lines("r{this}: r{before} + r{before}", 30)),
    ),
    "an argument that doubles": (
        "too-big",
        lambda: scrap("f(" * 25 + "n" + ")" * 25, rules="f: {given: [x], is: x + x}"),
    ),
    "an action that doubles": (
        "too-big",
        lambda: scrap(steps="- r30", rules="r0: {do: []}\n" + lines("r{this}: {{do: [r{before}, r{before}]}}", 30)),
    ),
    "rules that all call one another": (
        "too-big",
        lambda: scrap(steps="- r1", rules=lines(f"r{{this}}: {{{{do: [{EVERY_RULE}]}}}}", 12)),
    ),
    "a long line of calls": (
        "too-deep",
        lambda: scrap(steps="- r60", rules="r0: {do: []}\n" + lines("r{this}: {{do: [r{before}]}}", 60)),
    ),
    "lists within lists": ("too-big", lambda: scrap("sum(1" + " for a in (n, n + 1, n + 2)" * 20 + ")")),
    "thousands of exceptions": (
        "too-big",
        lambda: variant("except:\n  may_play:\n" + lines("    - {{if: count(hand) == {this}, is: yes}}", 3000)),
    ),
    "thousands of marks": (
        "too-big",
        lambda: variant("variables:\n" + lines("  v{this}: {{holds: cards, per: card}}", 3000)),
    ),
    "hundreds of zones": ("too-many-zones", lambda: variant("zones:\n" + lines("  z{this}: {{seen_by: nobody}}", 300))),
    "hundreds of words": ("too-many-words", lambda: variant("words:\n" + lines("  w{this}: word", 200))),
    "hundreds of cards": ("too-many-cards", lambda: scrap(deck="wide", wide=WIDE_DECK)),
    "a long expression": ("long-expression", lambda: scrap("n + " * 600 + "n")),
    "a deep expression": ("syntax", lambda: scrap("(" * 300 + "n" + ")" * 300)),
}

STOPPED = {
    "loops within loops": (
        "unfinished",
        lambda: scrap("sum(a.value" + "".join(f" for {x} in deck" for x in "abcdef") + ")"),
    ),
    "a thousand million numbers": ("unfinished", lambda: scrap("count(k for k in numbers(1, 999999999) if k > 3)")),
    "dealing for ever": ("unfinished", lambda: scrap(steps="- repeat: {while: yes, do: [new_deal]}")),
    "shuffling for ever": ("unfinished", lambda: scrap(steps="- repeat: {while: yes, do: [shuffle: stock]}")),
    "talking for ever": ("unfinished", lambda: scrap(steps="- repeat: {times: 999999999, do: [say: Hello]}")),
    "choosing for ever": ("unfinished", lambda: scrap(steps="- repeat: {while: yes, do: [choose: {card: deck}]}")),
    "reactions that set one another off": (
        "fault",
        lambda: scrap(steps="- announce: rang(1)", rules=lines("r{this}: {{when: rang, do: [announce: rang(1)]}}", 50)),
    ),
}
