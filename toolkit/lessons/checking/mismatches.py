"""Finds steps that need something that the lesson's printed sheets and cards do not provide."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from toolkit.compiler.ruleset import RuleSet
from toolkit.core.errors import Place, RuleError, suggest
from toolkit.core.languages import DEFAULT_LANGUAGE, LANGUAGES
from toolkit.core.messages import Listed, Translatable, Wording, _
from toolkit.engine.moves import read_cards
from toolkit.lessons.in_class.planning import cards_of
from toolkit.lessons.in_class.tally import (
    TABLE_ACTIVITIES,
    Tally,
    countable_measures,
    measures_among,
    merged,
    tallies_of,
)
from toolkit.lessons.model import Lesson, Step
from toolkit.lessons.recipes import errors_located_at
from toolkit.rules.deck import Card, Deck
from toolkit.study.figures import unit_of
from toolkit.study.measures import Measure
from toolkit.words.titles import title_of

# Translators: never shown. The words with which a teacher says to count; a star stands for any ending.
_COUNTING = _("tally|tallies|tallying|stroke|strokes|count|counts|counting")
# Translators: never shown. The ways to name all the cards of a rank; a full stop stands for the end of a clause.
_A_RANK = _("the {rank}s")
_NEXT_WORDS = r"((?:[^\w.;!?]+\w+){1,8})"  # the next words of the clause
_CARDS = {"card", "cart"}
_CARDS_NAMED = 4


@dataclass(frozen=True)
class Mismatch:
    step: int  # its index
    error: RuleError
    certain: bool  # or else it rests on the teacher's words, or on what the class did before this lesson


def mismatches(lesson: Lesson, recipes: Sequence[Sequence[RuleSet]]) -> list[Mismatch]:
    """`recipes` has the rule sets of each step, or none for a step whose rules are faulty."""
    decks, found = cards_of(rules for some in recipes for rules in some), []
    played: list[RuleSet] = []
    sheets: list[Tally] = []
    for index, (step, own) in enumerate(zip(lesson.steps, recipes, strict=True)):
        if not own:
            continue
        tallies = tallies_of(lesson, index, own)
        sheets = merged([*sheets, *tallies])
        played += own if step.activity in TABLE_ACTIVITIES else ()
        certain = [*_unknown_measures(step, own), *_cards_drawn(step, own[0]), *_missing_from_tally(step, own, sheets)]
        likely = [*_not_played(step, own, played), *_counted_in_words(step, own, tallies)]
        likely += _cards_in_words(step, decks[own[0].deck.key])
        for errors, sure in ((certain, True), (likely, False)):
            distinct = {each.problem.render(DEFAULT_LANGUAGE): each for each in reversed(errors)}
            found += [Mismatch(index, error, sure) for error in reversed(distinct.values())]
    return found


def _quoted(measures: Sequence[Measure]) -> Translatable:
    return Listed([_("“{name}”", name=measure.title) for measure in measures])


def _add_to_tally(measure: Measure) -> Translatable:
    return _("Add it to what the tables note in the step where they play (`tally: [{name}]`).", name=measure.id)


def _unknown_measures(step: Step, recipes: Sequence[RuleSet]) -> Iterator[RuleError]:
    known = {name for rules in recipes for name in countable_measures(rules)}
    for name in step.tally or ():
        if name not in known:
            problem = _("The tables cannot note `{name}` in this step’s games.", name=name)
            yield RuleError("unknown-measure", problem, suggest(name, known), step.place)


def _cards_drawn(step: Step, rules: RuleSet) -> Iterator[RuleError]:
    for question in step.worksheet:
        try:
            with errors_located_at(question.place):
                read_cards(rules.deck, question.cards)
        except RuleError as error:
            yield error


def _among(rules: RuleSet, others: Sequence[RuleSet]) -> bool:
    return any((rules.recipe, rules.players) == (other.recipe, other.players) for other in others)


def _missing_from_tally(step: Step, recipes: Sequence[RuleSet], sheets: Sequence[Tally]) -> Iterator[RuleError]:
    if not step.show or step.show.kind != "results":
        return
    place = step.show.place
    for rules in recipes:
        sheet = next((each for each in sheets if _among(rules, [each.rules])), None)
        for measure in measures_among(rules, step.show.measures):
            if measure.id not in countable_measures(rules):
                problem = _("The class taps in “{measure}”, which no table can count.", measure=measure.title)
                remedy = _("Choose another measure, or show the robots’ games alone.")
                yield RuleError("not-tallied", problem, remedy, place)
            elif sheet and not sheet.notes(measure):
                problem = _(
                    "The class taps in “{measure}”, but its tally sheet counts {counted}.",
                    measure=measure.title,
                    counted=_quoted(sheet.measures),
                )
                yield RuleError("not-tallied", problem, _add_to_tally(measure), place)


def _not_played(step: Step, recipes: Sequence[RuleSet], played: Sequence[RuleSet]) -> Iterator[RuleError]:
    for rules in recipes if step.show and step.show.kind == "results" else ():
        if not _among(rules, played):
            problem = _(
                "The class taps in its results of “{rules}”, but no table has played it, so it has no tally sheet.",
                rules=title_of(rules),
            )
            remedy = _("Have the tables play it, with as many players, in this step or an earlier one.")
            yield RuleError("not-played", problem, remedy, step.place)


def _counted_in_words(step: Step, recipes: Sequence[RuleSet], tallies: Sequence[Tally]) -> Iterator[RuleError]:
    """Find instructions to count a measure that is not tallied: a counting word, then the measure's title."""
    if step.activity not in TABLE_ACTIVITIES or step.tally == ():
        return
    noted = [measure for tally in tallies for measure in tally.measures]
    for (lang, text), rules in itertools.product(_versions(step.do), recipes):
        counting = _pattern(_COUNTING.render(lang))
        counted = [_stems(words) for words in re.findall(f"{counting}(?={_NEXT_WORDS})", text.lower())]
        on_paper = {stem for measure in noted for stem in _title_stems(measure, rules, lang)}
        for measure in countable_measures(rules).values():
            stems = _title_stems(measure, rules, lang)
            # Pupils count their cards at the end of many games.
            if stems - on_paper - _CARDS and any(stems <= words for words in counted):
                problem = _(
                    "This step says to count “{measure}”, which is not on its tally sheet.", measure=measure.title
                )
                yield RuleError("not-tallied", problem, _add_to_tally(measure), _place(text, step))


def _versions(words: Wording) -> list[tuple[str, str]]:
    """(language, text) pairs. A text with only one version may be in any language."""
    if len(words.versions) == 1:
        return [(lang, text) for text in words.versions.values() for lang in LANGUAGES]
    return [(lang, text) for lang, text in words.versions.items() if lang in LANGUAGES]


def _pattern(alternatives: str) -> str:
    """A regular expression for `_COUNTING` or `_A_RANK`."""
    ways = (re.escape(way).replace(r"\*", r"\w+") + r"\b" for way in alternatives.split("|"))
    return r"\b(?:" + "|".join(ways).replace(r"\.\b", r"\s*(?:[.,;:]|$)") + ")"


def _title_stems(measure: Measure, rules: RuleSet, lang: str) -> set[str]:
    if measure.kind not in ("length", "declared"):
        return set()
    return _stems((unit_of(rules) if measure.kind == "length" else measure.title).render(lang))


def _stems(text: str) -> set[str]:
    """Its longer words without their endings, so that “ties” meets “tied”, and “manata” “manate”."""
    return {re.sub(r"(ed|[aeio]?s?)$", "", word, count=1) for word in re.findall(r"\w{4,}", text.lower())}


def _cards_in_words(step: Step, deck: Deck) -> Iterator[RuleError]:
    kept = {card.id for card in deck.cards}
    ranks = {card.rank for card in deck.cards}
    left_out = {card.id: card for card in deck.complete if card.id not in kept}.values()
    for words in (step.do, step.ask, *(question.ask for question in step.worksheet)):
        if named := [card for card in left_out if _mentions(words, card, card.rank not in ranks)]:
            problem = _(
                "This step speaks of cards that the lesson does not print: {cards}.", cards=Listed(named[:_CARDS_NAMED])
            )
            remedy = _("Give the step rules that keep these cards, or change its words.")
            yield RuleError("cards-not-printed", problem, remedy, _place(next(iter(words.versions.values())), step))


def _mentions(words: Wording, card: Card, whole_rank: bool) -> bool:
    for lang, text in _versions(words):
        # Without its article, which may be “a”, or merged with the word before it.
        name = re.sub(r"^\S+ (?=\S+ )", "", card.render(lang))
        rank = _pattern(replace(_A_RANK, values={"rank": card.label or card.rank}).render(lang))
        patterns = [rf"\b{re.escape(name)}\b", *([rank] if whole_rank else [])]
        if any(re.search(pattern, text, re.IGNORECASE) for pattern in patterns):
            return True
    return False


def _place(text: str, step: Step) -> Place | None:
    return getattr(text, "place", None) or step.place
