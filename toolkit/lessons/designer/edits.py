"""Pure functions that return an edited copy of a lesson or a step."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import fields, replace

from toolkit.compiler.ruleset import load_recipe
from toolkit.core.errors import RuleError
from toolkit.core.languages import LANGUAGES
from toolkit.core.messages import Translatable, Wording, _
from toolkit.lessons.model import Claim, Lesson, Show, Situation, Step
from toolkit.lessons.recipes import library_for, rules_of
from toolkit.lessons.shows.dealing import common_cards, redeal_for_saving
from toolkit.rules.names import MAX_VALUE
from toolkit.rules.reading.scalars import as_id
from toolkit.rules.recipe import write_recipe
from toolkit.rules.selection import select

MAX_STEPS, MAX_CLAIMS, MAX_QUESTIONS, MAX_MEASURES = 40, 30, 30, 12  # as in the schema

_USUAL_AGES, _USUAL_MINUTES, _STEP_MINUTES = (6, 8), 45, 5


def in_every_language(words: Translatable) -> Wording:
    return Wording({lang: words.render(lang) for lang in LANGUAGES})


def user_text(text: str, lang: str) -> Wording:
    """Typed text replaces every language, since the old translations would no longer match it."""
    return Wording({lang: text.strip()}) if text.strip() else Wording()


def new_step(recipes: tuple[str, ...] = (), players: int | None = None) -> Step:
    return Step(in_every_language(_("New step")), "explain", _STEP_MINUTES, recipes, players)


def new_lesson(first: Step) -> Lesson:
    return Lesson("", in_every_language(_("My lesson")), _USUAL_AGES, _USUAL_MINUTES, (first,))


def adapted_copy(lesson: Lesson) -> Lesson:
    title = in_every_language(_("{title} (my version)", title=lesson.title))
    return replace(lesson, title=title, tried_in_class=False)


def with_step(lesson: Lesson, index: int, edit: Callable[[Step], Step]) -> Lesson:
    return replace(lesson, steps=tuple(edit(step) if at == index else step for at, step in enumerate(lesson.steps)))


def with_show(step: Step, show: Show) -> Step:
    """A claim about the cards that were shown is now about the new ones, so that it is checked against them."""
    cards = {field.name: getattr(show, field.name) for field in fields(Situation) if field.compare}

    def follow(claim: Claim) -> Claim:
        shown = step.show and (claim.kind, claim.cards) == (step.show.kind, step.show.cards)
        return replace(claim, **cards) if shown and claim.kind == show.kind else claim

    return replace(step, show=show, claims=tuple(map(follow, step.claims)))


def insert_step(lesson: Lesson, index: int, step: Step) -> Lesson:
    return replace(lesson, steps=(*lesson.steps[:index], step, *lesson.steps[index:]))


def remove_step(lesson: Lesson, index: int) -> Lesson:
    """The last remaining step cannot be removed."""
    return replace(lesson, steps=(*lesson.steps[:index], *lesson.steps[index + 1 :]) or lesson.steps)


def move_step(lesson: Lesson, index: int, to: int) -> Lesson:
    if index == to or not {index, to} <= set(range(len(lesson.steps))):
        return lesson
    return insert_step(remove_step(lesson, index), to, lesson.steps[index])


def with_recipes(step: Step, recipes: tuple[str, ...], players: int | None) -> Step:
    """Claims follow a recipe that is replaced, and are dropped with a recipe that is removed."""
    same_places = len(recipes) == len(step.recipes)
    pairs = zip(step.recipes, recipes, strict=True) if same_places else ()
    changed = _renamed(step, {former: new for former, new in pairs if former not in recipes})
    gone = set() if same_places else set(step.recipes) - set(recipes)
    claims = (
        replace(claim, players=players) if claim.players == step.players else claim
        for claim in changed.claims
        if gone.isdisjoint(claim.recipes)
    )
    return with_names(replace(step, recipes=recipes, players=players, claims=tuple(claims)), step.named)


def with_names(step: Step, names: Mapping[str, Wording]) -> Step:
    """Names are keyed by recipe, so a changed recipe loses a name that may no longer be true."""
    listed = [names.get(recipe, Wording()) for recipe in step.recipes]
    while listed and not listed[-1]:
        listed.pop()
    return replace(step, names=tuple(listed))


def propagate_recipe_change(lesson: Lesson, before: str, after: str) -> Lesson:
    """Apply the change to every recipe that includes all of `before`, unless it would conflict.

    New cards go further: to every recipe that had the same cards, so that the class needs only one deck.
    """
    library = library_for(lesson)
    old, new = (select(recipe, library) for recipe in (before, after))
    changed = {}
    for recipe in {recipe for step in lesson.steps for recipe in step.all_recipes}:
        with suppress(RuleError):
            now = select(recipe, library)
            game, parts = now.game.ref, now.values
            if game == old.game.ref and old.values.items() <= parts.items():
                own = {name: value for name, value in parts.items() if name not in old.values}
                game, parts = new.game.ref, {**new.values, **own}
            if old.card_parts != new.card_parts and now.cards.key == old.cards.key:
                replaced = {*now.card_parts, as_id(MAX_VALUE)} - new.values.keys()
                parts = {name: value for name, value in parts.items() if name not in replaced} | new.card_parts
            if (game, parts) != (now.game.ref, now.values):
                changed[recipe] = load_recipe(write_recipe(game, parts), None, library).recipe
    return with_recipes_replaced(lesson, changed)


def with_cards_dealt_anew(lesson: Lesson, before: Lesson, seed: int) -> Lesson:
    """After a change of rules. A step that shows cards which its deck no longer has is given others."""

    def dealt(step: Step) -> Step:
        with suppress(RuleError):  # the designer says what is wrong with the step
            recipes = rules_of(step, library_for(lesson))
            if step.show and not set(step.show.cards) <= set(common_cards(recipes)) and common_cards(recipes):
                return with_show(step, redeal_for_saving(step.show, recipes, seed))
        return step

    changed = (step if step in before.steps or not step.recipes else dealt(step) for step in lesson.steps)
    return replace(lesson, steps=tuple(changed))


def with_recipes_replaced(lesson: Lesson, new: Mapping[str, str]) -> Lesson:
    """Replace recipes in every step and claim."""
    return replace(lesson, steps=tuple(_renamed(step, new) for step in lesson.steps))


def _renamed(step: Step, new: Mapping[str, str]) -> Step:
    def follow(claim: Claim) -> Claim:
        than = claim.than and new.get(claim.than, claim.than)
        return replace(claim, recipe=new.get(claim.recipe, claim.recipe), than=than)

    claims = (claim for claim in map(follow, step.claims) if claim.recipe != claim.than)
    recipes = dict.fromkeys(new.get(recipe, recipe) for recipe in step.recipes)
    return with_names(replace(step, recipes=tuple(recipes), claims=tuple(claims)), step.named)
