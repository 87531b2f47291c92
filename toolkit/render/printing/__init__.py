"""Printouts, as PDFs: cards, rule sheets, sheets to fill in, and lessons."""

from toolkit.render.printing.look import Look
from toolkit.render.printing.notebook import has_notebook
from toolkit.render.printing.pack import has_stand_in
from toolkit.render.printing.pdfs import (
    cards_pdf,
    lesson_pdf,
    notebook_pdf,
    plan_pdf,
    rules_pdf,
    scores_pdf,
    tally_pdf,
    worksheet_pdf,
)

__all__ = [
    "Look",
    "cards_pdf",
    "has_notebook",
    "has_stand_in",
    "lesson_pdf",
    "notebook_pdf",
    "plan_pdf",
    "rules_pdf",
    "scores_pdf",
    "tally_pdf",
    "worksheet_pdf",
]
