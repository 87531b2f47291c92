"""Running a lesson in class: decks and time, predictions, tally sheets and the results of real games."""
