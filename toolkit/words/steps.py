"""Steps in words.

A step's `says` has a message for each of its forms, and the first form that fits is used. For a step written on one
line, a form is a pattern such as `{cards} to {zone}`; for one written as a map, it is the keys that must be there.
Each key gives the placeholder of its name. An item gives `{name}`, `{one}`, `{item}` and `{source}`, a `count` gives
`{cards}`, `points` give `{amount}` and with a minus sign `{loss}`, and `{rest}` is what the form's keys leave unsaid.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Mapping
from typing import Any

from toolkit.compiler.language.steps import built_in, head_of
from toolkit.core.grammar import Joined, Unstopped, said
from toolkit.core.located import Map, Text
from toolkit.core.messages import Listed, Message, Wording, _, ngettext
from toolkit.rules.model import Event, Rule, Steps, Variable
from toolkit.rules.reading.scalars import as_name
from toolkit.words import vocabulary
from toolkit.words.expressions import Describer, bracketed, item_name
from toolkit.words.vocabulary import quoted

_BLOCKS = ("do", "then", "else")
_TESTS = ("while", "until")
_VALUES = ("who", "count", "to", "from", "times", "of", "points")
_OTHER_KEYS = ("where", "or", "otherwise", "ask")
_THEN = _("; ")
_TOLD: dict[str | None, Message] = {
    "everyone": _("{step}, and tell everyone"),
    "owner": _("{step}, and tell only its owner"),
    "others": _("{step}, and tell everyone but its owner"),
}


def describe_steps(describer: Describer, steps: Steps) -> object:
    return Joined(_parts(describer, steps) or [_("nothing happens")], _THEN)


def _block(describer: Describer, steps: Steps) -> object:
    """Steps inside another, bracketed where it would be unclear how far they run."""
    parts = _parts(describer, steps)
    return bracketed(Joined(parts, _THEN)) if len(parts) > 1 else parts[0] if parts else _("nothing happens")


def _parts(describer: Describer, steps: Steps) -> list[object]:
    parts = []
    for written in steps:
        parts.append(_step(describer, written))
        describer = describer.with_names(*_names_given(written))
    return [part for part in parts if part is not None]


def _names_given(written: Text | Map) -> list[str]:
    key = head_of(written)
    data = None if isinstance(written, Text) else written[key]
    if key == "let" and isinstance(data, str):
        return [as_name(data.partition("=")[0].strip())]
    return _items(data) if key in ("choose", "pick", "race") and isinstance(data, Mapping) else []


def _items(data: Mapping[str, Any]) -> list[str]:
    return [key for key in data if key not in (*_BLOCKS, *_TESTS, *_VALUES, *_OTHER_KEYS)]


def _step(describer: Describer, written: Text | Map) -> object | None:
    key = head_of(written)
    if isinstance(written, Text):
        return _action(describer, key, None)
    words = _block(describer, written[key]) if key == "then" else _action(describer, key, written[key])
    if "if" not in written or (words is None and "else" not in written):
        return words
    test, words = describer.condition(describer.parse(written["if"])), words or _("nothing happens")
    if "else" not in written:
        return said(_("if {test}, {steps}"), test=test, steps=words)
    other = _block(describer, written["else"])
    return said(_("if {test}, {steps}; otherwise, {other}"), test=test, steps=words, other=other)


def _action(describer: Describer, key: Text, data: Any) -> object | None:
    rule = describer.rules.composition.names(describer.layer).get(key)
    kind = built_in(key, rule)
    if kind is None or kind.bare != (data is None):
        return _rule_call(describer, rule, data) if isinstance(rule, Rule) else quoted(key)
    if key == "say":
        named = {name: item_name(name, 2) for name in {"player", *describer.given}}
        return _("say “{words}”", words=describer.rules.filled(Wording.of(data), describer.layer, named))
    if not kind.says:
        return _announcement(describer, data) if key == "announce" else None
    if data is None:
        return kind.says[""]
    if isinstance(data, str) and "points" not in kind.says:
        words = _on_one_line(describer, {**vocabulary.IDIOMS.get(key, {}), **kind.says}, data)
        return _with_telling(describer, words, key, data) if key in ("set", "add") else words
    return _as_map(describer, kind.says, data if isinstance(data, Mapping) else {"points": data})


def _with_telling(describer: Describer, words: object, key: str, data: str) -> object:
    target = data.partition("=")[0] if key == "set" else data.rsplit(maxsplit=1)[-1]
    variable = describer.find(as_name(target.rpartition(".")[2].strip()))
    told = _TOLD.get(variable.seen_by) if isinstance(variable, Variable) and variable.per != "card" else None
    return said(told, step=words) if told else words


def _announcement(describer: Describer, written: str) -> object | None:
    """None for an event that games share, which is not worth mentioning."""
    event = describer.find(as_name(written.partition("(")[0].strip()))
    return (
        _("announce {event}", event=quoted(event.title))
        if isinstance(event, Event) and not describer.shared_name(event)
        else None
    )


def _on_one_line(describer: Describer, says: Mapping[str, Message], text: str) -> object:
    for form, words in says.items():
        pattern = re.sub(r"\{(\w+)\}", r"(?P<\1>.+?)", form).replace(" = ", r"\s*=\s*").replace(" ", r"\s+")
        if found := re.fullmatch(pattern, text.strip(), re.IGNORECASE | re.DOTALL):
            parts = found.groupdict()
            values = {key: describer.value(describer.parse(part)) for key, part in parts.items() if key != "name"}
            return said(words, **values, name=item_name(as_name(parts.get("name", "").strip()), 2))
    return quoted(text)


def _as_map(describer: Describer, says: Mapping[str, Message], data: Mapping[str, Any]) -> object:
    items = _items(data)
    inner = describer.with_names(*items)
    values: dict[str, object] = {"who": item_name("player", 2)}
    values |= {key: describer.value(describer.parse(data[key])) for key in _VALUES if key in data}
    values |= {key: describer.condition(describer.parse(data[key])) for key in _TESTS if key in data}
    values |= {key: _block(inner, data[key]) for key in _BLOCKS if key in data}
    for name in items:
        tests = [inner.parse(data["where"])] if "where" in data else []
        values |= {key: item_name(name, form) for form, key in enumerate(("name", "one", "item"))}
        values["source"] = describer.filtered(describer.parse(data[name]), tests, name)
    if "count" in data:
        values["cards"] = describer.cards(describer.parse(data["count"]))
    if "points" in data:
        points = describer.parse(data["points"])
        values["amount"] = describe_points(describer, points)
        if isinstance(points, ast.UnaryOp) and isinstance(points.op, ast.USub):
            values["loss"] = describe_points(describer, points.operand)
    if "who" in data:
        values["who"] = _subject(describer, data["who"])
    if "to" in data:
        values["to"] = _dealt_to(describer, data["to"], values["to"])
    form = next(form for form in says if set(form.split()) <= {*data, *values})
    if "{rest}" in says[form].template:
        values["rest"] = _as_map(describer, says, {key: value for key, value in data.items() if key != form})
        if values[form] == 1:  # once, which goes without saying
            return values["rest"]
    words = said(says[form], **values)
    return _with_branches(inner, words, data) if "{who}" in says[form].template and "points" not in data else words


def _subject(describer: Describer, who: str) -> object:
    """The players of a `who:`, for a verb in the singular."""
    tree = describer.parse(who)
    match tree:
        case ast.Name(id="everyone") if describer.find("everyone") is None:
            return _("each player")
        case (
            ast.Call(func=ast.Name(id="after"), args=[ast.Name(id="player")])
            | ast.BinOp(left=ast.Name(id="players" | "everyone"), op=ast.Sub(), right=ast.Name(id="player"))
        ):
            return _("each of the other players")
        case ast.Name(id="players") | ast.BinOp() | ast.Tuple() | ast.List():
            return said(_("each of {players}"), players=describer.value(tree))
    return describer.value(tree)


def _dealt_to(describer: Describer, written: str, words: object) -> object:
    zone = describer.find(as_name(written))
    return said(_("{zone} of each player"), zone=words) if zone is not None and zone.per == "player" else words


def _with_branches(describer: Describer, choice: object, data: Mapping[str, Any]) -> object:
    """What follows a choice."""
    parts = [choice]
    if data.get("then"):
        parts = [said(_("{choice}, then {steps}"), choice=choice, steps=_block(describer, data["then"]))]
    for word, steps in data.get("or", {}).items():
        spoken = describer.rules.composition.words.get(word) or word.replace("_", " ")
        is_first = len(parts) == 1 and not _items(data)
        words = _("on saying “{word}”, {steps}") if is_first else _("or, on saying “{word}”, {steps}")
        parts.append(said(words, word=spoken, steps=_block(describer, steps)))
    if "otherwise" in data:
        parts.append(said(_("with nothing to choose, {steps}"), steps=_block(describer, data["otherwise"])))
    return Joined(parts, _THEN)


def describe_points(describer: Describer, tree: ast.expr) -> object:
    match tree:
        case ast.IfExp(test=test, body=ast.Constant() as then, orelse=ast.Constant(value=0)):
            return said(
                _("{statement} if {test}"), statement=describe_points(describer, then), test=describer.condition(test)
            )
        case ast.BinOp(left=ast.Constant(value=int(above)), op=ast.Div(), right=ast.Constant(value=int(below))):
            if 0 < above < below:
                part = _("{fraction} of a point", fraction=describer.value(tree))
                return _("half a point") if (above, below) == (1, 2) else part
    count = describer.number(tree)
    if count is None:
        return said(_("this many points: {number}"), number=describer.value(tree))
    if 0 < count < 1:
        return _("half a point") if 2 * count == 1 else _("{fraction} of a point", fraction=count)
    return ngettext("{count} point", "{count} points", count)


def _rule_call(describer: Describer, rule: Rule, data: Any) -> object:
    written = dict(data) if isinstance(data, Mapping) else {rule.given[0].name: data} if data and rule.given else {}
    who = _subject(describer, written.pop("who")) if "who" in written else None
    if rule is describer.changing and who is None:
        return _("do as before")
    player = who or item_name("player", 2)
    if describer.shared_name(rule) in vocabulary.ACTIONS:
        cards = describer.cards(describer.parse(written.get("count", "1")))
        return said(vocabulary.ACTIONS[rule.name], who=player, cards=cards)
    values = {name: describer.value(describer.parse(text)) for name, text in written.items()}
    if phrase := rule.current.phrase:
        usual = {each.name: describer.value(describer.parse(each.default)) for each in rule.given if each.default}
        return Unstopped(describer.rules.filled(phrase, rule.current.layer, {"player": player, **usual, **values}))
    words = said(_("follow {rule}"), rule=quoted(rule.title))
    if values:
        words = said(_("follow {rule} with {values}"), rule=quoted(rule.title), values=Listed(list(values.values())))
    return words if who is None else said(_("for {who}, {steps}"), who=who, steps=words)
