"""Combines the rules that won the vote into the class's own game."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from toolkit.classroom.activity import Activity
from toolkit.classroom.duplicates import rule_key
from toolkit.classroom.entries import Entries, Idea
from toolkit.compiler.ruleset import RuleSet
from toolkit.core.errors import RuleError
from toolkit.rules.library import SAVED
from toolkit.userfiles import FileStore

_PLACES = 3


def winners(entries: Entries) -> list[Idea]:
    """The first three in the vote, and any that tie with the third."""
    voted = [idea for idea in entries.ranking if idea.votes]
    return [idea for idea in voted if idea.votes >= voted[:_PLACES][-1].votes]


def ticked(entries: Entries) -> list[Idea]:
    """The ideas to keep: the winners, unless the teacher ticked otherwise."""
    won = winners(entries)
    return [idea for idea in entries.ranking if (idea in won if idea.ticked is None else idea.ticked)]


@dataclass(frozen=True)
class LeftOut:
    idea: Idea
    rival: Idea | None  # the one rule that it cannot go with, if there is one
    error: RuleError


@dataclass(frozen=True)
class Combination:
    activity: Activity
    kept: tuple[Idea, ...]
    left_out: tuple[LeftOut, ...]

    @property
    def rules(self) -> RuleSet:
        return self.activity.rules(*(idea.file for idea in self.kept))

    def save(self, store: FileStore) -> str:
        """Save each rule, and return the game's recipe. Idempotent."""
        files = {idea.ref.removeprefix(SAVED): idea.text for idea in self.kept}
        refs = (store.upload(f"{name}.yaml", text.encode()).ref for name, text in files.items())
        return "+".join([self.activity.recipe, *dict.fromkeys(refs)])


def combine(activity: Activity, ideas: Sequence[Idea]) -> Combination:
    """Of two rules that cannot go together, the earlier stays. A rule that two tables thought of acts once."""
    kept: list[Idea] = []
    left_out = []
    for idea in ideas:
        if any(rule_key(idea.text) == rule_key(other.text) for other in kept):
            continue
        if error := _load_error(activity, *kept, idea):
            rivals = (other for other in kept if _load_error(activity, other, idea))
            left_out.append(LeftOut(idea, None if _load_error(activity, idea) else next(rivals, None), error))
        else:
            kept.append(idea)
    return Combination(activity, tuple(kept), tuple(left_out))


def _load_error(activity: Activity, *ideas: Idea) -> RuleError | None:
    try:
        activity.rules(*(idea.file for idea in ideas))
    except RuleError as error:
        return error
    return None
