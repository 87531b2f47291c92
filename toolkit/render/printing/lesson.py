"""A lesson: its plan for the teacher, with every answer, and its worksheet for the pupils, with none."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import accumulate

from toolkit.engine.moves import read_cards
from toolkit.render.printing.heading import TITLE_LENGTH, credits_of, sheet_part, source_of
from toolkit.render.printing.look import Look
from toolkit.render.printing.notebook import has_notebook, notebook_parts
from toolkit.render.printing.pack import Pack
from toolkit.render.printing.printout import Part, Short
from toolkit.render.printing.records import score_titles, scores_parts, tally_parts
from toolkit.render.printing.rules import rules_parts
from toolkit.render.printing.shows import Row, answers_to
from toolkit.rules.catalogue import SKILLS
from toolkit.rules.i18n import _, ngettext, render
from toolkit.rules.library import Library
from toolkit.rules.ruleset import RuleSet
from toolkit.rules.words.grammar import Capitalised, Joined
from toolkit.teaching.lessons.model import ACTIVITIES, PATTERN_MEANINGS, PATTERNS, SHOWS, Lesson, Question, Step
from toolkit.teaching.lessons.planning import decks_for
from toolkit.teaching.lessons.recipes import library_for, located, rules_of, title_of
from toolkit.teaching.lessons.sentences import sentence_of

_OLDEST_BEGINNER = 7  # at writing
_AT_THE_TABLES = ("play", "practise")


class LessonSheets:
    def __init__(self, lesson: Lesson, look: Look, library: Library | None = None) -> None:
        self._lesson, self._look, self._library = lesson, look, library_for(lesson, library)
        self._rules = [rules_of(step, self._library) for step in lesson.steps]
        self._packs = [Pack(recipes[0], look) if recipes else None for recipes in self._rules]
        self._first_pack = next(filter(None, self._packs), None)

    def everything(self) -> list[Part]:
        """With the rules of whatever the tables play, and the sheets that they fill in."""
        played = self._recipes_of([step.activity in _AT_THE_TABLES for step in self._lesson.steps])
        finished = self._recipes_of([step.activity == "play" for step in self._lesson.steps])
        parts = [*self.plan(), *self.worksheet()]
        parts += [part for rules in played for part in rules_parts(rules, self._look)]
        parts += next((notebook_parts(rules, self._look) for rules in played if has_notebook(rules)), [])
        scored = {tuple(title.render("en") for title in score_titles(rules)): rules for rules in reversed(played)}
        parts += [part for titles in reversed(scored) if len(titles) > 1 for part in scores_parts(scored[titles])]
        return parts + tally_parts(finished)

    def plan(self) -> list[Part]:
        lesson, pupils = self._lesson, self._look.pupils
        decks = decks_for(lesson, pupils, self._library)
        class_size = ngettext("For {count} pupil", "For {count} pupils", pupils)
        overview = [
            Row(_("Skills"), [Capitalised(Joined([SKILLS.get(each, each) for each in lesson.skills]))]),
            Row(_("Curriculum"), [Joined(lesson.curriculum, "  ·  ")]),
            Row(class_size, [self._say(0, each) for each in (*decks, *lesson.materials)]),
        ]
        starts = accumulate((step.minutes for step in lesson.steps), initial=0)
        return [
            self._part("plan", _("Lesson plan, with answers"))
            | {
                "facts": [
                    _("ages {low} to {high}", low=lesson.ages[0], high=lesson.ages[1]),
                    _("{minutes} min", minutes=lesson.minutes),
                ],
                "text": self._say(0, lesson.text),
                "note": lesson.note,
                "key": self._first_pack and self._first_pack.key,
                "overview": self._rows(overview),
                "steps": [self._step(at, start) for at, start in zip(range(len(lesson.steps)), starts, strict=False)],
            }
        ]

    def worksheet(self) -> list[Part]:
        """A lesson that has no questions for it gets those that the teacher asks aloud."""
        steps = self._lesson.steps
        asked = [(at, question) for at, step in enumerate(steps) for question in step.worksheet]
        asked = asked or [(at, Question(step.ask)) for at, step in enumerate(steps) if step.ask]
        questions = [{"ask": self._say(at, each.ask), "cards": self._cards(at, each)} for at, each in asked]
        return [
            self._part("worksheet", _("Worksheet"))
            | {
                "blanks": [_("First name:"), _("Date:")],
                "key": self._first_pack and self._first_pack.key,
                "questions": questions or [{"ask": _("What did you notice?"), "cards": []}],
                "large": self._lesson.ages[0] <= _OLDEST_BEGINNER,
            }
        ]

    def _part(self, kind: str, kicker: object) -> Part:
        lesson = self._lesson
        own = [words for words in (lesson.credit, lesson.note) if words]
        credits = credits_of(self._recipes_of([True] * len(lesson.steps)), *own)
        return sheet_part(kind, kicker, lesson.title, credits=credits, source=source_of([lesson.ref]))

    def _recipes_of(self, wanted: Sequence[bool]) -> list[RuleSet]:
        chosen = (rules for keep, recipes in zip(wanted, self._rules, strict=True) if keep for rules in recipes)
        return list({(rules.recipe, rules.players): rules for rules in chosen}.values())

    def _step(self, at: int, start: int) -> Part:
        step = self._lesson.steps[at]
        return {
            "title": Short(step.title, TITLE_LENGTH),
            "activity": ACTIVITIES[step.activity],
            "time": _("{start} to {end} min", start=start, end=start + step.minutes),
            "rows": self._rows(list(self._step_rows(at, step))),
        }

    def _step_rows(self, at: int, step: Step) -> Iterator[Row]:
        def said(*texts: object) -> list[object]:
            return [self._say(at, text) for text in texts]

        yield Row(_("Rules in use"), [title_of(rules) for rules in self._rules[at]])
        if step.pattern:
            pattern = _("{name}: {meaning}", name=PATTERNS[step.pattern], meaning=PATTERN_MEANINGS[step.pattern])
            yield Row(_("Variation"), [Capitalised(pattern)])
        yield Row(_("What changes"), said(step.varies))
        yield Row(_("What stays the same"), said(step.stays))
        yield Row(_("What to do"), said(step.do))
        yield Row(_("On the projector"), [SHOWS[step.show.kind]] if step.show else [])
        yield Row(_("Question for the class"), said(step.ask), style="question")
        yield Row(_("Likely answers"), said(*step.expect))
        if step.show:
            yield from answers_to(step.show, self._rules[at], self._look)
        first = sum(len(earlier.worksheet) for earlier in self._lesson.steps[:at]) + 1
        for number, question in enumerate(step.worksheet, first):
            label = _("Worksheet, question {number}", number=number)
            yield Row(label, said(question.ask), self._cards(at, question), answer=self._say(at, question.answer))
        # A claim about what the projector shows would only repeat the answer above.
        claims = [claim for claim in step.claims if not (step.show and claim.kind == step.show.kind)]
        yield Row(_("The lesson claims"), said(*(sentence_of(claim, self._library) for claim in claims)))
        yield Row(_("What to conclude"), said(step.conclude), style="conclusion")

    def _rows(self, rows: Sequence[Row]) -> list[Part]:
        filled = [vars(row) | {"lines": [line for line in row.lines if self._is_said(line)]} for row in rows]
        return [row for row in filled if row["lines"] or row["cards"]]

    def _is_said(self, words: object) -> bool:
        return bool(render(words, self._look.lang))

    def _say(self, at: int, words: object) -> object:
        pack = self._packs[at] or self._first_pack
        return pack.say(words) if pack else words

    def _cards(self, at: int, question: Question) -> list[object]:
        pack = self._packs[at]
        if pack is None:
            return []
        deck = self._rules[at][0].deck
        with located(question.place):
            return [pack.picture(deck.cards[read_cards(deck, [sign])[0]].id) for sign in question.cards]
