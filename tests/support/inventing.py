"""Random games, of no sense but mostly well formed, that use every part of the language."""

import json
import re

from tests.support.scraps import scrap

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
    *(
        {"let": "c = {C}"},
        {"let": "p = {P}"},
        {"gain": "{N}"},
        {"gain": {"who": "{Q}", "points": "{N}"}},
        {"turn_to": "{P}"},
        {"out": "{Q}"},
        {"stop": "play"},
    ),
    *({"stop": "game"}, {"stop": "again"}, {"announce": "rang({N})"}, {"draw": {"who": "{Q}", "count": "{N}"}}),
    *(
        {"if": "{B}", "then": [], "else": []},
        {"repeat": {"times": "{N}", "do": []}},
        {"repeat": {"while": "{B}", "do": []}},
    ),
    *({"for_each": {"c": "{S}", "where": "{B}", "do": []}}, {"for_each": {"player": "{Q}", "do": []}}),
    *({"for_each": {"g": "{G}", "do": []}}, {"choose": {"c": "{S}", "where": "{B}", "then": [], "otherwise": []}}),
    *({"choose": {"p": "{Q}", "who": "{P}", "or": {"pass": []}}}, {"choose": {"g": "{G}"}}, {"choose": {"k": "{L}"}}),
    {"choose": {"c": "{S}", "who": "{Q}", "then": []}},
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
    rules += "\nall_that_changed: {score: n + tally + sum((c.value + c.mark) * count(pile + c) for c in hand + table)}"
    return scrap(filled(rng, "{N}", 3), block(), rules, players=rng.choice([1, 2, 3, 5]))
