"""Rewrite each game's transcript: its rule sheet, and the start and end of one game, in every language.

Run `python -m tests.transcripts.regenerate`, and read the difference before committing it.
"""

from pathlib import Path

import toolkit
from toolkit.core.languages import LANGUAGES
from toolkit.render.story import story
from toolkit.rules.library import Library
from toolkit.words.sheet import rule_sheet

FOLDER = Path(__file__).parent
FIRST_LINES, LAST_LINES = 18, 8


def transcript(game):
    rules = toolkit.load(game)
    # Random robots, so that tuning a strategy leaves the transcripts alone.
    sheet, lines = rule_sheet(rules), story(toolkit.Table(rules, seed=1, bots="random"))
    written = []
    for lang in LANGUAGES:
        written += [f"=== {sheet.title.render(lang)} ({lang}) ===", ""]
        for section in sheet.sections:
            written += [section.title.render(lang), *(f"  - {each.text.render(lang)}" for each in section.sentences)]
        told = [f"{line.length:4}  {line.text.render(lang)}" for line in lines]
        if len(told) > FIRST_LINES + LAST_LINES:
            told[FIRST_LINES:-LAST_LINES] = ["      ..."]
        written += ["", *told, ""]
    return "\n".join(written)


if __name__ == "__main__":
    for game in Library().game_ids():
        (FOLDER / f"{game}.txt").write_text(transcript(game), "utf-8", newline="\n")
