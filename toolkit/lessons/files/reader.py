"""From a validated file to a lesson. No recipe is looked up here."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from toolkit.core.errors import RuleError
from toolkit.core.located import Map
from toolkit.core.messages import Wording, _
from toolkit.lessons.files.schema import FIELDS, inherited, schema_for
from toolkit.lessons.model import Claim, Lesson, Link, Question, Show, Step
from toolkit.rules.definitions import read_number
from toolkit.rules.reading.document import Document
from toolkit.rules.reading.scalars import as_id

_FASTEST_PACE, _SLOWEST_PACE = 0.1, 600


def read_lesson(document: Document) -> Lesson:
    data = document.data
    if document.kind != "lesson":
        problem = _("This file is not a lesson.")
        raise RuleError("not-a-lesson", problem, _("Check that it is the right file."), data.place_of(document.kind))
    _check_order(data["ages"]["from"], data["ages"]["to"], data["ages"])
    fields = _fields({key: value for key, value in data.items() if key not in ("format", "lesson")})
    if not _FASTEST_PACE <= fields.get("pace", 1) <= _SLOWEST_PACE:
        remedy = _("Give a number from {low} to {high}.", low=_FASTEST_PACE, high=_SLOWEST_PACE)
        raise RuleError("bad-pace", _("{pace} is not a pace.", pace=fields["pace"]), remedy, data["pace"].place)
    return Lesson(id=document.id, place=data.place, **fields)


def _fields(data: Mapping[str, Any]) -> dict[str, Any]:
    return {FIELDS.get(key, key): _READERS.get(key, _as_it_is)(value) for key, value in data.items()}


def _step(data: Map) -> Step:
    step = Step(place=data.place, **_fields({key: value for key, value in data.items() if key != "claims"}))
    pictured = any(question.cards for question in step.worksheet)
    if (step.show or pictured or step.activity == "play") and not step.recipes:
        remedy = _("Add a line such as `recipes: [game+variant]`.")
        raise RuleError("no-recipe", _("This step does not say which rules it uses."), remedy, data.place)
    if len(step.names) > len(step.recipes):
        problem, remedy = _("This step has more names than recipes."), _("Give one name for each recipe, in order.")
        raise RuleError("too-many-names", problem, remedy, data.place_of("names"))
    return replace(step, claims=tuple(_claim(claim, step) for claim in data.get("claims", ())))


def _show(data: Map) -> Show:
    ((kind, details),) = data.items()
    fields = {name: value for name, value in _fields(details).items() if value != ()}
    return Show(str(kind), place=data.place, **fields)


def _claim(data: Map, step: Step) -> Claim:
    ((kind, details),) = data.items()
    fields = {**inherited(step, kind, "cards" in details), **_fields(details)}
    for key in ("recipe", "than", "cards", "secret"):
        if key in schema_for("claims", kind)["properties"] and not fields.get(key):
            problem = _("This claim needs `{key}`, and its step does not give it.", key=key)
            raise RuleError("incomplete-claim", problem, _("Add `{key}:` to the claim.", key=key), data.place)
    claim = Claim(str(kind), place=data.place, **fields)
    if claim.than == claim.recipe:
        remedy = _("Give the step two recipes, or name the other one under `than:`.")
        raise RuleError("same-recipe", _("This claim compares a recipe with itself."), remedy, data.place)
    if "from" in details:
        _check_order(claim.low, claim.high, details)
    return claim


def _check_order(low: Any, high: Any, data: Map) -> None:
    if low > high:
        raise RuleError("backward-range", _("`from` is more than `to`."), _("Swap them."), data.place_of("from"))


def _as_it_is(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else value


def _each(read: Callable[[Any], Any]) -> Callable[[Any], tuple[Any, ...]]:
    return lambda items: tuple(map(read, items))


_TEXTS = ("text", "credit", "varies", "stays", "do", "ask", "conclude", "answer")
_READERS: Mapping[str, Callable[[Any], Any]] = {
    **dict.fromkeys(_TEXTS, Wording.of),
    **dict.fromkeys(("materials", "expect"), _each(Wording.of)),
    "title": Wording.title,
    "names": _each(lambda name: Wording.title(name) if name else Wording()),
    **dict.fromkeys(("pace", "from", "to", "total", "score"), read_number),
    "is": _each(read_number),
    "ages": lambda ages: (ages["from"], ages["to"]),
    "cards": lambda cards: tuple(re.findall(r"[^\s,;]+", cards.upper())),
    **dict.fromkeys(("secret", "among", "leaves"), _each(str.upper)),
    "measure": as_id,
    **dict.fromkeys(("measures", "tally"), _each(as_id)),
    "curriculum": _each(lambda link: Link(**_fields(link))),
    "worksheet": _each(lambda question: Question(place=question.place, **_fields(question))),
    "steps": _each(_step),
    "show": _show,
    "carries": lambda files: {str(name): "\n".join(lines) + "\n" for name, lines in files.items()},
}
