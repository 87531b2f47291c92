"""What the table asks of the people at it, and what it answers when they ask why."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from toolkit.app.kit.text import t
from toolkit.app.play.frames import Data, number_text, spot_id, usable_memo, word_data
from toolkit.compiler.placeholders import seat_name
from toolkit.compiler.types import Type
from toolkit.core.errors import RuleError
from toolkit.core.messages import _
from toolkit.engine.outcomes import ENDED
from toolkit.player import Option, Question, TableSession
from toolkit.render.story import story
from toolkit.study.deduction import notebook_of


def prompt(game: TableSession) -> Data:
    stop = game.stop
    if game.needs_handover and (seat := stop.instant.chooser) is not None:
        words = _("{seat}, take the tablet. Everyone else, look away!", seat=seat_name(seat))
        return {"kind": "curtain", "seat": seat, "text": t(words), "button": t(_("Show my cards"))}
    if question := game.question:
        return _choice(game, question)
    if stop.racers:
        people = sorted(seat for seat in stop.racers if seat in game.seating.people)
        return {"kind": "race", "text": t(_("Quick!")), "people": people, "robots": len(people) < len(stop.racers)}
    if result := stop.instant.result:
        return {
            "kind": "end",
            "text": t(story(game.story_table(()), 1)[-1].text),
            "winners": [seat - 1 for seat in result.winners],
            "scores": [number_text(game.rules, score) for score in result.scores],
            "counted": result.outcome in ENDED,
        }
    text = t(_("Look at the cards. What happens next?")) if stop.before_clearing else ""
    return {"kind": "step", "text": text, "look": stop.before_clearing, "canHurry": not game.seating.has_choices}


def _choice(game: TableSession, question: Question) -> Data:
    sets = [option.cards for option in question.options if option.kind in (Type.CARD, Type.CARDS)]
    return {
        "kind": "choice",
        "seat": question.seat,
        "text": t(question.words),
        "options": [_option(game, option) for option in question.options],
        "barred": question.barred_numbers,
        "ofCards": question.item in (Type.CARD, Type.CARDS) or any(option.spots for option in question.options),
        "several": any(len(cards) != 1 for cards in sets),
    }


def _option(game: TableSession, option: Option) -> Data:
    if option.kind is Type.WORD:
        return word_data(game.rules, option.move)
    if option.kind is Type.PLAYER:
        return {"text": t(seat_name(int(option.move) - 1)), "seat": int(option.move) - 1}
    spots = [spot and spot_id(*spot) for spot in option.spots]
    if option.kind is Type.NUMBER:
        return {"text": number_text(game.rules, option.move), "number": option.move, "taps": spots}
    memo = usable_memo(game.rules)
    warning = memo and len(option.cards) > 1 and memo.warning([card or "" for card in option.cards])
    taps = [spot or card for spot, card in zip(spots, option.cards, strict=True)]
    return {"cards": option.cards, "taps": taps, "warning": t(warning) if warning else None}


def why_not(game: TableSession, items: Sequence[str]) -> str:
    """The rule that bars these cards, or this number."""
    question = game.question
    if question is None:
        return ""
    objection = game.objection(items)
    if objection is None:
        return t(_("That is not one of the choices just now. {question}", question=question.words))
    return " ".join(map(t, [objection, *_secret_rules_broken(game, question.seat, items)]))


def _secret_rules_broken(game: TableSession, seat: int, cards: Sequence[str]) -> list[object]:
    with suppress(RuleError):
        notebook = notebook_of(game.rules, game.view())
        if notebook and notebook.last and len(cards) == 1 and cards[0] in notebook.memo.cards:
            memo, own = notebook.memo, {v.rule for v in notebook.rows[seat].verdicts if v.status == "held"}
            entries = (entry for entry in memo.entries if entry.card in own)
            return [entry.sentence for entry in entries if not memo.obeys(entry.card, cards[0], notebook.last)]
    return []
