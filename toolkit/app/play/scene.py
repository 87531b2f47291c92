"""All that the browser is sent: the frames since the last tap, then a prompt."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence

from toolkit.app.kit.language import lang
from toolkit.app.kit.robots import robot_title
from toolkit.app.kit.text import t
from toolkit.app.play import state
from toolkit.app.play.frames import Data, Framer, usable_memo, zone_data
from toolkit.app.play.labels import BUTTONS, RACE_ASSUMED
from toolkit.app.play.pictures import picture
from toolkit.app.play.prompts import prompt
from toolkit.compiler.declarations import declared
from toolkit.compiler.placeholders import seat_name
from toolkit.core.messages import _
from toolkit.engine.position import StoryEvent
from toolkit.engine.stepping import Instant
from toolkit.player import TableSession
from toolkit.render.cards import back_svg, data_uri
from toolkit.render.story import Line, story

_EARLIER_MOMENTS = 12
_CARDS_IN_A_LINE = 6


def scene_version(game: TableSession) -> str:
    """Changes with each new scene, so that a tap on an outdated one can be ignored."""
    return f"{game.seating.seed} {len(game.actions)} {game.holder} {lang()} {state.numerals()}"


def scene(game: TableSession) -> Data:
    rules, frames, asked = game.rules, list(_frames(game)), prompt(game)
    cards, memo = dict.fromkeys(_cards_in(frames, asked)), usable_memo(rules)
    return {
        "serial": scene_version(game),
        "title": t(rules.composition.game.title),
        "words": {name: t(words) for name, words in BUTTONS.items()},
        "seats": [_seat(game, seat) for seat in range(rules.players)],
        "zones": [zone_data(rules, zone) for zone in rules.zones],
        "frames": frames,
        "prompt": asked,
        "pictures": {card: picture(rules, card) for card in cards},
        "meanings": {card: t(entry.phrase) for card in cards if memo and (entry := memo.entry(card))},
        "meaningsHeading": memo and t(memo.heading),
        "back": {"src": data_uri(back_svg(lang())), "alt": t(_("A face-down card"))},
        "placeWords": t(_("Place {number}", number="#")),
        "canUndo": game.can_undo,
        "hasChoices": game.seating.has_choices,
        "hasNotebook": declared(rules, "notebook") is not None,
    }


def _seat(game: TableSession, seat: int) -> Data:
    rules, bot = game.rules, game.seating.bots[seat]
    notes = [robot_title(bot)] if bot else [_("You")] if len(game.seating.people) == 1 else []
    partners = [seat_name(other) for other in range(seat % rules.teams, rules.players, rules.teams) if other != seat]
    notes += [_("with {partner}", partner=partner) for partner in partners]
    return {"name": t(seat_name(seat)), "robot": bot is not None, "note": " · ".join(map(t, notes))}


def _frames(game: TableSession) -> Iterator[Data]:
    beats, audience = game.stop.beats, game.last_audience
    count = sum(len(beat.told) for beat in beats)
    for number, beat in enumerate(beats):
        # The last beat stands for the stop itself, where the same people see both.
        is_stop = beat is beats[-1] and audience == game.audience
        frame = _frame(game, game.stop.instant if is_stop else beat.instant, audience)
        yield frame | {
            "lines": _lines(game, beat.told, audience),
            "earlier": None if number else _earlier(game, count, audience),
        }
    if not beats or audience != game.audience:
        frame = _frame(game, game.stop.instant, game.audience)
        yield frame | {"lines": [], "earlier": _earlier(game, 0, game.audience)}


def _frame(game: TableSession, instant: Instant, audience: Sequence[int]) -> Data:
    chooser = game.stop.instant.chooser
    nearest = chooser if chooser is not None and len(audience) > 1 else next(iter(audience), 0)
    return Framer(game.rules, game.view(instant, audience)).frame() | {"nearest": nearest}


def _earlier(game: TableSession, skipped: int, audience: Sequence[int]) -> list[Data]:
    worded = (told for told in reversed(game.told) if told.moment.words)
    return _lines(game, list(itertools.islice(worded, skipped, skipped + _EARLIER_MOMENTS))[::-1], audience)


def _lines(game: TableSession, told: Sequence[StoryEvent], audience: Sequence[int]) -> list[Data]:
    lines = [_line(line) for line in story(game.story_table(told, audience), 1) if not line.is_ending]
    by_hand = game.seating.races_by_hand and game.seating.people
    if not by_hand and any(each.moment.kind == "raced" for each in told):
        lines.append({"text": t(RACE_ASSUMED), "seat": None, "cards": (), "aside": True})
    return lines


def _line(line: Line) -> Data:
    text, seat = t(line.text), (line.seat or 0) - 1
    is_named = t(seat_name(seat)).lower() in text.lower()
    return {
        "text": text,
        "seat": seat if is_named else None,
        "cards": line.cards if len(line.cards) <= _CARDS_IN_A_LINE else (),
    }


def _cards_in(frames: Sequence[Data], asked: Data) -> Iterator[str]:
    holders = list(asked.get("options", ()))
    for frame in frames:
        holders += [*frame["lines"], *(frame["earlier"] or ()), *frame["facts"]]
        holders += [fact for seat in frame["seats"] for fact in seat["facts"]]
        piles = [pile for zone in frame["zones"] for pile in zone.get("places", [zone])]
        yield from (card["id"] for pile in piles for card in pile["cards"] if card)
    yield from (card for holder in holders for card in holder.get("cards", ()) if card)
