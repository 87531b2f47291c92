"""The words that the table's own script shows."""

from toolkit.core.messages import _

RACE_ASSUMED = _("The winner of this race is drawn at random: we assume that everyone is equally quick.")

BUTTONS = {
    "leave": _("Games"),
    "undo": _("Undo"),
    "replay": _("Show again"),
    "hint": _("Hint"),
    "story": _("Story"),
    "rules": _("Rules"),
    "notebook": _("Notebook"),
    "scores": _("Count the points"),
    "again": _("Play again"),
    "step": _("Next"),
    "run": _("Keep going"),
    "pause": _("Pause"),
    "hurry": _("To the end"),
    "skip": _("Faster"),
    "confirm": _("These ones"),
    "quick": _("Me first!"),
}
