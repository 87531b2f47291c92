"""What a step says will happen: whether it holds, and what else the robots' games would support."""

from __future__ import annotations

from dataclasses import replace

import streamlit as st

from toolkit.app.designer.form import Form, key_for
from toolkit.app.designer.review import Review
from toolkit.app.kit.text import md
from toolkit.app.lessons import cached
from toolkit.core.errors import RuleError
from toolkit.core.messages import _
from toolkit.lessons.designer.edits import MAX_CLAIMS
from toolkit.lessons.designer.proposals import not_yet_claimed
from toolkit.lessons.model import Claim


def show(form: Form, review: Review) -> None:
    step = form.step
    st.caption(
        md(_("A claim is something that you will tell the class. The robots check it again whenever the rules change."))
    )
    for place, claim in enumerate(dict.fromkeys(step.claims)):
        with st.container(horizontal=True, vertical_alignment="center", wrap=False, key=f"claim-{place}"):
            st.markdown(_judged(form, claim, review))
            st.button(
                md(_("Remove")), key=key_for("unclaim", claim), type="tertiary", on_click=_remove, args=(form, claim)
            )
    if not step.recipes:
        st.caption(md(_("Choose a game under “Rules” to show more.")))
    elif len(step.claims) < MAX_CLAIMS:
        st.markdown(f"#### {md(_('Proposed from the robots’ games'))}")
        _proposals(form, review)


def _judged(form: Form, claim: Claim, review: Review) -> str:
    verdict = review.verdicts.get(claim)
    if verdict is None:
        return f":gray-badge[{md(_('Not checked yet'))}] {md(cached.sentence_of(form.lesson, claim))}"
    if isinstance(verdict, RuleError):
        return f":red-badge[✗ {md(_('Cannot be checked'))}] {md(verdict.problem)}"
    badge = f":green-badge[✓ {md(_('Holds'))}]" if verdict.holds else f":red-badge[✗ {md(_('Does not hold'))}]"
    return f"{badge} {md(verdict.sentence)}  \n*{md(verdict.evidence)}*"


def _proposals(form: Form, review: Review) -> None:
    recipes = cached.rules_of(form.lesson, form.step)
    said = {md(cached.sentence_of(form.lesson, claim)) for claim in form.step.claims}
    standing = [claim for claim in form.step.claims if not review.fails(claim)]
    fresh = not_yet_claimed(cached.proposals(recipes, form.step), standing)
    proposed = {md(cached.sentence_of(form.lesson, claim)): claim for claim in fresh}
    new = [(sentence, claim) for sentence, claim in proposed.items() if sentence not in said]
    for place, (sentence, claim) in enumerate(new):
        with st.container(horizontal=True, vertical_alignment="center", wrap=False, key=f"proposal-{place}"):
            st.markdown(sentence)
            st.button(md(_("Add")), key=key_for("propose", claim), on_click=_add, args=(form, claim))
    if not new:
        st.caption(md(_("There is nothing more to propose.")))


def _add(form: Form, claim: Claim) -> None:
    form.change_step(lambda step: replace(step, claims=tuple(dict.fromkeys((*step.claims, claim)))))


def _remove(form: Form, claim: Claim) -> None:
    form.change_step(lambda step: replace(step, claims=tuple(each for each in step.claims if each != claim)))
