"""The rules of a step. A choice stays in the URL until it is confirmed, so only playable ones are saved."""

from __future__ import annotations

import secrets
from contextlib import suppress

import streamlit as st

from toolkit.app.designer.form import Form, key_for
from toolkit.app.kit import rules_cache, url
from toolkit.app.kit.errors import catch_errors
from toolkit.app.kit.recipe_choice import RecipeParam
from toolkit.app.kit.recipe_picker import chosen_recipes, game_row, options_picker
from toolkit.app.kit.text import md
from toolkit.app.lessons import cached
from toolkit.core.errors import RuleError
from toolkit.core.messages import _
from toolkit.lessons.designer import edits
from toolkit.lessons.model import Lesson, Step
from toolkit.study.comparison import MOST_RECIPES
from toolkit.words.titles import title_of


def show(form: Form) -> bool:
    """Returns whether the recipe picker is open."""
    recipes = form.step.recipes
    if number := url.get_int("editing", 1, min(len(recipes) + 1, MOST_RECIPES)):
        _picker(form, number - 1)
        return True
    for place, recipe in enumerate(recipes):
        with st.container(horizontal=True, vertical_alignment="center", wrap=False, key=f"recipe-{place}"):
            st.markdown(f"**{md(_name(recipe))}**")
            st.button(md(_("Change")), key=f"change-{place}", on_click=_open, args=(form, place, recipe))
            if len(set(recipes)) > 1:
                key = key_for("remove", (recipe, recipes[:place].count(recipe)))
                st.button(md(_("Remove")), key=key, type="tertiary", on_click=_remove, args=(form, recipe))
    if len(recipes) < MOST_RECIPES:
        label = _("Add other rules, to compare") if recipes else _("Choose a game")
        start = (form, len(recipes), recipes[-1] if recipes else None)
        st.button(md(label), icon=":material/add:", key="add-recipe", on_click=_open, args=start)
    return False


def _name(recipe: str) -> object:
    try:
        return title_of(rules_cache.load(recipe))
    except RuleError:
        return recipe


def _picker(form: Form, place: int) -> None:
    recipes, choice = form.step.recipes, chosen_recipes()[0]
    players, new = game_row(choice), None
    with st.container(), catch_errors(choice.titles):
        if not (new := _with_choice(form, place, players)):
            st.info(md(_("This step has these rules already. Tick a change.")))
    with st.container(horizontal=True, gap="xsmall"):
        use = (form, place, players)
        st.button(md(_("Use in this step")), type="primary", disabled=not new, on_click=_use, args=(*use, False))
        if place < len(recipes) and len(form.lesson.steps) > 1:
            st.button(
                md(_("Use in the whole lesson")),
                help=md(_("Every step with these rules, or with rules built on them, gets the same change.")),
                disabled=not new,
                on_click=_use,
                args=(*use, True),
            )
        st.button(md(_("Leave as it was")), type="tertiary", on_click=_close)
    options_picker(RecipeParam())


def _with_choice(form: Form, place: int, players: int | None) -> tuple[str, ...] | None:
    """The step's recipes with the URL's choice in that place, or None if the step has it already."""
    before, after = form.step.recipes[:place], form.step.recipes[place + 1 :]
    chosen, *others = (rules_cache.load(each, players).recipe for each in (chosen_recipes()[0].recipe, *before, *after))
    return None if chosen in others else (*before, chosen, *after)


def _open(form: Form, place: int, recipe: str | None) -> None:
    players = form.step.players
    with suppress(RuleError):
        players = players or (cached.rules_of(form.lesson, form.step)[0].players if recipe else None)
    url.update(editing=place + 1, recipe=recipe, players=players)


def _close() -> None:
    url.update(editing=None, recipe=None, players=None)


def _use(form: Form, place: int, players: int | None, everywhere: bool) -> None:
    """The choice is read now: a box may have been ticked since the button was drawn."""
    try:
        recipes = _with_choice(form, place, players) if url.get_all("recipe") else None
    except RuleError:
        return  # the picker stays open, and says why
    if recipes is None:
        return

    def edit(lesson: Lesson) -> Lesson:
        index, changed = form.index_in(lesson), lesson
        if everywhere:
            changed = edits.propagate_recipe_change(lesson, form.step.recipes[place], recipes[place])
        changed = edits.with_step(
            changed, index, lambda step: edits.with_recipes(step, step.recipes if everywhere else recipes, players)
        )
        return edits.with_cards_dealt_anew(changed, lesson, secrets.randbits(32))

    form.change(edit)
    _close()


def _remove(form: Form, recipe: str) -> None:
    def edit(step: Step) -> Step:
        others = tuple(each for each in step.recipes if each != recipe)
        return edits.with_recipes(step, others or step.recipes, step.players)

    form.change_step(edit)
