"""Throws nonsense at the reader, the recipe parser, the compiler and the machine. It is not part of the test suite.

    NUMBA_BOUNDSCHECK=1 python -m tests.fuzz.run [SECONDS] [FIRST_SEED]

The only outcomes allowed are success and RuleError. With NUMBA_BOUNDSCHECK, the machine raises IndexError if it
leaves its arrays. Each find is printed with its seed, and belongs in a test.
"""

import json
import random
import re
import sys
import time
import traceback
from collections import Counter

import toolkit
from tests.support.contract import check_cards
from tests.support.scraps import scrap
from tests.support.tables import many
from toolkit.engine.runner import warm_up
from toolkit.render.story import story
from toolkit.rules import paths
from toolkit.rules.library import Library
from toolkit.rules.reading.document import read_bytes
from toolkit.rules.ruleset import load_recipe
from toolkit.rules.words.sheet import rule_sheet

SLOW = 2.0
FILES = sorted(paths.shipped("variants").glob("*/*.yaml"))
GAMES = Library().game_ids()
JUNK = [*"+=\"'«»()[]{}:,.#-_|\\/\t\n\x00é½", "my:", "..", "0", "-1", "999999999", "1/0", "none", ".yaml", "game"]

# For each type, its forms; a capital letter in braces stands for an expression of another type.
FORMS = {
    "N": [
        *("0", "1", "3", "-2", "1/2", "999999999", "n", "tally", "seat", "length", "direction", "score", "{C}.value"),
        *(
            "{C}.mark",
            "{P}.tally",
            "count({S})",
            "count({Q})",
            "({N} + {N})",
            "({N} * {N})",
            "({N} / {N})",
            "({N} % {N})",
        ),
        *("floor({N})", "max({N}, {N})", "sum({L})", "product({L})", "min({L})", "first({L})", "({N} if {B} else {N})"),
        "count({G})",
    ],
    "B": [
        *(
            "yes",
            "no",
            "flag",
            "{Z}",
            "{C}",
            "({N} < {N})",
            "({N} == {N})",
            "({C} == {C})",
            "({C} in {S})",
            "({P} in {Q})",
        ),
        *(
            "({B} and {B})",
            "({B} or {B})",
            "(not {B})",
            "any({B} for c in {S})",
            "all({B} for p in {Q})",
            "({W} == {W})",
        ),
        *("({S} == {S})", "({N} in {L})", "any(g for g in {G})"),
    ],
    "C": ["7B", "held", "c", "none", "top({Z})", "first({S})", "last({S})", "from_top({Z}, {N})", "({C} or {C})"],
    "P": ["player", "on_turn", "p", "nobody", "next({P})", "previous({P})", "first({Q})", "in_seat({N})"],
    "W": ["red", "none", "{C}.colour", "first(colours)"],
    "Z": ["hand", "table", "pile", "stock", "{P}.hand", "{P}.pile", "({Z} if {B} else {Z})"],
    "S": [
        *("hand", "deck", "{Z}", "{C}", "({C}, {C})", "({S} + {S})", "({S} - {S})", "({S} or {S})", "top({Z}, {N})"),
        *("(c for c in {S} if {B})", "with_highest({N} for c in {S})", "(c for p in {Q} for c in {S})", "first({G})"),
        *("could_be_in({Z})", "({S} if {B} else {S})", "({C} for p in {Q})"),
    ],
    "Q": ["players", "everyone", "team", "after({P})", "starting_with({P})", "(p for p in {Q} if {B})", "({Q} - {P})"],
    "L": ["(1, 2)", "numbers({N}, {N})", "({N} for c in {S})", "({N}, {N})", "({N} for p in {Q} if {B})"],
    "G": ["groups(table, size=2)", "groups({S}, size={N})", "groups({S}, total={N})", "(g for g in {G} if {B})"],
}
STEPS = [
    *({"move": "{S} to {Z}"}, {"move": "{C} under {Z}"}, {"swap": "{Z} with {Z}"}, {"shuffle": "{Z}"}, "new_deal"),
    *({"deal": {"count": "{N}", "to": "{Z}", "from": "{Z}"}}, {"show": "{S} to {Q}"}, {"set": "n = {N}"}, "again"),
    *({"set": "held = {C}"}, {"set": "{C}.mark = {N}"}, {"set": "direction = {N}"}, {"add": "{N} to {P}.tally"}),
    *({"let": "c = {C}"}, {"let": "p = {P}"}, {"gain": "{N}"}, {"turn_to": "{P}"}, {"out": "{Q}"}, {"stop": "play"}),
    *({"stop": "game"}, {"stop": "again"}, {"announce": "rang({N})"}, {"draw": {"who": "{Q}", "count": "{N}"}}),
    *(
        {"if": "{B}", "then": [], "else": []},
        {"repeat": {"times": "{N}", "do": []}},
        {"repeat": {"while": "{B}", "do": []}},
    ),
    *({"for_each": {"c": "{S}", "where": "{B}", "do": []}}, {"for_each": {"player": "{Q}", "do": []}}),
    *({"for_each": {"g": "{G}", "do": []}}, {"choose": {"c": "{S}", "where": "{B}", "then": [], "otherwise": []}}),
    *({"choose": {"p": "{Q}", "who": "{P}", "or": {"pass": []}}}, {"choose": {"g": "{G}"}}, {"choose": {"k": "{L}"}}),
    *({"pick": {"c": "{S}"}}, {"pick": {"k": "{L}"}}, {"pick": {"g": "{G}"}}, {"race": {"p": "{Q}"}}),
    *({"chance": {"of": "{N}", "then": []}}, {"rule_out": {"c": "{Z}", "where": "{B}"}}),
]


def filled(rng, form, depth):
    if isinstance(form, dict):
        return {key: filled(rng, value, depth) for key, value in form.items()}
    if isinstance(form, list):
        return [filled(rng, rng.choice(STEPS), depth - 1) for _ in range(rng.randrange(3) if depth > 0 else 0)]

    def expression(found):
        forms = FORMS[found[1] if rng.random() > 0.003 else rng.choice(list(FORMS))]
        simple = depth <= 0 or rng.random() < 0.3
        return filled(rng, rng.choice([f for f in forms if "{" not in f] if simple else forms), depth - 1)

    return re.sub(r"\{([A-Z])\}", expression, form)


def invented_game(rng):
    def block():
        return json.dumps([filled(rng, rng.choice(STEPS), 3) for _ in range(rng.randint(1, 3))])

    rules = f"c: 3Y\np: next(player)\nagain: {{do: {block()}}}\necho: {{when: rang, do: {block()}}}"
    return scrap(filled(rng, "{N}", 3), block(), rules, players=rng.choice([1, 2, 3, 5]))


def mutated(rng, text):
    pieces = re.findall(r"\w+|\s+|.", text)
    for _ in range(rng.randint(1, 3)):
        pieces[rng.randrange(len(pieces))] = rng.choice(["", rng.choice(JUNK), *rng.choices(pieces, k=4)])
    return "".join(pieces)


def mutated_file(rng):
    path = rng.choice([path for path in FILES if path.parent.name in GAMES])
    lines = path.read_text(encoding="utf-8").splitlines(keepends=True)
    logic = [number for number, line in enumerate(lines) if not re.search(r"\b(en|fr|it): ", line)]
    number = rng.choice(logic)
    words = re.findall(r"\w+", "".join(lines[other] for other in logic))
    swapped = re.sub(r"\w+", lambda word: rng.choice(words) if rng.random() < 0.3 else word[0], lines[number])
    lines[number] = rng.choice(["", mutated(rng, lines[number]), swapped, swapped, lines[rng.choice(logic)]])
    library = Library(drafts={"my:x": read_bytes("".join(lines).encode(), "x.yaml")})
    return load_recipe("my:x" if path.stem == "game" else f"{path.parent.name}+my:x", None, library)


def mutated_recipe(rng):
    game = rng.choice(GAMES)
    names = [path.stem for path in FILES if path.parent.name in (game, "common")] + ["max-value", "hand-size", "call"]
    parts = [rng.choice(names) + rng.choice(["", "", "=2", '="a+b"']) for _ in range(rng.randrange(4))]
    rules = load_recipe(mutated(rng, "+".join([game, *parts])))
    assert load_recipe(rules.recipe).recipe == rules.recipe
    return rules


def try_out(rng, rules):
    rule_sheet(rules).to_dict(rng.choice(["en", "fr", "it"]))
    games = many(rules, 2, rng.choice(["random", "casual"]))
    if games.lengths.max() > 500 or games.outcomes.max() in (2, 3):
        return
    table = toolkit.Table(rules, seed=rng.randrange(99))
    for _ in range(10):
        check_cards(table)
        json.dumps(table.view(1))
        if table.result is not None:
            break
        try:
            table.play(rng.choice(["7B", "1", "red", "0B 3Y", *JUNK]))
        except toolkit.IllegalMove as refusal:
            str(refusal)
            table.play(table.suggest("thinker") if rng.random() < 0.1 else rng.choice(table.legal_moves()))
    for line in story(table, 1)[:200]:
        line.text.render("fr")


def main(seconds=60, first_seed=0):
    warm_up()
    counts, end, seed = Counter(), time.monotonic() + seconds, first_seed
    while time.monotonic() < end:
        rng, start = random.Random(seed), time.process_time()
        make = rng.choice([invented_game] * 4 + [mutated_file, mutated_recipe])
        try:
            try_out(rng, make(rng))
            counts[make.__name__, "played"] += 1
        except toolkit.RuleError as error:
            error.render("it")
            counts[make.__name__, "refused"] += 1
        except Exception:  # noqa: BLE001 - any other is a find
            counts[make.__name__, "FAILED"] += 1
            print(f"seed {seed}:", *traceback.format_exc().splitlines()[-5:], sep="\n")
        if time.process_time() - start > SLOW:
            print(f"seed {seed}: {time.process_time() - start:.1f} s")
        seed += 1
    print(*sorted(counts.items()), sep="\n")
    return any(outcome == "FAILED" for _kind, outcome in counts)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
