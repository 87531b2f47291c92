"""Small lessons, typed in a test."""

import textwrap

from toolkit.lessons.files.reader import read_lesson
from toolkit.rules.reading.document import read_text

HEAD = "format: 1\nlesson: trial\ntitle: Trial\nages: {from: 6, to: 8}\nminutes: 45\nsteps:\n"


def lesson_text(*steps, activity="discuss"):
    """Each step is given as its lines, apart from its title, activity and minutes. The first is on line 10."""
    start = f"  - title: Step\n    activity: {activity}\n    minutes: 10\n"
    return HEAD + "".join(start + textwrap.indent(textwrap.dedent(step).strip("\n"), "    ") + "\n" for step in steps)


def lesson_of(*steps, **options):
    return read_lesson(read_text(lesson_text(*steps, **options), "trial.yaml"))
